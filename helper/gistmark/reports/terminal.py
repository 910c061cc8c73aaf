"""What the terminal reports share. Other people's words go in as Text, which Rich never reads as markup."""

from collections.abc import Iterable

from rich.console import Console, RenderableType
from rich.segment import Segment, Segments
from rich.table import Table
from rich.text import Text

from gistmark.reports.formatting import printable

WIDEST = 110


def plain(text: str, style: str = "") -> Text:
    return Text(printable(text), style, overflow="fold")


def columns(rows: Iterable[Iterable[RenderableType]], counts_first: bool = False) -> Table:
    table = Table.grid(padding=(0, 2))
    table.add_column(justify="right" if counts_first else "left", no_wrap=True)
    for row in rows:
        table.add_row(*row)
    return table


def section(heading: str, body: Table) -> list[RenderableType]:
    return [Text(), Text(heading, "bold"), body] if body.row_count else []


def show(parts: Iterable[RenderableType]) -> None:
    console = Console(highlight=False, markup=False, emoji=False)
    options = console.options.update_width(min(console.width, WIDEST))
    for part in parts:
        if isinstance(part, Text):  # Left for the terminal to wrap, so that an address stays whole.
            console.print(part, soft_wrap=True)
            continue
        for line in console.render_lines(part, options, pad=False):
            console.print(Segments([*_without_padding(line), Segment.line()]), end="")


def _without_padding(line: list[Segment]) -> list[Segment]:
    while line and not line[-1].text.strip():
        line.pop()
    return [*line[:-1], Segment(line[-1].text.rstrip(), line[-1].style)] if line else []
