"""The texts of an export as line numbers, with each distinct line stored once."""

from array import array

from gistmark import limits
from gistmark.sources.wiki.export.repeated_lines import ParsedText


class _Numbers(dict[bytes, int]):
    """Gives each new line the next number."""

    size = 0

    def __missing__(self, line: bytes) -> int:
        self.size += len(line)
        number = self[line] = len(self)
        return number


class LineTable:
    def __init__(self, subject: str) -> None:
        self._subject = subject
        self._numbers = _Numbers()
        self._lines_read = 0
        self._last_lines: list[bytes] = []
        self._last_numbers = array("I")

    def take_lines(self) -> list[str]:
        """Every line by its number. The table gives each up as it is decoded, so that none is held twice."""
        return [self._numbers.popitem()[0].decode() for _ in range(len(self._numbers))][::-1]

    def add(self, text: ParsedText) -> "array[int]":
        """Only the lines between the changes are looked up, where a text repeats the last that was added."""
        lines, last = text.lines, self._last_numbers
        before, after = (text.before, text.after) if text.earlier is self._last_lines else (0, 0)
        changed = array("I", list(map(self._numbers.__getitem__, lines[before : len(lines) - after])))
        numbers = last[:before] + changed + last[len(last) - after :]
        self._last_lines, self._last_numbers = lines, numbers
        self._lines_read += len(numbers)
        limits.HISTORY_LINES.check(self._lines_read, self._subject)
        limits.DISTINCT_TEXT.check(self._numbers.size, self._subject)
        return numbers
