"""What a new worker loads before its first call."""

from importlib import import_module


def prepare_comments() -> None:
    import_module("gistmark.comments.summarize")


def prepare_history() -> None:
    import_module("gistmark.history.summarize")
