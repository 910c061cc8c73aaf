"""The commands and their options. Nothing heavy is imported here, so that help comes at once."""

from argparse import ArgumentParser
from pathlib import Path

from gistmark.cli.setup.browsers import BROWSERS


def build_parser() -> ArgumentParser:
    parser = ArgumentParser(prog="gistmark", description="Pick the comments worth reading, and label a wiki's edits.")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, run: str, purpose: str) -> ArgumentParser:
        added = commands.add_parser(name, help=purpose, description=f"{purpose[0].upper()}{purpose[1:]}.")
        added.set_defaults(run=run)
        return added

    install = command("install", "setup.install:install", "connect your browsers to the helper")
    install.add_argument("--browser", choices=BROWSERS, type=str.lower, help="only this one (default: all found)")
    install.add_argument("--profile", type=Path, metavar="DIR", help="the browser's --user-data-dir, if you set one")
    command("uninstall", "setup.install:uninstall", "remove all that Gistmark wrote")
    command("extension-path", "setup.install:extension_path", "print the folder to load the extension from")
    return parser
