"""Runs LDA in a process of its own, so that gensim's second of imports passes while a long history is analysed.

multiprocessing would run the caller's script again, which a library must not do.
"""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

import msgspec

from gistmark.history.paper.lda import Bag, Lda, term_probabilities

_WORTHWHILE_REVISIONS = 1_000

_long_histories = count()


@contextmanager
def lda_for(revisions: int) -> Iterator[Lda]:
    """An LDA to call once. Only the first long history gets a process: a program with more gains by loading gensim."""
    if revisions < _WORTHWHILE_REVISIONS or "gensim" in sys.modules or not sys.executable or next(_long_histories):
        yield term_probabilities
        return
    # -P keeps the working folder off the import path. One thread leaves the other cores to the analysis.
    command = [sys.executable, "-P", "-m", __name__]
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env=environment
    ) as process:

        def lda(documents: list[Bag], topics: int) -> list[Bag]:
            answer, _ = process.communicate(msgspec.msgpack.encode((documents, topics)))
            if process.returncode:  # A fault that is not the process's own will show here too.
                return term_probabilities(documents, topics)
            return msgspec.msgpack.decode(answer, type=list[Bag])

        try:
            yield lda
        finally:
            process.kill()


def _serve() -> None:
    import gensim.models  # noqa: F401  Before the question comes, which is the point.

    documents, topics = msgspec.msgpack.decode(sys.stdin.buffer.read(), type=tuple[list[Bag], int])
    sys.stdout.buffer.write(msgspec.msgpack.encode(term_probabilities(documents, topics)))
    sys.stdout.buffer.flush()
    os._exit(0)  # Unloading SciPy takes longer than the LDA did.


if __name__ == "__main__":
    _serve()
