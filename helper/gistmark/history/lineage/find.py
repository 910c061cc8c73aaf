"""Every time that a phrase came and went."""

from functools import cached_property

from gistmark.errors import GistmarkError
from gistmark.history.article import Article
from gistmark.history.summary import PhraseHistory, Sighting
from gistmark.history.text.matching import key
from gistmark.history.text.passages import LONGEST_LINE
from gistmark.history.text.texts import Texts


def find(article: Article, phrase: str) -> PhraseHistory:
    return Finder(article).find(phrase)


class Finder:
    """Cleans an article's lines once, for any number of searches."""

    def __init__(self, article: Article) -> None:
        self._article = article
        self._texts = texts = Texts(article)
        self._shown = {line: key(texts.passage(line).text) for line in texts.all_lines()}

    def find(self, phrase: str) -> PhraseHistory:
        """Case, punctuation and markup do not count. What no reader ever saw is looked for in the wikitext."""
        wanted = key(phrase)
        if not wanted.strip():
            raise GistmarkError("bad-input", "The phrase to find needs at least one letter or digit.")
        texts = self._texts
        holders = _holders(wanted, self._shown) or _holders(wanted, self._sources)
        sightings = []
        stood = False
        for at, revision in enumerate(texts.revisions):
            if texts.known[at] and stood == holders.isdisjoint(texts.lines(texts.versions[at])):
                stood = not stood
                sightings.append(
                    Sighting(
                        revision=revision.id,
                        change="added" if stood else "removed",
                        time=revision.time,
                        user=revision.user,
                        exact=texts.follows(at),
                    )
                )
        return PhraseHistory(
            title=self._article.title,
            index_url=self._article.index_url,
            phrase=phrase,
            complete=texts.complete,
            stands=stood if texts.known[-1] else None,
            sightings=sightings,
        )

    @cached_property
    def _sources(self) -> dict[int, str]:
        return {line: key(self._texts.source(line)[:LONGEST_LINE]) for line in self._shown}


def _holders(wanted: str, keys: dict[int, str]) -> set[int]:
    return {line for line, text in keys.items() if wanted in text}
