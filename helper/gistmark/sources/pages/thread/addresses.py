"""A page's links as whole addresses that are safe to pass on."""

import re
from contextlib import suppress
from urllib.parse import urljoin, urlsplit

from gistmark.sources.pages.words import any_of

SESSION = re.compile(rf"(?<=[?&;]){any_of('session_key')}=[^&;#]*[&;]?", re.IGNORECASE)
"""Forums put the reader's session in their links, and whoever gets such a link may be logged in as the reader."""
DANGLING = re.compile(r"[?&;](?=#|$)")
WEB = ("http://", "https://")


def absolute(link: str | None, url: str | None, base: str | None = None) -> str | None:
    """None unless it is a web address. `base` is what the page's <base> says."""
    if not link:
        return None
    with suppress(ValueError):
        if link.startswith("#"):
            address = (url or "").partition("#")[0] + link
        else:
            address = link if link.startswith(WEB) else urljoin(urljoin(url or "", base) if base else url or "", link)
        if address.startswith(WEB) and ("[" not in address or urlsplit(address)):
            return DANGLING.sub("", SESSION.sub("", address)) if "?" in address else address
    return None


def origin_of(url: str) -> tuple[str, str] | None:
    with suppress(ValueError):
        parts = urlsplit(url)
        return parts.scheme, parts.netloc.lower()
    return None
