"""The costly part: from an article's texts to its tree, scopes and labelled rows."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cache
from itertools import groupby

from gistmark.history.article import Article
from gistmark.history.deltas import Deltas
from gistmark.history.fates import Fates
from gistmark.history.folding import Folder
from gistmark.history.lexicon import Lexicon
from gistmark.history.matching import Snapshot
from gistmark.history.paper import paper_phrases
from gistmark.history.reverts import find_reverts
from gistmark.history.rows import make_rows
from gistmark.history.scopes import Stretch, divide
from gistmark.history.summary import Label, Row, Run
from gistmark.history.texts import Texts
from gistmark.history.tree import Tree
from gistmark.history.wording import Wording

_SAMPLED_TEXTS = 12
_ACCEPTED_AFTER = timedelta(days=30)


@dataclass(frozen=True)
class Analysis:
    article: Article
    method: str
    texts: Texts
    lexicon: Lexicon
    current: Snapshot | None
    scopes: list[Stretch]
    rows: list[Row]
    scores: list[list[float]]
    """For each row, how telling each of its labels is."""
    sizes: list[int]
    """For each row, the words that it changes in its parent."""
    runs: list[Run]


def analyse(article: Article, method: str = "auto") -> Analysis:
    texts = Texts(article)
    tree = Tree(texts)
    lexicon = Lexicon(article, _latest_sentences(texts))
    deltas = Deltas(texts, lexicon)
    reverts = find_reverts(texts, tree, deltas)
    undone = {end for at, by in reverts.items() if tree.on_mainstream[at] for end in (at, by)}
    scopes = divide(texts, tree, deltas, undone)

    between = cache(Wording(texts, lexicon, deltas).phrases)
    if method == "auto":
        edits = filter(texts.follows, range(len(article.revisions)))
        phrases = {at: between(texts.before(at), texts.versions[at]) for at in edits}
    else:
        phrases = paper_phrases(method, scopes, texts, tree, deltas, lexicon)

    fates = Fates(texts, tree)
    labels = {at: [fates.label(phrase, at) for phrase in own] for at, own in phrases.items()}
    runs = {
        run: [fates.label(phrase, run[-1], run[0]) for phrase in between(texts.before(run[0]), texts.versions[run[-1]])]
        for run in _runs(texts)
    }
    fates.settle()
    rows = make_rows(texts, tree, deltas, lexicon, reverts, scopes, labels, phrases)
    if method != "auto":
        _fate_by_branch(rows)

    folder = Folder(lexicon, _vocabulary(texts, tree, fates))
    _fold(rows, [(run[-1], own) for run, own in runs.items()] + list(labels.items()), folder)
    return Analysis(
        article,
        method,
        texts,
        lexicon,
        fates.current,
        scopes,
        rows,
        [[phrase.score for phrase in phrases.get(at, ())] for at in range(len(rows))],
        [deltas.of(texts.edit(at)).size if row.read and row.restores is None else 0 for at, row in enumerate(rows)],
        [Run(rows[run[0]].user or "", [rows[at].id for at in run], own) for run, own in runs.items()],
    )


def _latest_sentences(texts: Texts) -> list[str]:
    latest = next((texts.versions[at] for at in reversed(range(len(texts.known))) if texts.known[at]), 0)
    return texts.shown(texts.pieces(latest)).splitlines()


def _runs(texts: Texts) -> list[range]:
    """Where one editor made several edits in a row, all of them read."""
    runs = []
    users = [revision.user if texts.follows(at) else None for at, revision in enumerate(texts.revisions)]
    for user, group in groupby(range(len(users)), users.__getitem__):
        positions = list(group)
        if user and len(positions) > 1:
            runs.append(range(positions[0], positions[-1] + 1))
    return runs


def _fate_by_branch(rows: list[Row]) -> None:
    """Figure 5 of the paper calls the whole mainstream surviving, and every branch extinct."""
    for row in rows:
        for label in row.labels:
            if label.change == "added" and row.mainstream is not None:
                label.fate = "surviving" if row.mainstream else "extinct"
                if row.mainstream:
                    label.removed_by = label.lived = None


def _vocabulary(texts: Texts, tree: Tree, fates: Fates) -> set[str]:
    """The words that at least two texts along the mainstream have, far apart."""
    known = [at for at in tree.mainstream if texts.known[at]]
    sample = known[:: -(len(known) // _SAMPLED_TEXTS + 1)]
    seen: Counter[str] = Counter()
    for at in sample:
        seen.update(set("".join(map(fates.matcher.piece_key, texts.pieces(texts.versions[at]))).split()))
    return {word for word, count in seen.items() if count > 1}


def _fold(rows: list[Row], labelled: list[tuple[int, list[Label]]], folder: Folder) -> None:
    reverted = {row.id for row in rows if row.reverted}
    reverting = {row.reverted_by for row in rows}
    recent = (datetime.fromisoformat(rows[-1].time) - _ACCEPTED_AFTER).isoformat()
    for at, labels in labelled:
        row = rows[at]
        for label in labels:
            stands = label.fate == "surviving"
            if label.change == "added":
                rejected = row.reverted is not False and not stands
            else:
                rejected = not stands and (label.added_by in reverted or row.id in reverting)
            if row.id in reverting and label.replaces and folder.is_strange(label.replaces):
                label.folded = True
            else:
                label.folded = folder.folds(
                    label,
                    rejected or bool(row.reverted and label.change == "added"),
                    stands and row.time < recent and row.reverted is False and row.id not in reverting,
                )
