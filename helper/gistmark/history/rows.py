"""One row for each revision. What unread revisions could still change is left unknown."""

from collections.abc import Sequence
from functools import cache

from gistmark.history.graph.revision_graph import RevisionGraph
from gistmark.history.graph.tree import HORIZON
from gistmark.history.labels.kinds import kind_of
from gistmark.history.labels.phrase import Phrase
from gistmark.history.summary import Detail, Kind, Label, Row

_SIGNIFICANT_WORDS = 12  # About a short sentence; chosen by reading rows.


def make_rows(graph: RevisionGraph, phrases: Sequence[Sequence[Phrase]], labels: list[list[Label]]) -> list[Row]:
    texts, tree, reverts = graph.texts, graph.tree, graph.reverts

    def revision_id(at: int | None) -> int | None:
        return None if at is None else texts.revisions[at].id

    scope_of = {at: number for number, scope in enumerate(graph.scopes) for at in scope.positions}
    settled = _settled(graph, labels)
    similarities = _similarities(graph)
    undone_by = {at: by for at, by in reverts.undone_by.items() if not reverts.is_plain_removal(at)}
    reverted = undone_by.keys() & reverts.reverted.keys()
    reverting = {undone_by[at] for at in reverted}
    rows = []
    for at, revision in enumerate(texts.revisions):
        read, restored = texts.follows(at), tree.restored(at)
        kind, detail = _kind(at, graph)
        lasts = at not in reverted and at not in reverting
        weighty = graph.sizes[at] >= _SIGNIFICANT_WORDS or any(phrase.fact for phrase in phrases[at])
        rows.append(
            Row(
                id=revision.id,
                parent=revision_id(tree.parents[at]) if read or restored is not None or texts.complete else None,
                mainstream=tree.on_mainstream[at] if settled[at] else None,
                reverted=at in reverted if settled[at] else None,
                scope=scope_of[at] if settled[at] or read else None,
                kind=kind,
                detail=detail,
                labels=labels[at],
                time=revision.time,
                user=revision.user,
                bot=revision.bot,
                size=revision.size,
                read=read,
                hidden=revision.hidden,
                significant=lasts and weighty if read else None,
                similarity=similarities[at],
                reverted_by=revision_id(undone_by.get(at)),
                restored_by=revision_id(reverts.restored_by.get(at)) if at in undone_by else None,
                restores=revision_id(restored),
            )
        )
    return rows


def _kind(at: int, graph: RevisionGraph) -> tuple[Kind | None, Detail | None]:
    texts = graph.texts
    if graph.tree.blanking[at]:
        return "blanking", None
    if graph.sizes[at] or not texts.follows(at):
        return None, None
    if not any(texts.edit(at)):
        return "minor", None if texts.before(at) == texts.versions[at] else "move"
    return kind_of(texts.edit(at), texts)


def _settled(graph: RevisionGraph, labels: list[list[Label]]) -> list[bool]:
    """Whether each edit is known to be reverted or not.

    It is known not to be once enough later revisions have been read, or where its change stands in the current text.
    """
    texts, count = graph.texts, len(graph.texts.revisions)
    if texts.complete:
        return [True] * count
    current = set(texts.lines(texts.versions[-1]))

    def stands(at: int) -> bool:
        if labels[at]:
            return all(map(_is_in_force, labels[at]))
        removed, added = texts.nonblank_edit(at)
        return texts.known[-1] and current.issuperset(added) and current.isdisjoint(removed)

    settled = [False] * count
    unread = count + HORIZON
    for at in reversed(texts.positions):
        revision = texts.revisions[at]
        is_passed_over = at in graph.reverts.reverted or not graph.tree.on_mainstream[at]
        has_lasted = texts.follows(at) and (unread - at > HORIZON or stands(at))
        settled[at] = is_passed_over or has_lasted or at == count - 1
        if revision.after_gap or not (texts.known[at] or revision.hidden):
            unread = at
    return settled


def _is_in_force(label: Label) -> bool:
    return label.fate is not None and (label.fate == "surviving" and not label.elsewhere) == (label.change == "added")


def _similarities(graph: RevisionGraph) -> list[float | None]:
    """The Jaccard similarity of each text's words, counted with repeats, to those of the text before."""
    texts = graph.texts

    @cache
    def length(line: int) -> int:
        passage = texts.passage(line)
        return sum(map(len, map(graph.language.split, passage.sentences))) + len(passage.fields)

    similarities: list[float | None] = [None] * len(texts.revisions)
    before = 0
    for at in filter(texts.follows, texts.positions[1:]):
        if similarities[at - 1] is None:
            before = sum(map(length, texts.lines(texts.before(at))))
        edit = texts.edit(at)
        after = before + sum(map(length, edit.added)) - sum(map(length, edit.removed))
        both, differing = before + after, graph.sizes[at]
        similarities[at] = round(max(both - differing, 0) / (both + differing), 4) if both else 1.0
        before = after
    return similarities
