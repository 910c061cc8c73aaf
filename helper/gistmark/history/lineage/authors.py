"""Who wrote each word of the current text, and each editor's share of it."""

from collections import Counter
from itertools import groupby
from typing import Any

import msgspec

from gistmark.errors import GistmarkError
from gistmark.history.article import Article
from gistmark.history.lineage.lineage import Lineage, trace
from gistmark.history.lineage.tracked import TrackedSentence, sentences_of
from gistmark.history.summary import Attribution


class AuthoredPart(msgspec.Struct):
    text: str
    """With the spaces and punctuation that follow its words, so that a sentence's parts join up to it."""
    revision: int
    words: int


class AuthoredSentence(msgspec.Struct, kw_only=True):
    section: str
    """The heading above it, which is empty in the lead."""
    text: str
    parts: list[AuthoredPart]
    paragraph: int
    """Sentences of one paragraph, list item or table row have the same number."""
    heading: int
    """The level of a heading, and otherwise 0."""
    field: str | None
    """For a value, the name of its field, which is empty in a table. None for prose."""


class EditorShare(msgspec.Struct):
    user: str | None
    """None for hidden names, and for words that may come from a hidden or unread revision."""
    share: float
    words: int


class Authorship(msgspec.Struct, kw_only=True):
    title: str
    index_url: str | None
    revision: int
    """The revision whose text this is."""
    complete: bool
    words: int
    editors: list[EditorShare]
    """Largest share first."""
    sentences: list[AuthoredSentence]
    revisions: list[Attribution]
    """Each revision that a part names, oldest first."""

    def to_dict(self) -> dict[str, Any]:
        plain: dict[str, Any] = msgspec.to_builtins(self)
        return plain


def attribution(lineage: Lineage, at: int) -> Attribution:
    """For words that are first seen at a position. They may have come, and gone again, in any unread text before."""
    revision, since = lineage.texts.revisions[at], min(lineage.first_unread, lineage.window(at).start)
    earliest = lineage.earliest_time(since)
    return Attribution(
        revision=revision.id,
        time=revision.time,
        user=revision.user if lineage.texts.follows(at) else None,
        exact=since == at and lineage.texts.follows(at),
        earliest=earliest,
    )


def authors_of(article: Article, lineage: Lineage | None = None, at: int = -1) -> Authorship:
    """Of the text at a position, by default the current one."""
    if not article.revisions:
        raise GistmarkError("not-found", f"{article.title} has no revisions.")
    lineage = lineage or trace(article)
    texts = lineage.texts
    if not texts.known[at]:
        raise GistmarkError("not-found", f"The text of revision {texts.revisions[at].id} is hidden or was not read.")
    lines = lineage.lines(at)
    sentences = []
    for number, (line, section) in enumerate(zip(lines, texts.sections(texts.versions[at]), strict=True)):
        passage = texts.passage(line.line)
        names = [*[None] * len(passage.sentences), *(field.name for field in passage.fields)]
        sentences += [
            AuthoredSentence(
                section=section,
                text=sentence.text,
                parts=_parts(sentence, lineage),
                paragraph=number,
                heading=passage.heading,
                field=name,
            )
            for sentence, name in zip(line.sentences, names, strict=True)
            if sentence.words
        ]
    written = Counter(lineage.origin(word) for sentence in sentences_of(lines) for word in sentence.words)
    attributions = {origin: attribution(lineage, origin) for origin in sorted(written)}
    by_editor: Counter[str | None] = Counter()
    for origin, own in attributions.items():
        by_editor[own.user] += written[origin]
    total = written.total()
    return Authorship(
        title=article.title,
        index_url=article.index_url,
        revision=texts.revisions[at].id,
        complete=texts.complete,
        words=total,
        editors=[EditorShare(user, round(words / total, 6), words) for user, words in by_editor.most_common()],
        sentences=sentences,
        revisions=list(attributions.values()),
    )


def _parts(sentence: TrackedSentence, lineage: Lineage) -> list[AuthoredPart]:
    spans = lineage.spans(sentence)
    parts, first = [], 0
    for origin, run in groupby(map(lineage.origin, sentence.words)):
        after = first + len(list(run))
        text = sentence.text[spans[first][0] if first else 0 : spans[after][0] if after < len(spans) else None]
        parts.append(AuthoredPart(text, lineage.texts.revisions[origin].id, after - first))
        first = after
    return parts
