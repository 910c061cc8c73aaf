"""The real limits, through the command line, under a cap on memory and on processor time."""

import gzip
import json
import random
import resource

import pytest
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from openpyxl import Workbook
from wordfreq import top_n_list

from gistmark import limits

MEMORY = 1536 * limits.MIB
PROCESSOR_SECONDS = 40
EXPORT_START = '<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/"><page><title>Tea</title>'
EXPORT_END = "</page></mediawiki>"
PROSE = "Tea is a drink made from the leaves of an evergreen shrub."


def capped():
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (PROCESSOR_SECONDS, PROCESSOR_SECONDS))


def export(texts):
    revisions = (
        f"<revision><id>{at}</id><timestamp>2026-01-01T00:00:00Z</timestamp><text>{text}</text></revision>"
        for at, text in enumerate(texts, 1)
    )
    return f"{EXPORT_START}{''.join(revisions)}{EXPORT_END}".encode()


def prose(sentences, seed):
    chance, words = random.Random(seed), top_n_list("en", 3000)
    return " ".join(" ".join(chance.choices(words, k=12)).capitalize() + "." for _ in range(sentences))


def numbered_list(page):
    return "\n".join(f"* {page}x{item}" for item in range(50_000))


def unpacking_to_gigabytes(start, filler):
    return gzip.compress(start.encode()) + gzip.compress(filler * limits.MIB) * 4096


def under_a_long_key(length, keys, records):
    return json.dumps([{"text": PROSE, "k" * length: dict.fromkeys(range(keys), 1)}] * records).encode()


PAST = {
    "COMMENTS": ("comments", lambda most: b"Fine\n" * (most + 1)),
    "THREAD_TEXT": ("comments", lambda most: ("\ufdfa" * 10_000 + "\n").encode() * (most // 180_000 + 1)),
    "THREAD_WORDS": ("comments", lambda most: (b"a " * 1000 + b"\n") * (most // 1000 + 1)),
    "VOCABULARY": ("comments", lambda most: b"".join(b"%01000d\n" % n for n in range(most // 1000 + 1))),
    "KEY_PATHS": ("comments", lambda most: under_a_long_key(most // 1000, keys=1000, records=1)),
    "COMMENT_LENGTH": ("comments", lambda most: b"a" * (most + 1)),
    "COLUMNS": ("comments", lambda most: json.dumps([dict.fromkeys(range(most + 1), "a")]).encode()),
    "COMMENT_FILE_SIZE": ("comments", lambda most: unpacking_to_gigabytes("", b"a")),
    "MARKUP_SIZE": ("comments", lambda most: b"<html>" + b"a" * most),
    "MARKUP_DEPTH": ("comments", lambda most: b"<html>" + b"<div>" * 100 * most),
    "MARKUP_ELEMENTS": ("comments", lambda most: b"<html>" + b"<br>" * most),
    "REVISIONS": ("history", lambda most: export(["Tea"] * (most + 1))),
    "HISTORY_MEMORY": ("history", lambda most: export(map(numbered_list, range(22)))),
    "REVISION_SIZE": ("history", lambda most: unpacking_to_gigabytes(f"{EXPORT_START}<revision><text>", b"a")),
}


@pytest.mark.parametrize("name", PAST)
def test_input_past_a_limit_is_refused_by_name(gistmark, name, tmp_path):
    limit, (command, make) = getattr(limits, name), PAST[name]
    (tmp_path / "input").write_bytes(make(limit.most))
    refusal = gistmark(command, tmp_path / "input", status=1, preexec_fn=capped).stderr
    assert f"limit of {limit.most:,} {limit.unit}" in refusal


@pytest.mark.parametrize(
    "vandalism",
    [
        "ha " * 700_000,
        "x" * 2_000_000,
        " ".join(f"word{n}" for n in range(200_000)),
        "{{a|" * 100_000,
        "{{a|" * 20_000 + "}}" * 20_000,
        "[[File:a|" * 100_000,
        "&lt;div&gt;&lt;ref&gt;''" * 50_000,
        "{|\n" * 200_000,
    ],
    ids=lambda text: text[:10],
)
def test_a_huge_or_deeply_nested_edit_does_not_stall_a_history(gistmark, vandalism, tmp_path):
    (tmp_path / "input").write_bytes(export([PROSE, f"{PROSE}\n{vandalism}", PROSE]))
    summary = json.loads(gistmark("history", tmp_path / "input", "--json", preexec_fn=capped).stdout)
    assert [row["reverted"] for row in summary["revisions"]] == [False, True, False]


@pytest.mark.parametrize("unit", ["a", "ha ", "!", "1:23 ", "http://", "茶", "e\u0301", "😀"], ids=ascii)
def test_the_longest_comments_do_not_stall_a_thread(gistmark, unit):
    longest = (unit * limits.COMMENT_LENGTH.most)[: limits.COMMENT_LENGTH.most - 2]
    lines = "\n".join([PROSE, *(f"{longest}{n}" for n in range(10))])
    assert json.loads(gistmark("comments", "-", "--json", input=lines, preexec_fn=capped).stdout)["total"] == 11


def test_a_long_key_is_not_copied_for_each_value_under_it(gistmark, tmp_path):
    (tmp_path / "input").write_bytes(under_a_long_key(20_000, keys=500, records=200))
    assert json.loads(gistmark("comments", tmp_path / "input", "--json", preexec_fn=capped).stdout)["total"] == 200


def test_the_most_distinct_words_fit_in_memory(gistmark):
    chance, word = random.Random(0), 30
    count = limits.VOCABULARY.most // (10 * word)
    lines = "\n".join(" ".join(chance.randbytes(word // 2).hex() for _ in range(10)) for _ in range(count))
    assert json.loads(gistmark("comments", "-", "--json", input=lines, preexec_fn=capped).stdout)["total"] == count


@pytest.mark.parametrize("far_row", [limits.CELLS.most // 2000 + 1, 99_000], ids=["sheets together", "a stray cell"])
def test_a_workbook_that_spans_too_many_cells_is_refused(gistmark, far_row, tmp_path):
    workbook = Workbook()
    for sheet in (workbook.active, workbook.create_sheet()):
        sheet.append(["text"])
        sheet.append([PROSE])
        sheet.cell(far_row, 1000, "far away")
    workbook.save(tmp_path / "input.xlsx")
    assert limits.CELLS.unit in gistmark("comments", tmp_path / "input.xlsx", status=1, preexec_fn=capped).stderr


@pytest.mark.parametrize(("last_cell", "status"), [({}, 0), ({"valuetype": "float", "value": 1}, 1)])
def test_an_ods_sheet_reaches_as_far_as_its_last_filled_cell(gistmark, last_cell, status, tmp_path):
    document, table = OpenDocumentSpreadsheet(), Table(name="Comments")
    for text in ("text", PROSE):
        table.addElement(row := TableRow())
        row.addElement(TableCell(valuetype="string", stringvalue=text))
    for repeats, cell in ((98_000, {}), (1, last_cell)):
        table.addElement(row := TableRow(numberrowsrepeated=repeats))
        row.addElement(TableCell(numbercolumnsrepeated=999))
        row.addElement(TableCell(**cell))
    document.spreadsheet.addElement(table)
    document.save(tmp_path / "input.ods")
    run = gistmark("comments", tmp_path / "input.ods", status=status, preexec_fn=capped)
    assert limits.CELLS.unit in run.stderr if status else PROSE in run.stdout


def test_comments_nested_as_deep_as_allowed_are_read(gistmark):
    depth = limits.MARKUP_DEPTH.most // 2 - 10
    opened = (
        f'<ol class="comment-list"><li id="comment-{n}" class="depth-1"><p class="comment-content">{PROSE} {n}</p>'
        for n in range(depth)
    )
    page = f"<html><body>{''.join(opened)}"
    assert json.loads(gistmark("comments", "-", "--json", input=page, preexec_fn=capped).stdout)["total"] == depth


def test_many_long_comments_of_many_sentences_do_not_stall_a_thread(gistmark):
    lines = "\n".join(prose(800, seed) for seed in range(40))
    assert json.loads(gistmark("comments", "-", "--json", input=lines, preexec_fn=capped).stdout)["total"] == 40
