"""Every time that a phrase came and went."""

from collections.abc import Callable

from gistmark.errors import GistmarkError
from gistmark.history.article import Article
from gistmark.history.matching import key
from gistmark.history.summary import PhraseHistory, Sighting
from gistmark.history.texts import Texts
from gistmark.history.wikitext.passages import LONGEST_LINE


def find(article: Article, phrase: str) -> PhraseHistory:
    """Case, punctuation and markup do not count. A phrase that no reader ever saw is looked for in the wikitext."""
    wanted = key(phrase)
    if not wanted.strip():
        raise GistmarkError("bad-input", "The phrase to find needs at least one letter or digit.")
    texts = Texts(article)
    present = _presence(texts, lambda piece: wanted in key(texts.passage(piece).text))
    if not any(present.values()):
        present = _presence(texts, lambda piece: wanted in key(texts.source(piece)[:LONGEST_LINE]))

    sightings = []
    stood = False
    for at, stands in present.items():
        if stands != stood:
            revision = article.revisions[at]
            sightings.append(
                Sighting(
                    revision=revision.id,
                    change="added" if stands else "removed",
                    time=revision.time,
                    user=revision.user,
                    exact=texts.follows(at),
                )
            )
        stood = stands
    return PhraseHistory(
        title=article.title,
        index_url=article.index_url,
        phrase=phrase,
        complete=texts.complete,
        stands=present.get(len(article.revisions) - 1),
        sightings=sightings,
    )


def _presence(texts: Texts, holds: Callable[[int], bool]) -> dict[int, bool]:
    """For each position whose text is known, whether one of its pieces holds the phrase."""
    holders = set(filter(holds, texts.all_pieces()))
    return {at: not holders.isdisjoint(texts.pieces(texts.versions[at])) for at in texts.positions if texts.known[at]}
