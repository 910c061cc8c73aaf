"""What the Markdown reports share. Other people's words stay plain text in every dialect."""

import re
from urllib.parse import quote

from gistmark.reports.formatting import printable, web_address

# Each of these can start markup, a link, a mention or an entity in some dialect.
_SPECIAL = re.compile(r"[\\`*_\[\]<>|~&$@#!]|(?<=\w):(?=//)|(?<=www)\.|^[-+=:]|(?<=\d)[.)](?= |$)", re.IGNORECASE)


def link(text: str, url: str | None) -> str:
    if address := web_address(url):
        return f"[{escape(text)}]({quote(address, safe=':/?#&=%@+,;!$*~')})"
    return escape(text)


def escape(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", printable(text))
