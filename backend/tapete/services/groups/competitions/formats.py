"""What a format of competition writes. Entries, orders, storage, pauses and outages are the core's."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from tapete.engine.game import Game
from tapete.engine.shapes import Shape
from tapete.services.groups.competitions.change import CompetitionChange
from tapete.services.groups.competitions.state import Competition, Entrant, Slot
from tapete.services.tables.table import Table


@dataclass(frozen=True)
class Result:
    """How an entrant stands. None is what does not apply or is not yet known."""

    entrant: int
    place: int | None = None
    chips: int | None = None
    score: float | None = None
    out: bool = False  # Beaten, as opposed to gone.
    low: float | None = None  # The 95% interval of a score that owes something to luck.
    high: float | None = None


class Format(ABC):
    """Every method is pure, but for the changes that it makes to the `CompetitionChange` that it is given."""

    id: str
    max_entrants: int
    play_shape: Shape[Any]  # Of `Competition.play`. Its class makes the opening state with no arguments.
    waits_for_entrants = False  # It keeps `Entrant.seen_at`, and heeds `Roster.closes_at`.
    scores_are_points = False  # For a club's standings, which otherwise give points by place.
    revisable = False  # Removing an entrant changes its results, even once they have left or it is over.

    @abstractmethod
    def suits(self, game: Game[Any]) -> bool: ...

    @abstractmethod
    def settings_shape(self, game: Game[Any]) -> Shape[Any]:
        """Of a Pydantic model."""

    @abstractmethod
    def settings(self, game: Game[Any], asked: Mapping[str, Any]) -> Any:
        """With the defaults filled in. Raises `Malformed`."""

    @abstractmethod
    def table_settings(self, competition: Competition) -> Mapping[str, Any]: ...

    def field_size(self, competition: Competition) -> int:
        """How many would play if it began now."""
        return sum(not entrant.pending for entrant in competition.roster.entrants)

    def needs_approval(self, competition: Competition) -> bool:
        return False

    @abstractmethod
    def start(self, change: CompetitionChange) -> None: ...

    @abstractmethod
    def advance(self, change: CompetitionChange) -> None:
        """Take in what has happened at the tables, give them orders, and in the end call `change.end`.

        From then on it must close every table. It is called again after each order, round and departure.
        """

    def lose_table(self, change: CompetitionChange, slot: Slot) -> None:
        """It is broken, or no longer stored."""
        change.end("table_lost")
        change.retire(slot)

    def keep_time(self, change: CompetitionChange) -> None:  # noqa: B027 Only some formats go by the clock.
        """Catch up with `change.elapsed`. It is called before any edit while play is on."""

    def takes_late_entries(self, competition: Competition) -> bool:
        return False

    def enter_late(self, change: CompetitionChange, entrant: Entrant) -> None:  # noqa: B027 Only some formats take any.
        pass

    @abstractmethod
    def results(self, competition: Competition) -> list[Result]:
        """One for each entrant, best first."""

    @abstractmethod
    def summary(self, competition: Competition) -> object:
        """The dataclass that replies show under the format's `id`."""

    def own_summary(self, competition: Competition, entrant: Entrant) -> Mapping[str, Any]:
        """More fields for the `you` of a reply."""
        return {}

    def faults(
        self, competition: Competition, tables: Mapping[str, Table], rounds: Mapping[str, int]
    ) -> Iterator[str]:
        """For `tapete check`, given its tables and how many rounds each has stored."""
        return iter(())
