"""Standard streams that carry a binary protocol."""

import os
from typing import IO


def claim_stdio() -> tuple[IO[bytes], IO[bytes]]:
    """Take standard input and output for ourselves, so that a library's stray print goes to standard error."""
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    return incoming, outgoing
