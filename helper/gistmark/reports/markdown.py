"""What the Markdown reports share. Other people's words stay plain text in every dialect."""

import re
from urllib.parse import quote

from gistmark.reports.formatting import printable, printable_part, web_address

# Each of these can start markup, a link, a mention or an entity in some dialect.
# They are escaped only where they can, so that the source stays readable.
_SPECIAL = re.compile(
    r"""
      [\\`*\[\]<|~] | (?<![^\W_])_ | _(?![^\W_]) | &(?=\#?\w+;) | @(?=\w) | \#(?!\ \w) | ^[-+=:>\#]
    | \$(?=.{0,200}\S\$(?!\d))    # mathematics, which a price never closes
    | (?<=\w):(?=//) | (?<=www)\.
    """,
    re.IGNORECASE | re.VERBOSE,
)
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?= |$)")


def link(text: str, url: str | None) -> str:
    if address := web_address(url):
        return f"[{escape(text)}]({quote(address, safe=':/?#&=%@+,;!$*~')})"
    return escape(text)


def escape(text: str) -> str:
    return _LIST_NUMBER.sub(r"\1\\\2", escape_part(printable(text)))


def escape_part(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", printable_part(text))
