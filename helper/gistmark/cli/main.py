"""The `gistmark` command: parse, load only the command that was asked for, and turn errors into messages."""

import logging
import os
import sys
from importlib import import_module
from io import TextIOWrapper
from pathlib import Path

from gistmark.cli.arguments import build_parser
from gistmark.errors import GistmarkError
from gistmark.service.process_setup import tune_process

INTERRUPTED = 130


class _Warnings(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        _complain(record.getMessage())


def program() -> int:
    tune_process()
    # Output to a closed stream, as with `>&-`, is discarded.
    sys.stdout = sys.stdout or Path(os.devnull).open("w")  # noqa: SIM115
    sys.stderr = sys.stderr or Path(os.devnull).open("w")  # noqa: SIM115
    return main(sys.argv[1:])


def main(arguments: list[str]) -> int:
    parser = build_parser()
    options = parser.parse_args(arguments)
    if "run" not in options:
        parser.print_help()
        return 0
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # The console's encoding may lack some of a comment's characters.
    logging.getLogger("gistmark").addHandler(_Warnings(logging.WARNING))
    if contact := getattr(options, "contact", None):
        os.environ["GISTMARK_CONTACT"] = contact
    module, function = options.run.split(":")
    try:
        status: int | None = getattr(import_module(f"gistmark.cli.{module}"), function)(options)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader, such as `head`, closed the pipe. Python would raise again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except Exception as error:
        _complain(_explain(error))
        return 1
    return status or 0


def _complain(message: str) -> None:
    from gistmark.reports.formatting import printable

    print(f"gistmark: {printable(message)}", file=sys.stderr)


def _explain(error: Exception) -> str:
    from gistmark.service.failures import as_failure

    if isinstance(error, OSError):
        error = GistmarkError("setup", ": ".join(map(str, filter(None, [error.filename, error.strerror or error]))))
    return as_failure(error).message
