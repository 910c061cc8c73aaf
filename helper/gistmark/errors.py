"""The one exception that users meet."""

from typing import Literal

# Codes are part of the native protocol: append, never rename.
Code = Literal[
    "bad-message",
    "version-mismatch",
    "bad-input",
    "too-large",
    "not-found",
    "no-comments",
    "comments-disabled",
    "site-changed",
    "login-required",
    "rate-limited",
    "network",
    "setup",
    "cancelled",
    "internal",
]


class GistmarkError(Exception):
    """An error whose message names the cause, and the fix where there is one."""

    def __init__(self, code: Code, message: str) -> None:
        super().__init__(code, message)  # Both, so that it unpickles from a worker.
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message
