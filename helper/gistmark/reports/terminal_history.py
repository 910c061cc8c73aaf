"""A history summary, and the history of one phrase, in the terminal. Folded labels stay out."""

from rich.console import RenderableType
from rich.text import Text

from gistmark.history.summary import EditWar, HistorySummary, Label, PhraseHistory, Scope, Sighting
from gistmark.reports.formatting import counted, web_address
from gistmark.reports.terminal import columns, plain, section, show

LISTED = 8
SCOPES = 20
FATES = {"surviving": ("●", "blue"), "extinct": ("○", "yellow"), None: ("?", "")}
LEGEND = "● still stands  ○ gone  + added  − removed  → changed.  --html FILE draws the tree, with every edit."


def print_history(summary: HistorySummary) -> None:
    days = {row.id: row.time[:10] for row in summary.revisions}
    labelled = [scope for scope in summary.scopes if scope.kind == "mainstream" and _shown(scope.labels)]
    latest = labelled[-SCOPES:]
    heading = f"The latest {len(latest)} of {len(labelled):,} labelled scopes" if latest != labelled else "Scopes"
    popular = [[plain(", ".join(topic.text for topic in summary.popular[: LISTED * 2]))]] if summary.popular else []
    parts: list[RenderableType] = [plain(summary.title, "bold"), Text(_extent(summary), "dim")]
    parts += section("Popular topics", columns(["", *row] for row in popular))
    for name, labels in (("Surviving", summary.surviving), ("Extinct", summary.extinct)):
        parts += section(name, columns((days.get(one.revision, ""), _label(one)) for one in _shown(labels)[:LISTED]))
    wars = [war for war in summary.wars if not war.folded][:LISTED]
    parts += section("Edit wars", columns((days.get(war.revisions[0], ""), _war(war)) for war in wars))
    parts += section(heading, columns(_scope(scope, days) for scope in latest))
    show([*parts, Text(), Text(LEGEND, "dim")])


def print_phrase(found: PhraseHistory) -> None:
    standing = {True: "It stands in the current text.", False: "It is gone from the current text.", None: ""}
    unread = "" if found.complete else " Some revisions could not be read."
    state = standing[found.stands] if found.sightings else "No revision holds it."
    parts: list[RenderableType] = [plain(f"“{found.phrase}” in {found.title}", "bold"), Text(state + unread, "dim")]
    show([*parts, *(_sighting(sighting, found.index_url) for sighting in found.sightings)])


def _extent(summary: HistorySummary) -> str:
    rows = summary.revisions
    facts = [f"{counted(len(rows), 'revision')}, {rows[0].time[:10]} to {rows[-1].time[:10]}"]
    facts.append(f"{sum(bool(row.reverted) for row in rows):,} reverted")
    if summary.branches:
        facts.append(counted(summary.branches.branches, "branch", "branches"))
    if hidden := sum(row.hidden for row in rows):
        facts.append(f"{hidden:,} hidden")
    if not summary.complete:
        facts.append(f"only {counted(summary.texts_read, 'text')} read")
    return " · ".join(facts)


def _shown(labels: list[Label]) -> list[Label]:
    return [label for label in labels if not label.folded]


def _label(label: Label) -> Text:
    mark, colour = FATES[label.fate]
    sign = "+" if label.change == "added" else "−"
    words = f"{label.replaces} → {label.text}" if label.replaces else f"{sign} {label.text}"
    return plain(f"{mark} {words}", colour)


def _scope(scope: Scope, days: dict[int, str]) -> tuple[str, Text, Text]:
    labels = Text("  ").join(map(_label, _shown(scope.labels)))
    return days[scope.revisions[0]], Text(counted(len(scope.revisions), "edit").replace(" ", "\xa0"), "dim"), labels


def _war(war: EditWar) -> Text:
    contest = f"“{war.text}” against “{war.rival}”" if war.rival else f"“{war.text}”"
    outcomes = {"text": f"“{war.text}” stands", "rival": f"“{war.rival}” stands", "neither": "it is gone", None: ""}
    course = f"came {counted(war.came, 'time')}, went {war.went}"
    facts = filter(None, [course, counted(len(war.users), "editor"), outcomes[war.stands]])
    return plain(contest) + Text(": ") + plain("; ".join(facts), "dim")


def _sighting(sighting: Sighting, index_url: str | None) -> Text:
    verb, colour = ("+ added  ", "blue") if sighting.change == "added" else ("− removed", "yellow")
    who = f"by {sighting.user or 'a hidden user'}" if sighting.exact else "here or in an unread revision before"
    where = f"{index_url}?diff={sighting.revision}" if web_address(index_url) else f"revision {sighting.revision}"
    when = sighting.time[:16].replace("T", " ")
    return Text("  ").join([Text(when), Text(verb, colour), plain(who), plain(where, "dim")])
