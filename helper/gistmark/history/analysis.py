"""Runs the expensive stages, from an article's texts to its labelled rows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from gistmark.errors import GistmarkError
from gistmark.history.article import Article
from gistmark.history.graph.revision_graph import RevisionGraph
from gistmark.history.labels.edit_notes import add_notes
from gistmark.history.labels.fates import Fates
from gistmark.history.labels.folding.folding import Folding
from gistmark.history.labels.labeller import Labeller
from gistmark.history.labels.phrase import Phrase
from gistmark.history.lineage.find import Finder
from gistmark.history.overview.top_labels import TopLabels
from gistmark.history.overview.topics import add_topics
from gistmark.history.overview.wars import Wars
from gistmark.history.rows import make_rows
from gistmark.history.summary import EditRun, Label, Row
from gistmark.history.text.texts import Texts


@dataclass(frozen=True)
class Analysis:
    article: Article
    method: str
    graph: RevisionGraph
    folding: Folding
    rows: list[Row]
    top_labels: TopLabels
    runs: list[EditRun]
    wars: Wars

    @cached_property
    def finder(self) -> Finder:
        return Finder(self.article, self.graph.lineage)

    def find_index(self) -> str:
        """What Find needs in a saved report."""
        from gistmark.history.overview.find_index import pack_find_index

        return pack_find_index(self.graph.lineage, self.folding)


def analyse(article: Article, method: str = "auto") -> Analysis:
    """Works on any subset of the texts."""
    if not article.revisions:
        raise GistmarkError("not-found", f"{article.title} has no revisions.")
    graph = RevisionGraph(article)
    texts = graph.texts
    between = Labeller(texts, graph.language, graph.deltas).phrases
    phrases: Sequence[Sequence[Phrase]]
    if method == "auto":
        phrases = [_own_phrases(at, graph, between) for at in texts.positions]
    else:
        from gistmark.history.paper.labelling import paper_phrases  # The default should not wait for NumPy.

        phrases = paper_phrases(method, graph)

    fates = Fates(graph.lineage, graph.reverts.reverted, lone_numbers_count=method != "auto")
    folding = Folding(graph)

    def label(phrase: Phrase, since: int, at: int) -> Label:
        made = fates.label(phrase, since, at)
        made.folded = folding.folds_phrase(phrase)
        return made

    labels = [
        [label(phrase, _compared_with(at, method, graph), at) for phrase in own] for at, own in enumerate(phrases)
    ]
    runs = {}
    for run in _runs(texts):
        net = between(texts.before(run[0]), texts.versions[run[-1]])
        runs[run] = [label(phrase, run[0] - 1, run[-1]) for phrase in net]

    rows = make_rows(graph, phrases, labels)
    for at, row in enumerate(rows):
        add_notes(row, at, phrases[at], texts, folding)
    if method == "supergram":
        _fate_by_branch(rows)
    if method == "auto":
        add_topics(rows, graph, folding)
    top_labels = TopLabels(graph, method, rows, phrases)
    top_labels.weigh(fates.current)
    summed = [EditRun(rows[run[0]].user or "", [rows[at].id for at in run], own) for run, own in runs.items()]
    wars = Wars(graph, rows, between, fates, folding)
    return Analysis(article, method, graph, folding, rows, top_labels, summed, wars)


def _compared_with(at: int, method: str, graph: RevisionGraph) -> int:
    """The paper's methods label the edges of the tree, and the default each row against the one before."""
    parent = None if method == "auto" else graph.tree.restored(at)
    return parent if parent is not None and graph.texts.known[parent] else graph.lineage.previous(at)


def _own_phrases(at: int, graph: RevisionGraph, between: Callable[[int, int], Sequence[Phrase]]) -> Sequence[Phrase]:
    """A blanking's kind says what it removed, so only what it put in the page's place is labelled."""
    texts = graph.texts
    if not texts.follows(at):
        return ()
    phrases = between(texts.before(at), texts.versions[at])
    return [phrase for phrase in phrases if phrase.change == "added"] if graph.tree.blanking[at] else phrases


def _runs(texts: Texts) -> list[range]:
    """Where one editor made several edits in a row, all of them read."""
    runs = []
    users = [revision.user if texts.follows(at) else None for at, revision in enumerate(texts.revisions)]
    for user, group in groupby(texts.positions, users.__getitem__):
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
                label.elsewhere = False
