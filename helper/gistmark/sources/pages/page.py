"""What reading a page gives."""

import msgspec

from gistmark.comments.thread import Thread


class ExtractedPage(msgspec.Struct):
    thread: Thread
    nodes: dict[str, int]
    """For each comment's id, the number of the node to highlight. In HTML, nodes count up in document order."""
    container: int | None
    """The node that holds all the comments, which is enough to send again."""
    site: str | None
    """The name of the site rule that fits the page."""
    closed: bool
    """Comments, or more of them, sit behind a button, in a frame, or in a widget that has not loaded."""
