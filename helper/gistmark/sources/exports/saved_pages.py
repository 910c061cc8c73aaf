"""Pages that a browser saved, or that a site served."""

from gistmark.comments.thread import Thread
from gistmark.errors import GistmarkError
from gistmark.sources.decoding import decode_text
from gistmark.sources.pages import read_html


def read_saved_page(html: str, name: str, url: str | None) -> Thread:
    page = read_html(html, url)
    if page.thread.comments:
        return page.thread
    if page.closed:
        raise GistmarkError(
            "no-comments",
            f"The comments of {name} load by script, so they are not in its HTML. "
            "Use the extension on the page, or open the comments and save the complete page.",
        )
    raise GistmarkError("no-comments", f"No comments were found in {name}.")


def read_archived_page(text: str, name: str) -> Thread:
    """MHTML, which browsers offer as "Webpage, single file"."""
    import email

    for part in email.message_from_bytes(text.encode()).walk():
        if part.get_content_type() == "text/html" and isinstance(html := part.get_payload(decode=True), bytes):
            return read_saved_page(decode_text(html, part.get_content_charset()), name, part["Content-Location"])
    raise GistmarkError("bad-input", f"{name} is an archive with no web page in it.")
