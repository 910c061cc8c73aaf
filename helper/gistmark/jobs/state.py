"""What a process keeps from one job to the next, such as its last analyses."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")


class Kept(NamedTuple):
    """As an argument of `Context.compute`, this stands for the worker's own object of the class."""

    kind: type


class State:
    """One object of each class, made on first use. Each worker has a State, and so has each browser connection."""

    def __init__(self) -> None:
        self._objects: dict[type, Any] = {}

    def get(self, kind: type[T]) -> T:
        if kind not in self._objects:
            self._objects[kind] = kind()
        kept: T = self._objects[kind]
        return kept

    def call(self, work: Callable[..., T], arguments: Iterable[object]) -> T:
        return work(*(self.get(given.kind) if isinstance(given, Kept) else given for given in arguments))
