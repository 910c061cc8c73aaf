"""Who wrote an article, in the terminal: each editor's share of the whole, and the main authors of each section."""

from collections import Counter, defaultdict

from rich.console import RenderableType
from rich.text import Text

from gistmark.history.lineage.authors import Authorship, EditorShare
from gistmark.reports.formatting import counted
from gistmark.reports.terminal import columns, plain, section, show

EDITORS = 20
EDITORS_OF_A_SECTION = 3
BAR = 24
UNKNOWN = "(hidden or not known)"


def print_authors(authors: Authorship) -> None:
    named = sum(editor.user is not None for editor in authors.editors)
    extent = f"{counted(authors.words, 'word')} by {counted(named, 'editor')}, in revision {authors.revision}"
    parts: list[RenderableType] = [plain(authors.title, "bold"), Text(extent, "dim")]
    listed, rest = authors.editors[:EDITORS], authors.editors[EDITORS:]
    rows = [_editor(editor, authors.editors[0].share) for editor in listed]
    if rest:
        rows.append((_percent(sum(editor.share for editor in rest)), Text(), Text(counted(len(rest), "other"), "dim")))
    parts += section("Editors, by their share of the words", columns(rows, counts_first=True))
    sections = ((plain(heading or "(lead)"), _main_authors(own)) for heading, own in _by_section(authors).items())
    parts += section("Sections", columns(("", *row) for row in sections))
    show([*parts, Text(), Text("--json gives the author of every word.", "dim")])


def _editor(editor: EditorShare, largest: float) -> tuple[str, Text, Text]:
    bar = Text("█" * round(BAR * editor.share / largest), "blue")
    return (
        _percent(editor.share),
        bar,
        plain(editor.user or UNKNOWN) + Text(f"  {counted(editor.words, 'word')}", "dim"),
    )


def _by_section(authors: Authorship) -> dict[str, Counter[str]]:
    users = {revision.revision: revision.user or UNKNOWN for revision in authors.revisions}
    sections: dict[str, Counter[str]] = defaultdict(Counter)
    for sentence in authors.sentences:
        for part in sentence.parts if not sentence.heading else ():
            sections[sentence.section][users[part.revision]] += part.words
    return sections


def _main_authors(words: Counter[str]) -> Text:
    main = words.most_common(EDITORS_OF_A_SECTION)
    return plain(", ".join(f"{user} {count / words.total():.0%}" for user, count in main))


def _percent(share: float) -> str:
    return f"{share:.1%}"
