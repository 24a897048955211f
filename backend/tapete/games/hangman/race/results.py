"""How a race went: a challenge's results, with points and places."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from tapete.games.hangman.letters import Language
from tapete.games.hangman.race.points import places_by_points
from tapete.games.hangman.results import (
    UNPLAYED,
    EntrantRecord,
    Sheet,
    WordRecord,
    entrant_record,
    results_table,
)

_HEADINGS = {"en": ("points", "place"), "es": ("puntos", "puesto")}


@dataclass(frozen=True)
class RacerRecord(EntrantRecord):
    """`id` is the player's, or empty once they are deleted. A removed racer is `struck`, with no place."""

    points: int
    place: int | None


@dataclass(frozen=True)
class RaceResults:
    """`words` are those that have ended. Entrants are best first, and `hardest` least often solved first."""

    words: tuple[str, ...]
    entrants: tuple[RacerRecord, ...]
    hardest: tuple[WordRecord, ...]


@dataclass(frozen=True)
class Standing:
    sheet: Sheet
    points: int
    place: int | None

    def record(self, words: Sequence[str], attempts: bool) -> RacerRecord:
        entrant = entrant_record(self.sheet, words, attempts)
        return RacerRecord(**vars(entrant), points=self.points, place=self.place)


class MarkBook:
    """Gathers the rounds of a race, a byte for each racer and word."""

    def __init__(self) -> None:
        self.words: list[str] = []
        self._misses: dict[str, bytearray] = defaultdict(bytearray)
        self._hints: Counter[str] = Counter()
        self._points: Counter[str] = Counter()

    def add(self, roster: Sequence[Mapping[str, Any]]) -> None:
        for each in roster:
            id, detail = each["player_id"], each["detail"]
            if each["outcome"] != "drawn":
                misses = self._misses[id]
                misses += UNPLAYED * (len(self.words) - len(misses)) + bytes([detail["misses"]])
                self._hints[id] += detail["hints"]
                self._points[id] += detail["points"]
        self.words.append(roster[0]["detail"]["word"])

    def standings(
        self, names: Mapping[str, str | None], removed: set[str], maker: str | None
    ) -> list[Standing]:
        """`maker` is whoever typed the words, and so counts in no average."""
        places = places_by_points(self._points[id] for id in names if id not in removed)
        return [
            Standing(
                Sheet(
                    name=names[id] or "",
                    given_name=names[id] or "",
                    id=id if names[id] else "",
                    misses=bytes(self._misses[id]),
                    hints=self._hints[id],
                    by_maker=id == maker,
                    struck=id in removed,
                    counted=id != maker and id not in removed,
                ),
                self._points[id],
                None if id in removed else places[self._points[id]],
            )
            for id in sorted(names, key=lambda id: (id in removed, -self._points[id]))
        ]


def race_table(
    words: Sequence[str], standings: Sequence[Standing], language: Language
) -> Iterator[list[str | int]]:
    """A challenge's columns, then points and place."""
    placed = [each for each in standings if each.place]
    rows = results_table(words, (each.sheet for each in placed), language)
    yield [*next(rows), *_HEADINGS[language]]
    for row, each in zip(rows, placed, strict=True):
        yield [*row, each.points, each.place or ""]
