"""Limits on input, each set above real use."""

from typing import NamedTuple

from gistmark.errors import GistmarkError

MIB = 2**20


class Limit(NamedTuple):
    most: int
    unit: str

    def check(self, amount: int, subject: str) -> None:
        """Refuse `subject` ("The thread", a file's name) when it holds more than the limit."""
        if amount > self.most:
            raise GistmarkError("too-large", f"{subject} is past the limit of {self.most:,} {self.unit}.")


COMMENTS = Limit(200_000, "comments")
THREAD_TEXT = Limit(32_000_000, "characters in all the comments of a thread")
THREAD_WORDS = Limit(8_000_000, "words in all the comments of a thread")
VOCABULARY = Limit(3_000_000, "characters in the distinct words of a thread")
EXACT_COMMENTS = Limit(20_000, "comments for the paper's methods; the method auto takes more")
COMMENT_LENGTH = Limit(100_000, "characters in one comment")
THREAD_PAGES = Limit(200, "further pages of a thread at a time")
COLUMNS = Limit(2_000, "columns")
COMMENT_FILE_SIZE = Limit(128 * MIB, "bytes in a comment file")
WORKBOOK_SIZE = Limit(256 * MIB, "unpacked bytes in a workbook")
CELLS = Limit(4_000_000, "cells or values in a comment file")
KEY_PATHS = Limit(32_000_000, "characters in the distinct paths of nested JSON keys")
MARKUP_SIZE = Limit(32 * MIB, "characters of markup")
MARKUP_DEPTH = Limit(1_000, "levels of nested elements")
MARKUP_ELEMENTS = Limit(500_000, "elements")
REVISIONS = Limit(200_000, "revisions")
REVISION_SIZE = Limit(8 * MIB, "characters in one revision")
EXPORT_SIZE = Limit(32 * 1024 * MIB, "unpacked bytes in a history export")
DISTINCT_TEXT = Limit(256 * MIB, "characters of distinct lines in a history")
HISTORY_LINES = Limit(60_000_000, "lines in all the revisions of a history")
HISTORY_MEMORY = Limit(1_800 * MIB, "bytes of memory that analysing a history is estimated to need")
RENDERED_TEXT = Limit(4 * MIB, "characters of rendered text")
PHRASE_LENGTH = Limit(1_000, "characters in a phrase to find")
MESSAGE_SIZE = Limit(64 * MIB, "bytes in one message")
