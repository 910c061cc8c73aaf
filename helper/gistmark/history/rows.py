"""One row for each revision. What unread revisions could still change is left unknown."""

from functools import cache

from gistmark.history.deltas import Deltas
from gistmark.history.kinds import kind_of
from gistmark.history.lexicon import Lexicon
from gistmark.history.scopes import Stretch
from gistmark.history.summary import Detail, Kind, Label, Row
from gistmark.history.texts import Texts
from gistmark.history.tree import HORIZON, Tree
from gistmark.history.wording import Phrase

_SIGNIFICANT_WORDS = 12


def make_rows(
    texts: Texts,
    tree: Tree,
    deltas: Deltas,
    lexicon: Lexicon,
    reverts: dict[int, int],
    scopes: list[Stretch],
    labels: dict[int, list[Label]],
    phrases: dict[int, list[Phrase]],
) -> list[Row]:
    def revision_id(at: int | None) -> int | None:
        return None if at is None else texts.revisions[at].id

    scope_of = {at: number for number, scope in enumerate(scopes) for at in scope.positions}
    settled = _settled(texts, tree, reverts)
    similarities = _similarities(texts, deltas, lexicon)
    reverting = set(reverts.values())
    rows = []
    for at, revision in enumerate(texts.revisions):
        read, restored = texts.follows(at), tree.restored(at)
        size = deltas.of(texts.edit(at)).size if read else 0
        kind, detail = _kind(at, size, texts, tree)
        lasts = at not in reverts and at not in reverting
        weighty = size >= _SIGNIFICANT_WORDS or any(phrase.fact for phrase in phrases.get(at, ()))
        rows.append(
            Row(
                id=revision.id,
                parent=revision_id(tree.parents[at]) if read or restored is not None or texts.complete else None,
                mainstream=tree.on_mainstream[at] if settled[at] else None,
                reverted=at in reverts if settled[at] else None,
                scope=scope_of[at] if settled[at] or read else None,
                kind=kind,
                detail=detail,
                labels=labels.get(at, []),
                time=revision.time,
                user=revision.user,
                bot=revision.bot,
                size=revision.size,
                read=read,
                hidden=revision.hidden,
                significant=lasts and weighty if read else None,
                similarity=similarities[at],
                reverted_by=revision_id(reverts.get(at)),
                restores=revision_id(restored),
            )
        )
    return rows


def _kind(at: int, size: int, texts: Texts, tree: Tree) -> tuple[Kind | None, Detail | None]:
    if tree.blanking[at]:
        return "blanking", None
    if size or not texts.follows(at):
        return None, None
    if not any(texts.edit(at)) and texts.before(at) != texts.versions[at]:
        return "minor", "move"
    return kind_of(texts.edit(at), texts)


def _settled(texts: Texts, tree: Tree, reverts: dict[int, int]) -> list[bool]:
    """Whether each edit is known to be reverted or not.

    It is known not to be once enough later revisions have been read, or where its lines stand in the current text.
    """
    count = len(texts.revisions)
    if texts.complete:
        return [True] * count
    current = set(texts.pieces(texts.versions[-1]))
    settled = [False] * count
    unread = count + HORIZON
    for at in reversed(range(count)):
        revision = texts.revisions[at]
        settled[at] = at in reverts or not tree.on_mainstream[at] or unread - at > HORIZON
        if not settled[at] and texts.follows(at):
            removed, added = texts.edit(at)
            settled[at] = bool(current) and current.issuperset(added) and current.isdisjoint(removed)
        if revision.after_gap or not (texts.known[at] or revision.hidden):
            unread = at
    return settled


def _similarities(texts: Texts, deltas: Deltas, lexicon: Lexicon) -> list[float | None]:
    """The Jaccard similarity of each text's words, counted with repeats, to those of the text before."""

    @cache
    def length(piece: int) -> int:
        passage = texts.passage(piece)
        return sum([len(lexicon.split(sentence)) for sentence in passage.sentences]) + len(passage.fields)

    similarities: list[float | None] = []
    before = None
    for at in range(len(texts.revisions)):
        if at == 0 or not texts.follows(at):
            similarities.append(None)
            before = None
            continue
        if before is None:
            before = sum(map(length, texts.pieces(texts.before(at))))
        edit = texts.edit(at)
        after = before + sum(map(length, edit.added)) - sum(map(length, edit.removed))
        both, differing = before + after, deltas.of(edit).size
        similarities.append(round(max(both - differing, 0) / (both + differing), 4) if both + differing else 1.0)
        before = after
    return similarities
