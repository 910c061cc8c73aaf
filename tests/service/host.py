"""The real host process, driven as a browser drives it."""

import json
import struct
import subprocess
import sys
import time

import psutil


def frame(message):
    data = message if isinstance(message, bytes) else json.dumps(message).encode()
    return struct.pack("=I", len(data)) + data


class Host:
    def __init__(self, command=(sys.executable, "-m", "gistmark.service.bridge"), **options):
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, **options)
        self.frame_sizes = []

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.kill()
        self.process.__exit__(*error)

    def write(self, data):
        self.process.stdin.write(data)
        self.process.stdin.flush()

    def send(self, message):
        self.write(frame(message))

    def start(self, job, task, params, origin="https://blog.example", private=False):
        self.send({"type": "start", "job": job, "task": task, "params": params, "origin": origin, "private": private})

    def receive(self):
        message, text = self._frame(), ""
        while message["type"] == "part":
            text += message["text"]
            message = json.loads(text) if message["last"] else self._frame()
        return message

    def wait_for(self, *types):
        while (message := self.receive())["type"] not in (*types, "error"):
            pass
        return message

    def workers(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def _frame(self):
        (size,) = struct.unpack("=I", self.process.stdout.read(4))
        self.frame_sizes.append(size)
        return json.loads(self.process.stdout.read(size))


def page_of(texts, method="auto"):
    """The parameters of a comments job on a WordPress-style page."""
    items = [
        [2 * at, "li", {"id": f"comment-{at}", "class": "depth-1"}, [[2 * at + 1, "div", BODY, [text]]]]
        for at, text in enumerate(texts, 1)
    ]
    return {"url": "https://blog.example/post", "tree": [0, "ol", {"class": "comment-list"}, items], "method": method}


BODY = {"class": "comment-content"}


def have_ended(processes, seconds=10):
    """An orphan stays a zombie where nothing reaps it, and that counts as ended."""

    def running(process):
        try:
            return process.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    deadline = time.monotonic() + seconds
    while any(map(running, processes)) and time.monotonic() < deadline:
        time.sleep(0.05)
    return not any(map(running, processes))
