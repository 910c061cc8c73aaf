"""A worker process: it runs pickled calls from its parent, one at a time, and ends when the parent does."""

import ctypes
import os
import pickle
import signal
import struct
import sys
import threading
from queue import SimpleQueue
from typing import IO

from gistmark.jobs.state import State
from gistmark.service.failures import as_failure
from gistmark.service.process_setup import claim_stdio, tune_process

LENGTH = struct.Struct("=Q")
PR_SET_PDEATHSIG = 1


def pack(value: object) -> bytes:
    payload = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
    return LENGTH.pack(len(payload)) + payload


def _receive(incoming: IO[bytes], calls: SimpleQueue[bytes]) -> None:
    while len(header := incoming.read(LENGTH.size)) == LENGTH.size:
        calls.put(incoming.read(*LENGTH.unpack(header)))
    os._exit(0)


def _answer(call: bytes, state: State) -> bytes:
    try:
        work, arguments = pickle.loads(call)
        return pack(state.call(work, arguments))
    except Exception as error:
        return pack(as_failure(error))


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent decides what Ctrl-C ends.
    if sys.platform == "linux":
        # The receiving thread cannot notice the parent's death while C code holds the interpreter.
        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
    tune_process()
    incoming, outgoing = claim_stdio()
    calls: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_receive, args=(incoming, calls), daemon=True).start()
    state = State()
    while True:
        outgoing.write(_answer(calls.get(), state))
        outgoing.flush()


if __name__ == "__main__":
    main()
