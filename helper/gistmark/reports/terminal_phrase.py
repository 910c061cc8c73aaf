"""The history of one phrase, in the terminal."""

from rich.console import RenderableType
from rich.text import Text

from gistmark.history.summary import Attribution, PhraseHistory, Place, Sighting
from gistmark.reports.formatting import counted, shortened, web_address
from gistmark.reports.terminal import plain, show

PLACES: dict[Place, str] = {
    "prose": "the text",
    "reference": "references",
    "comment": "a hidden comment",
    "markup": "the wikitext",
}
REWORDINGS = 3


def print_phrase(found: PhraseHistory) -> None:
    parts: list[RenderableType] = [plain(f"“{found.phrase}” in {found.title}", "bold"), plain(answer(found))]
    quotations = {"Looked for": found.searched, "First wording": found.first_wording, "It now reads": found.reads_now}
    parts += [plain(f"{name}: {shortened(text, 300)}", "dim") for name, text in quotations.items() if text]
    parts += [_sighting(sighting, found.index_url) for sighting in found.sightings if not sighting.brief]
    if brief := sum(sighting.brief and sighting.change == "removed" for sighting in found.sightings):
        parts.append(Text(f"{counted(brief, 'removal')} undone within the hour; --json lists them.", "dim"))
    show(parts)


def answer(found: PhraseHistory) -> str:
    """Who first wrote it, who reworded it, and whether and where it stands."""
    unread = "" if found.complete else " Some revisions could not be read."
    if found.written is None:
        return f"No revision holds it.{unread}"
    rewordings = [_credit(own) for own in found.reworded[-REWORDINGS:]]
    if earlier := len(found.reworded) - len(rewordings):
        rewordings.append(f"in {counted(earlier, 'earlier edit')}")
    reworded = f"; reworded {', '.join(rewordings)}" if rewordings else ""
    return f"First written {_credit(found.written)}{reworded}. {_state(found)}".strip() + unread


def _state(found: PhraseHistory) -> str:
    if found.stands is None:
        return ""
    if found.stands:
        return f"It stands in {' and in '.join(PLACES[place] for place in found.places if place != 'comment')}."
    return "It is only in a hidden comment." if found.places else "It is gone from the current text."


def _credit(own: Attribution) -> str:
    if own.exact:
        return f"by {own.user or 'a hidden user'} on {own.time[:10]}"
    return f"between {own.earliest[:10]} and {own.time[:10]}" if own.earliest else f"by {own.time[:10]}"


def _sighting(sighting: Sighting, index_url: str | None) -> Text:
    verb, colour = ("+ added  ", "blue") if sighting.change == "added" else ("− removed", "yellow")
    who = f"by {sighting.user or 'a hidden user'}" if sighting.exact else "here or in an unread revision before"
    notes = [] if sighting.place == "prose" else [f"in {PLACES[sighting.place]}"]
    if sighting.mentions > (sighting.change == "added"):
        notes.append(f"then {counted(sighting.mentions, 'mention')}")
    where = f"{index_url}?diff={sighting.revision}" if web_address(index_url) else f"revision {sighting.revision}"
    when = sighting.time[:16].replace("T", " ")
    return Text("  ").join([Text(when), Text(verb, colour), plain(", ".join([who, *notes])), plain(where, "dim")])
