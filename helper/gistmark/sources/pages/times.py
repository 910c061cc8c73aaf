"""Times as pages write them."""

from gistmark.sources.pages.document import Element


def written_time(element: Element) -> str | None:
    return element.attributes.get("datetime")
