"""The result of reading a page."""

import msgspec

from gistmark.comments.thread import Thread


class ThreadPages(msgspec.Struct):
    """The addresses of a thread's pages, by the number in each. The first that was read is the reader's own."""

    read: dict[int, str]
    waiting: dict[int, str]

    def resume(self) -> str | None:
        """Itself as text for the browser to send back, or None when no page waits."""
        return msgspec.json.encode(self).decode() if self.waiting else None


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
    pages: ThreadPages | None = None
    """None if the thread links to no other page of its own."""
    deleted: list[str] = []
    """The ids of comments in whose place the page says that they were deleted."""
    unloads: bool = False
    """The site is known to take comments out of the page while they are off screen."""
