"""Starting the helper as a browser does, and giving it a small job of each kind."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryFile
from threading import Timer
from typing import IO, Any, NamedTuple

import msgspec

from gistmark.reports.formatting import printable
from gistmark.service.framing import read_frames, write_message
from gistmark.service.messages import PROTOCOL, Fetched, Hello, Message, Start
from gistmark.sources.fetching import Reply

ANSWER_SECONDS = 30
"""For each step. A first start under a virus scanner takes about ten."""
ORIGIN = "https://example.org"

_TEXTS = ["The ferry should keep its late sailing.", "A bus over the bridge would cost far less."]
_COMMENTS = [
    [10 * number, "li", {"id": f"comment-{number}", "class": "comment depth-1"}, [[10 * number + 1, "p", {}, [text]]]]
    for number, text in enumerate(_TEXTS, 1)
]
_REVISIONS = [
    {"revid": number, "timestamp": f"2020-01-0{number}T00:00:00Z", "content": " ".join(_TEXTS[:number])}
    for number in (2, 1)
]
# The doctor also stands in for the wiki, with one reply for every request.
_WIKI_REPLY = msgspec.json.encode({"query": {"pages": [{"title": "Ferry", "revisions": _REVISIONS}]}}).decode()
_JOBS = {
    "comments": ("comments", {"url": ORIGIN, "tree": [1, "ol", {"class": "commentlist"}, _COMMENTS]}),
    "history": ("rows", {"api": "/api.php", "title": "Ferry", "revisions": [2, 1]}),
}


class Trial(NamedTuple):
    version: str | None
    """None if the helper did not send `hello`."""
    protocol: int | None
    problem: str
    """Why the helper did not answer, or why a job failed."""


def try_helper(launcher: Path) -> Trial:
    # A browser has none of the shell's virtual environment, and starts the host in the host's own folder.
    bare = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "VIRTUAL_ENV"))}
    pipe = subprocess.PIPE
    with (
        TemporaryFile() as errors,
        subprocess.Popen([launcher], cwd=launcher.parent, env=bare, stdin=pipe, stdout=pipe, stderr=errors) as host,
    ):
        talk = _Conversation(host)
        greeting = talk.ask(Hello(PROTOCOL), "hello")
        trial = Trial(greeting.get("version"), greeting.get("protocol"), "")
        if (trial.protocol, trial.version) == (PROTOCOL, version("gistmark")):
            trial = trial._replace(problem=next(_job_problems(talk), ""))
        talk.end()
        return trial if trial.version else trial._replace(problem=_last_line(errors) or "no answer")


class _Conversation:
    def __init__(self, host: "subprocess.Popen[bytes]") -> None:
        assert host.stdin
        assert host.stdout
        self._host, self._input, self._frames = host, host.stdin, read_frames(host.stdout)

    def ask(self, message: Message, answer: str) -> dict[str, Any]:
        """The answer of that type or an error. Empty if neither comes in time."""
        deadline = Timer(ANSWER_SECONDS, self.end, [True])
        deadline.start()
        try:
            with suppress(OSError, ValueError, TypeError, msgspec.DecodeError):
                write_message(self._input, msgspec.json.encode(message))
                for frame in self._frames:
                    reply = msgspec.json.decode(frame, type=dict[str, Any]) if isinstance(frame, bytes) else {}
                    if reply.get("type") == "fetch":
                        fetched = Fetched(reply["job"], reply["fetch"], Reply(200, _WIKI_REPLY))
                        write_message(self._input, msgspec.json.encode(fetched))
                    elif reply.get("type") in (answer, "error"):
                        return reply
            return {}
        finally:
            deadline.cancel()

    def end(self, kill: bool = False) -> None:
        """The end of its input ends the helper itself, which on Windows is a child of the process that we started."""
        with suppress(OSError):
            self._input.close()
        if kill:
            self._host.kill()


def _job_problems(talk: _Conversation) -> Iterator[str]:
    for kind, (task, params) in _JOBS.items():
        start = Start(kind, task, msgspec.Raw(msgspec.json.encode(params)), ORIGIN, private=True)
        outcome = talk.ask(start, "result")
        if not outcome:
            yield f"a {kind} job crashed it or gave no result in {ANSWER_SECONDS} seconds"
        elif outcome["type"] == "error":
            yield f"a {kind} job failed: {printable(str(outcome.get('message')))}".removesuffix(".")


def _last_line(errors: IO[bytes]) -> str:
    errors.seek(0)
    return printable(errors.read().decode(errors="replace").strip().rpartition("\n")[2])
