"""A comment as it stands in the page, before its text is read."""

from dataclasses import dataclass, field

from gistmark.sources.pages.document import Element


@dataclass(eq=False, slots=True)
class Post:
    element: Element
    """All of the comment, with its byline and perhaps its replies."""
    body: Element
    omitted: set[Element] = field(default_factory=set)
    """What stands inside the body but is not the author's words."""
    highlight: Element | None = None
    parent: "Post | None" = None
    id: str | None = None
    author: str | None = None
    time: str | None = None
    """As the page writes it."""
    likes: int | None = None
    link: str | None = None
    pinned: bool = False
    by_creator: bool = False
