"""Quality of history labels on real exports, with the editors' own summaries as the answers.

python -m tests.bench.history_quality DATA_FOLDER [METHOD ...]

The folder has histories/en-*.xml.xz. Labels and reverts are found without the summaries. Texts are cleaned here with
mwparserfromhell's strip_code and not with the product's cleaner, so that the two check each other.
"""

import lzma
import random
import re
import sys
from collections import defaultdict
from functools import cache
from html import unescape
from itertools import pairwise
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import mwparserfromhell
from lxml import etree
from rich.box import MARKDOWN
from rich.console import Console
from rich.table import Table

from gistmark.history.methods import METHODS
from gistmark.history.summarize import analyse, summarize
from gistmark.jobs.history.library import read_article
from gistmark.text.stems import stemmer
from gistmark.text.stop_words import stop_words

STOP = stop_words("en")
STEM = cache(stemmer("en"))
UNDID = re.compile(r"undid .{0,12}revision (\d+)", re.IGNORECASE)
ROUTINE = re.compile(r"revert|undid|\brvv?\b|bot\b|AWB|WP:AES|←", re.IGNORECASE)
MARKUP = re.compile(r"[{}|]|\[\[|\]\]|</?[a-z]+[ >/]|''|==|&\w+;|https?:|\dpx\b|\.(?:jpe?g|png|svg)\b", re.IGNORECASE)
FOOTNOTE = re.compile(r"<ref(?:[^>]*/|.*?</ref)>")
SECTION_NAME = re.compile(r"/\*.*?\*/")
LASTING = 30
SAMPLE = 150


class Edit(NamedTuple):
    id: int
    summary: str
    lines: frozenset[str]


def words(text):
    return re.findall(r"[^\W_]+", text.lower())


def stems(found):
    return {STEM(word) for word in found if word not in STOP and len(word) > 2}


@cache
def prose(line):
    return words(mwparserfromhell.parse(FOOTNOTE.sub("", line)).strip_code())


def read_edits(export):
    edits = []
    with lzma.open(export) as stream:
        for _, node in etree.iterparse(stream, tag="{*}revision", huge_tree=True):
            if node.find("{*}text").get("deleted") is None:
                summary = SECTION_NAME.sub("", node.findtext("{*}comment", ""))
                lines = frozenset(map(sys.intern, node.findtext("{*}text").split("\n")))
                edits.append(Edit(int(node.findtext("{*}id")), summary, lines))
            node.clear()
    return edits


def chosen_words(edits):
    """For each addition of twelve telling words or more, those of them that its editor put in a short summary."""
    chosen = {}
    for before, edit in pairwise(edits):
        if 0 < len(words(edit.summary)) <= 15 and not ROUTINE.search(edit.summary):
            added = stems(word for line in edit.lines - before.lines for word in prose(line))
            added -= stems(word for line in before.lines - edit.lines for word in prose(line))
            if len(added) >= 12 and (said := added & stems(words(edit.summary))):
                chosen[edit.id] = said
    return chosen


def undone_edits(edits):
    """Each edit that a summary names as undone and whose text never came back, and whether others came between."""
    positions = {edit.id: at for at, edit in enumerate(edits)}
    last_seen = {edit.lines: at for at, edit in enumerate(edits)}
    undone = {}
    for at, edit in enumerate(edits):
        target = positions.get(int(named[1])) if (named := UNDID.search(edit.summary)) else None
        if target is not None and last_seen[edits[target].lines] < at:
            undone[edits[target].id] = target < at - 1
    return undone


def lasting_edits(edits):
    """Edits whose new lines all stood through the next thirty revisions."""
    seen, lasting = set(edits[0].lines), []
    for at, edit in enumerate(edits[:-LASTING]):
        new = {line for line in edit.lines - seen if len(line) > 40}
        seen |= edit.lines
        if new and all(new <= later.lines for later in edits[at + 1 : at + 1 + LASTING]):
            lasting.append(edit.id)
    return lasting


def shows(edit, phrase):
    return any(f" {' '.join(phrase)} " in f" {' '.join(prose(line))} " for line in edit.lines)


def has_in_markup(edit, phrase):
    """Whether one line has the words in order, as a template or a table may."""
    lines = (iter(words(unescape(line))) for line in edit.lines)
    return any(all(word in line for word in phrase) for line in lines)


def mark_labels(summary, edits, marks):
    by_id = {edit.id: edit for edit in edits}
    labels = [label for row in summary.revisions for label in row.labels]
    marks["Labels with markup"] += [MARKUP.search(label.text) is not None for label in labels]
    for scope in summary.scopes:
        if scope.kind == "mainstream":
            marks["Mainstream scopes with a label"].append(bool(scope.labels))
            for phrase in (words(label.text) for label in scope.labels):
                is_phrase = 2 <= len(phrase) <= 10 and STOP.isdisjoint((phrase[0], phrase[-1]))
                marks["Their labels that are phrases"].append(is_phrase)
    added = [label for label in labels if label.change == "added"]
    for label in random.Random(0).sample(added, min(SAMPLE, len(added))):
        phrase, own, current = words(label.text), by_id[label.revision], edits[-1]
        marks["Labels found in their revision"].append(shows(own, phrase) or has_in_markup(own, phrase))
        stands = shows(current, phrase) or (label.fate == "surviving" and has_in_markup(current, phrase))
        marks["Fates that agree with the current text"].append(stands == (label.fate == "surviving"))


def mark_rows(summary, chosen, undone, lasting, marks):
    rows = {row.id: row for row in summary.revisions}
    for revision, said in chosen.items():
        shown = words(" ".join(label.text for label in rows[revision].labels))[:8]
        marks["Row has a word that its editor chose"].append(bool(said & stems(shown)))
    for revision, later in undone.items():
        marks[f"Edits undone {'later' if later else 'at once'}, found"].append(rows[revision].reverted_by is not None)
    marks["Lasting edits called reverted"] += [rows[revision].reverted for revision in lasting]


def main(folder, *methods):
    marks = {method: defaultdict(list) for method in methods or METHODS}
    for export in sorted(Path(folder, "histories").glob("en-*.xml.xz")):
        edits, article = read_edits(export), read_article(export)
        answers = chosen_words(edits), undone_edits(edits), lasting_edits(edits)
        for method, own in marks.items():
            summary = summarize(analyse(article, method), topics=False)
            mark_rows(summary, *answers, own)
            mark_labels(summary, edits, own)
        prose.cache_clear()
    table = Table("Share of", "Cases", *marks, box=MARKDOWN)
    for name, cases in sorted(next(iter(marks.values())).items()):
        table.add_row(name, f"{len(cases):,}", *(f"{fmean(own[name]):.3f}" for own in marks.values()))
    Console(width=140).print(table)


if __name__ == "__main__":
    main(*sys.argv[1:])
