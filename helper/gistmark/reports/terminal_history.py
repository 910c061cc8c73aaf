"""A history summary in the terminal. Folded labels stay out."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from gistmark.history.summary import EditWar, HistorySummary, Label, Scope
from gistmark.reports.formatting import counted, shortened
from gistmark.reports.terminal import columns, plain, section, show

LISTED = 8
SCOPES = 20
EDITORS = 3
FATES = {"surviving": ("●", "blue"), "extinct": ("○", "yellow"), None: ("?", "")}
LEGEND = "● still stands  ○ gone  + added  − removed  → changed.  --html FILE draws the tree, with every edit."


def print_history(summary: HistorySummary) -> None:
    days = {row.id: row.time[:10] for row in summary.revisions} | {it.id: it.time[:10] for it in summary.mentioned}
    labelled = [scope for scope in summary.scopes if scope.kind == "mainstream" and _shown(scope.labels)]
    latest = labelled[-SCOPES:]
    heading = f"The latest {len(latest)} of {len(labelled):,} labelled scopes" if latest != labelled else "Scopes"
    popular = [[plain(", ".join(topic.text for topic in summary.popular[: LISTED * 2]))]] if summary.popular else []
    parts: list[RenderableType] = [plain(summary.title, "bold"), Text(_extent(summary), "dim")]
    parts += section("Popular topics", columns(["", *row] for row in popular))
    for name, labels in (("Surviving", summary.surviving), ("Extinct", summary.extinct)):
        parts += section(
            name,
            columns((days.get(one.added_by or one.revision, ""), _label(one)) for one in _shown(labels)[:LISTED]),
        )
    parts += section("Edit wars", _wars(summary.wars, disputes=True))
    parts += section("Repeated vandalism and spam", _wars(summary.vandalism, disputes=False))
    parts += section(heading, columns(_scope(scope, days) for scope in latest))
    show([*parts, Text(), Text(LEGEND, "dim")])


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
    labels = Text("\n").join(map(_label, _shown(scope.labels)))
    return days[scope.revisions[0]], Text(counted(len(scope.revisions), "edit").replace(" ", "\xa0"), "dim"), labels


def _wars(wars: list[EditWar], disputes: bool) -> Table:
    shown = [war for war in wars if not war.folded][:LISTED]
    return columns(
        (war.turns[0].time[:10], Group(_war(war), *_sides(war)) if disputes else _vandalism(war)) for war in shown
    )


def _vandalism(war: EditWar) -> Text:
    """Where the words were there first and were defended, the vandalism was to take them out."""
    is_deletion = war.turns[0].change == "removed" and war.turns[-1].change == "added"
    if is_deletion:
        deed = f"replaced by “{war.rival}”" if war.rival else "deleted"
        course = f"{deed} {counted(war.went, 'time')} and put back, until {war.turns[-1].time[:10]}"
        return plain(f"“{war.text}”") + Text(": ") + plain(course, "dim")
    return _war(war)


def _war(war: EditWar) -> Text:
    contest = f"“{war.text}” against “{war.rival}”" if war.rival else f"“{war.text}”"
    gone = "neither stands" if war.rival else "it is gone"
    outcomes = {"text": "it stands", "rival": f"“{war.rival}” stands", "neither": gone, None: ""}
    outcome = f"“{war.text}” stands" if war.rival and war.stands == "text" else outcomes[war.stands]
    if war.settled:
        deed = "put back" if war.settled.change == "added" else "removed"
        outcome += f", as {'the first' if war.rival else 'it'} was {deed} on {war.settled.time[:10]}"
    course = f"came {counted(war.came, 'time')}, went {war.went}, until {war.turns[-1].time[:10]}"
    return plain(contest) + Text(": ") + plain("; ".join(filter(None, [course, outcome])), "dim")


def _sides(war: EditWar) -> Iterator[RenderableType]:
    """Each side's editors, and the longest of its edit summaries with the name of the one who wrote it."""
    for change, sign, users in (("added", "+", war.added_by), ("removed", "−", war.removed_by)):
        names = ", ".join(users[:EDITORS]) + (f" and {len(users) - EDITORS} more" if len(users) > EDITORS else "")
        yield Text("  ") + plain(f"{sign} {names or 'a hidden user'}", "dim")
        said = [turn for turn in war.turns if turn.change == change and turn.summary and not turn.summary_folded]
        if longest := max(said, key=lambda turn: len(turn.summary or ""), default=None):
            quotation = f"{longest.user or 'A hidden user'}: “{shortened(longest.summary or '', 120)}”"
            yield Padding(plain(quotation, "dim"), (0, 0, 0, 4))
