"""A comment as it stands in the page, before its text is read."""

from dataclasses import dataclass, field

from gistmark.sources.pages.markup.element import Element


@dataclass(eq=False, slots=True)
class Post:
    element: Element
    """All of the comment, with its byline and perhaps its replies."""
    body: Element
    byline_rows: list[Element] = field(default_factory=list)
    """The siblings beside the element, where the byline stands in a row of its own."""
    nested: set[Element] = field(default_factory=set)
    """The posts directly inside this one."""
    omitted: set[Element] = field(default_factory=set)
    """What else stands inside the element but is not the author's words."""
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
    deleted: bool = False

    def opening(self) -> list[Element]:
        """The elements around the post's first words, outermost first."""
        path = [self.element]
        while not path[-1].own_text and (first := next((each for each in path[-1].children if each.letters), None)):
            path.append(first)
        return path

    def parts(self, root: Element) -> list[Element]:
        """`root` and what is inside it, in document order, without other posts and what is omitted."""
        left_out = self.nested | self.omitted if self.omitted else self.nested
        parts = []
        pending = [root]
        while pending:
            part = pending.pop()
            if part not in left_out or part is root:
                parts.append(part)
                pending += part.children[::-1]
        return parts


def nest_by_indent(indented: list[tuple[int, Post]]) -> None:
    """Give each post, as its parent, the nearest one above it that is indented less."""
    above: list[tuple[int, Post]] = []
    for indent, post in indented:
        while above and above[-1][0] >= indent:
            above.pop()
        post.parent = above[-1][1] if above else None
        above.append((indent, post))
