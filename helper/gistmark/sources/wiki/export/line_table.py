"""The texts of an export as line numbers, with each distinct line stored once."""

from array import array

from gistmark import limits

# A search by halves stops here, and lines are looked up from there on. It is about the length of a short line.
_CLOSE_ENOUGH = 64


class LineTable:
    def __init__(self, subject: str) -> None:
        self._subject = subject
        self._numbers: dict[bytes, int] = {}
        self._size = 0
        self._lines_read = 0
        self._last = b""
        self._last_numbers = array("I", [0])

    def take_lines(self) -> list[str]:
        """Every line by its number. The table gives each up as it is decoded, so that none is held twice."""
        return [self._numbers.popitem()[0].decode() for _ in range(len(self._numbers))][::-1]

    def add(self, text: bytes) -> "array[int]":
        """A revision repeats nearly all of the one before, so only the lines between the changes are looked up."""
        if b"\r" in text:  # Early revisions hold carriage returns, and the API's texts are split on them too.
            text = text.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
        last, last_numbers = self._last, self._last_numbers
        start, end = _changed_lines(last, text)
        changed = text[start:end].split(b"\n")
        replaced = last.count(b"\n", start, end - len(text) + len(last)) + 1
        if start < len(text) - end:  # Count on the shorter side.
            before = text.count(b"\n", 0, start)
        else:
            before = len(last_numbers) - replaced - text.count(b"\n", end)
        numbers = last_numbers[:]
        numbers[before : before + replaced] = array("I", self._numbered(changed))
        self._last, self._last_numbers = text, numbers
        self._lines_read += len(numbers)
        limits.HISTORY_LINES.check(self._lines_read, self._subject)
        limits.DISTINCT_TEXT.check(self._size, self._subject)
        return numbers

    def _numbered(self, lines: list[bytes]) -> list[int]:
        numbers = self._numbers
        for line in lines:
            if line not in numbers:
                numbers[line] = len(numbers)
                self._size += len(line)
        return list(map(numbers.__getitem__, lines))


def _changed_lines(old: bytes, new: bytes) -> tuple[int, int]:
    """A span of whole lines in `new`, outside which it equals the start and the end of `old`."""
    shared, view = min(len(old), len(new)), memoryview(new)
    head, most = 0, shared
    while most - head > _CLOSE_ENOUGH:
        middle = (head + most) // 2
        head, most = (middle, most) if old.startswith(view[head:middle], head) else (head, middle)
    start = new.rfind(b"\n", 0, head) + 1
    tail, most = 0, shared - start
    while most - tail > _CLOSE_ENOUGH:
        middle = (tail + most) // 2
        same = old.startswith(view[len(new) - middle : len(new) - tail], len(old) - middle)
        tail, most = (middle, most) if same else (tail, middle)
    end = new.find(b"\n", len(new) - tail)
    return start, len(new) if end < 0 else end
