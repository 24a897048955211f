"""What the server sends. Fields that a newer server adds are ignored, and kept in `Session.raw`."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from datetime import datetime
from typing import Any, Literal, TypeVar

Json = dict[str, Any]


@dataclass(frozen=True)
class Player:
    id: str
    name: str
    tag: str
    bot: bool


@dataclass(frozen=True)
class Seat:
    """`chips` is the stack behind, and None in a game without chips."""

    seat: int
    name: str
    kind: Literal["person", "bot", "house"]
    chips: int | None
    player_id: str | None
    leaving: bool


@dataclass(frozen=True)
class Result:
    """How a round went for the caller. `chips` is the net."""

    round: int
    outcome: Literal["won", "lost", "drawn"]
    chips: int
    detail: Json


@dataclass(frozen=True)
class Session:
    """A game session at one moment. `settings`, `view` and `events` are the game's own."""

    id: str
    game: str
    status: Literal["waiting", "playing", "finished"]
    version: int
    round: int
    ranked: bool
    coached: bool
    shared: bool
    invite_code: str | None
    invite_url: str | None
    seat: int | None
    turn: str | None
    deadline: datetime | None
    seats: list[Seat]
    settings: Json
    view: Json
    legal_actions: list[Json]
    side_actions: list[Json]
    events: list[Json]
    last_result: Result | None
    raw: Json = field(repr=False)

    @property
    def now(self) -> datetime:
        """The server's time as it answered, by which to measure `deadline`."""
        return datetime.fromisoformat(self.raw["now"])

    @property
    def title(self) -> str | None:
        return self.raw.get("title")

    @property
    def host_id(self) -> str | None:
        return self.raw.get("host_id")

    def offer(self, type: str) -> Json | None:
        """The legal or side action of this type, with the domains of its parameters, if it is on offer."""
        return next((each for each in self.legal_actions + self.side_actions if each["type"] == type), None)


Model = TypeVar("Model", Player, Seat, Result, Session)


_FIELDS = {model: [each.name for each in fields(model)] for model in (Player, Seat, Result, Session)}


def parse(model: type[Model], sent: Mapping[str, Any]) -> Model:
    """Past the constructor, which sets each frozen field through a call of its own."""
    made = object.__new__(model)
    object.__setattr__(made, "__dict__", {name: sent[name] for name in _FIELDS[model]})
    return made


def parse_session(sent: Json) -> Session:
    typed = {
        "deadline": sent["deadline"] and datetime.fromisoformat(sent["deadline"]),
        "seats": [parse(Seat, seat) for seat in sent["seats"]],
        "last_result": sent["last_result"] and parse(Result, sent["last_result"]),
        "raw": sent,
    }
    return parse(Session, sent | typed)
