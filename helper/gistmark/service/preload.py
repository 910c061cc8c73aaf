"""What a new worker loads while its first job is still fetching."""

from importlib import import_module


def preload_comments() -> None:
    import_module("gistmark.comments.summarize")
    import_module("wordfreq")


def preload_history() -> None:
    import_module("gistmark.history.summarize")
    import_module("wordfreq")
