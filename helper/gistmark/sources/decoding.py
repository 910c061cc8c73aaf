"""Bytes to text, for files and pages alike."""


def decode_text(content: bytes, charset: str | None = None) -> str:
    """`charset` is what a server said. It and a page's own declaration count only where the bytes are not UTF-8."""
    text = content.decode("utf-8-sig", "replace")
    broken = text.count("\ufffd")
    # Detectors reject UTF-8 at its first invalid byte. Text in another encoding is mostly invalid outside ASCII.
    if not broken or 2 * broken <= len(text) - len(text.encode("ascii", "ignore")):
        return text
    from bs4 import UnicodeDammit

    return UnicodeDammit(content, [charset] if charset else [], is_html=True).unicode_markup or ""
