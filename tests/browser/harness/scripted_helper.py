"""A helper that misbehaves as a test tells it to. The browser runs this file in the real one's place."""

import json
import shlex
import sys
from importlib.metadata import version
from pathlib import Path

from gistmark.service.framing import read_frames, write_message


class ScriptedHelper:
    def __init__(self, browser):
        self._script = browser.home / "script.json"
        self._log = browser.home / "heard.jsonl"
        self.play()
        browser.launcher.write_text(f"#!/bin/sh\nexec {shlex.join(map(str, [sys.executable, __file__, browser.home]))}")

    def play(self, hello=None, on_start=()):
        """`hello` changes the greeting. `on_start` lists the answers to each job; "exit" among them ends the helper."""
        self._script.write_text(json.dumps({"hello": hello or {}, "on_start": on_start}))
        self._log.write_text("")

    def heard(self, kind):
        whole_lines = self._log.read_text().split("\n")[:-1]
        return [message for message in map(json.loads, whole_lines) if message["type"] == kind]


def serve(home):
    for frame in read_frames(sys.stdin.buffer):
        with (home / "heard.jsonl").open("ab") as log:
            log.write(frame + b"\n")
        message, script = json.loads(frame), json.loads((home / "script.json").read_text())
        if message["type"] == "hello":
            say(message | {"version": version("gistmark"), "encoder": True, "settings_error": None} | script["hello"])
        for answer in script["on_start"] if message["type"] == "start" else ():
            if answer == "exit":
                return
            say({"job": message["job"]} | answer)


def say(message):
    write_message(sys.stdout.buffer, json.dumps(message).encode())


if __name__ == "__main__":
    serve(Path(sys.argv[1]))
