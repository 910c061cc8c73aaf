"""On random histories, the net change agrees with the texts, with the authors and with Find."""

import random
from collections import Counter
from itertools import product

import pytest

from gistmark.history.changes.period import Period
from gistmark.history.changes.summarize import summarize_period
from gistmark.history.lineage.authors import authors_of
from gistmark.history.lineage.find import find
from tests.history.building import article

SYLLABLES = ["ba", "ko", "ri", "lum", "ten", "vo", "sha", "mip", "dru", "fe"]


def random_history(chance):
    """Each revision is a list of sentences. No word is written twice, so every answer is certain."""
    words = ["".join(parts) for parts in product(SYLLABLES, repeat=3)]
    chance.shuffle(words)

    def sentence():
        return f"The {' '.join(words.pop() for _ in range(8))} in {chance.randrange(1500, 2000)}."

    history = [[sentence() for _ in range(6)]]
    while len(history) < 30:
        text = history[-1].copy()
        at = chance.randrange(len(text))
        match chance.choice(["add", "remove", "reword", "reword", "move", "blank", "revert"]):
            case "add":
                text.insert(at, sentence())
            case "remove" if len(text) > 3:
                del text[at]
            case "reword":
                text[at] = text[at].replace(f" {chance.choice(text[at].split()[1:9])} ", f" {words.pop()} ")
            case "move":
                text.append(text.pop(at))
            case "blank":
                history.append([])
            case "revert" if len(history) > 1 and history[-2]:
                text = history[-2]
        history.append(text)
    return history


@pytest.fixture(params=range(10))
def case(request):
    chance = random.Random(request.param)
    history = random_history(chance)
    return history, article(*map("\n\n".join, history)), Period(chance.randrange(len(history) - 5), len(history) - 1)


def changes_in(source, period):
    return [change for section in summarize_period(source, period).sections for change in section.changes]


def joined(change, without):
    return "".join(part.text for part in change.parts if part.change != without)


def test_the_changes_turn_the_first_text_into_the_last(case):
    history, source, period = case
    text = Counter(history[period.base])
    for change in changes_in(source, period):
        old, new = joined(change, without="added"), joined(change, without="removed")
        assert (change.text, change.before) == (new or old, old if old and new else None)
        assert change.revisions
        text.subtract(filter(None, [old]))
        text.update(filter(None, [new]))
    assert text == Counter(history[period.end])


def test_new_words_are_credited_to_their_authors_and_to_those_whom_find_names(case):
    _, source, period = case
    ids = {revision.id for revision in source.revisions[period.base + 1 :]}
    written = {one.text: {part.revision for part in one.parts} & ids for one in authors_of(source).sentences}
    changes = changes_in(source, period)
    credited = {change.text: set(change.revisions) for change in changes if change.kind != "removed"}
    assert all(authors <= credited.get(text, set()) for text, authors in written.items())
    for change in changes:
        found = find(source, change.text)
        assert found.stands == (change.kind != "removed")
        assert change.before is None or not find(source, change.before).stands


def test_unread_texts_leave_spans_that_hold_the_true_edits(case):
    _, source, period = case
    true = {change.text: change.revisions for change in changes_in(source, period) if change.kind == "added"}
    for revision in source.revisions[period.base + 1 : period.end]:
        revision.lines = None
    for change in changes_in(source, period):
        if change.text in true and not change.revisions:
            assert all(change.unread.after < id <= change.unread.until for id in true[change.text])


def test_whatever_is_worth_a_look_still_stands(case):
    history, _, period = case
    texts = ["\n\n".join(f"{sentence}<ref>Source</ref>" for sentence in text) for text in history]
    for item in summarize_period(article(*texts), period).review:
        if item.text:
            assert item.text.split()[0].lower() in texts[period.end].lower()
            assert item.text not in texts[period.base]
