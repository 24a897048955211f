"""Lists come a page at a time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from sqlalchemy import true
from sqlalchemy.orm import Mapped

from tapete.store.rows import Condition

ItemT = TypeVar("ItemT")
RowT = TypeVar("RowT")


@dataclass(frozen=True)
class Page(Generic[ItemT]):
    """Pass `next` as `cursor` for the following page. It is null on the last one."""

    items: list[ItemT]
    next: str | None = None


@dataclass(frozen=True)
class Window:
    """The page that is asked for. What a cursor counts is up to each list."""

    limit: int = 50
    cursor: int | None = None

    def before(self, number: Mapped[int]) -> Condition:
        """For a list that runs down a 32-bit column, which a cursor can outgrow."""
        return true() if self.cursor is None else number < min(self.cursor, 2**31 - 1)

    def cut(self, rows: Sequence[RowT], position: Callable[[RowT], int]) -> Page[RowT]:
        """`rows` were fetched with a limit one higher, to learn whether more follow."""
        kept = list(rows[: self.limit])
        return Page(kept, str(position(kept[-1])) if len(rows) > self.limit else None)

    def of(self, everything: Sequence[RowT]) -> Page[RowT]:
        """A page of a short list that is at hand whole."""
        start = self.cursor or 0
        return self.cut(everything[start : start + self.limit + 1], lambda _: start + self.limit)
