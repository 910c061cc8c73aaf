"""The commands and their options. Nothing heavy is imported here, so that help comes at once."""

from argparse import Action, ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from gistmark.cli.setup.browsers import BROWSERS
from gistmark.comments.methods import METHODS as COMMENT_METHODS
from gistmark.history.methods import METHODS as HISTORY_METHODS


def build_parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="gistmark",
        description="Pick the comments worth reading, and label a wiki's edits.",
        epilog="Start with `gistmark install`, or see it work with `gistmark demo`.",
    )
    parser.add_argument("--version", action=_PrintVersion, nargs=0, help="print the version")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, run: str, purpose: str) -> ArgumentParser:
        added = commands.add_parser(name, help=purpose, description=f"{purpose[0].upper()}{purpose[1:]}.")
        added.set_defaults(run=run)
        return added

    _comment_options(command("comments", "comments:comments", "summarise, search or export the comments of a thread"))
    _history_options(command("history", "history:history", "label the edits of a wiki article"))
    _author_options(command("authors", "authors:authors", "say who wrote each word of a wiki article"))
    _changes_options(command("changes", "changes:changes", "list what a period changed in a wiki article"))
    install = command("install", "setup.install:install", "connect your browsers to the helper")
    install.add_argument("--browser", choices=BROWSERS, type=str.lower, help="only this one (default: all found)")
    install.add_argument("--profile", type=Path, metavar="DIR", help="the browser's --user-data-dir, if you set one")
    command("uninstall", "setup.install:uninstall", "remove all that Gistmark wrote")
    command("doctor", "setup.doctor:doctor", "find out why a browser cannot reach the helper")
    command("extension-path", "setup.install:extension_path", "print the folder to load the extension from")
    command("clear-cache", "history:clear_cache", "delete the cached wiki revisions")
    serve = command("serve", "serve:serve", "offer these results over HTTP, to programs on this machine")
    serve.add_argument("--port", type=int, default=8765, help="default: %(default)s; 0 takes any free one")
    demo = command("demo", "demo.run:demo", "open a browser with the extension, on a throwaway profile")
    demo.add_argument("url", nargs="?", metavar="URL", help="a page to open in place of the samples")
    return parser


def _comment_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "sources", nargs="+", metavar="SOURCE", help="a URL, a saved page, an export, or - for standard input"
    )
    parser.add_argument("-k", type=_count, default=5, help="how many comments to pick (default: %(default)s)")
    _summary_options(parser, COMMENT_METHODS)
    parser.add_argument("--markdown", action="store_true", help="print a digest with quotes and permalinks")
    parser.add_argument("--csv", action="store_true", help="print a table with a row for each comment")
    parser.add_argument("--find", metavar="TEXT", help="list the comments that have these words or this meaning")
    parser.add_argument(
        "--only",
        action="append",
        default=[],
        choices=("creator", "questions", "timestamps"),
        help="list only the creator's comments, questions, or comments with a timestamp",
    )
    parser.add_argument("--text-column", metavar="NAME", help="the column of a table that holds the comments")
    parser.add_argument(
        "--limit",
        type=_limit,
        default=1000,
        metavar="N",
        help='comments to read from YouTube or a paged thread, or "all" (default: 1000)',
    )


def _history_options(parser: ArgumentParser) -> None:
    _period_options(parser, needs_start=False)
    _summary_options(parser, HISTORY_METHODS)
    parser.add_argument("--find", metavar="PHRASE", help="say who wrote this phrase, and when it came and went")
    _article_options(parser)


def _author_options(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the whole result as JSON")
    parser.add_argument("--html", type=Path, metavar="FILE", help="also write the shaded text as a page")
    _article_options(parser)


def _changes_options(parser: ArgumentParser) -> None:
    _period_options(parser, needs_start=True)
    _output_options(parser)
    parser.add_argument("--markdown", action="store_true", help="print the changes as Markdown, with links")
    _article_options(parser)


def _period_options(parser: ArgumentParser, *, needs_start: bool) -> None:
    parser.add_argument(
        "--from", dest="start", metavar="X", required=needs_start, help="begin at this date or revision id"
    )
    parser.add_argument("--to", dest="end", metavar="X", help="end with this date or revision id")


def _article_options(parser: ArgumentParser) -> None:
    parser.add_argument("source", metavar="SOURCE", help="an article's URL, an XML export, or - for standard input")
    parser.add_argument("--page", metavar="TITLE", help="the page to read from an export of many")
    parser.add_argument("--contact", metavar="ADDRESS", help="your email or user page, for the wiki's operators")


def _summary_options(parser: ArgumentParser, methods: tuple[str, ...]) -> None:
    named = f"{methods[0]} (the default), {', '.join(methods[1:])}"
    parser.add_argument("--method", choices=methods, type=str.lower, default=methods[0], metavar="M", help=named)
    _output_options(parser)


def _output_options(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the whole result as JSON")
    parser.add_argument("--html", type=Path, metavar="FILE", help="also write a self-contained page")


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"expected a whole number from 1 up, not {text!r}")
    return int(text)


def _limit(text: str) -> int | None:
    return None if text.lower() == "all" else _count(text)


class _PrintVersion(Action):
    """argparse's own action wants the version up front, and looking it up would slow every command."""

    def __call__(self, parser: ArgumentParser, namespace: Namespace, values: object, option: str | None = None) -> None:
        from importlib.metadata import version

        print(f"gistmark {version('gistmark')}")
        parser.exit()
