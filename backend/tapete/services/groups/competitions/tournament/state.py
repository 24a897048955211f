"""A tournament's own state, and what follows from it alone."""

from dataclasses import dataclass, field
from typing import Any, Literal

from tapete.engine.shapes import Shape
from tapete.engine.tournaments import Tournaments
from tapete.services.groups.competitions.state import Competition
from tapete.services.scoring.places import usual_payouts

MoveReason = Literal["balance", "table_broken", "final_table"]


@dataclass(frozen=True)
class TableMove:
    """Why a player was last moved, by table number."""

    reason: MoveReason
    from_table: int
    to_table: int


@dataclass(frozen=True)
class Exit:
    """The later `wave` places higher, then the larger stack as the round began. A leaver's is 0."""

    wave: int
    stack: int


@dataclass
class Contender:
    """An entrant's part in the play. They have the same number."""

    chips: int  # As their last round ended.
    table: int | None = None  # Where they belong, whether or not they have got there.
    exit: Exit | None = None
    rebuys: int = 0
    away: bool = False
    moved: TableMove | None = None


@dataclass
class Pace:
    """How far one table's play has been taken in."""

    round: int = 0
    ready_at: float = 0  # When its rest is over, in seconds of play.


@dataclass
class TournamentPlay:
    contenders: list[Contender] = field(default_factory=list)
    paces: dict[str, Pace] = field(default_factory=dict)  # By game session.
    level: int = 1
    on_break: bool = False  # The break comes before `level`.
    level_began: float = 0  # Or the break did, in seconds of play.
    waves: int = 0
    shared_wave: int | None = None  # Of a round that every table was dealt in step, until all have ended it.
    last_call: float | None = None  # Until when a decided tournament waits for a rebuy, in seconds of play.

    @property
    def still_in(self) -> list[int]:
        return [number for number, contender in enumerate(self.contenders) if contender.exit is None]

    def next_wave(self) -> int:
        self.waves += 1
        return self.waves


# A change to any class above adds its upgrade here.
PLAY = Shape("tournament", TournamentPlay, upgrades=[])


def game_part(competition: Competition) -> Tournaments[Any]:
    assert competition.game.tournaments
    return competition.game.tournaments


def payouts_of(competition: Competition) -> list[float]:
    settings = competition.settings
    if settings.payouts is not None:
        return list(settings.payouts)
    return usual_payouts(max(len(competition.roster.entrants), settings.fill_to))


def period_seconds(competition: Competition) -> int:
    """The length of the level or the break that is running."""
    settings = competition.settings
    return int(settings.break_seconds if competition.play.on_break else settings.level_seconds)


def break_follows(competition: Competition) -> bool:
    every, play = competition.settings.break_every, competition.play
    return bool(every and not play.on_break and play.level % every == 0)


def is_open(competition: Competition, levels: int) -> bool:
    """Whether the first `levels` are still being played."""
    running = competition.status == "playing" and not competition.roster.ending
    return running and competition.play.level <= levels


def rebuys_left(competition: Competition, number: int) -> int:
    settings, entrant = competition.settings, competition.roster.entrants[number]
    if entrant.gone or entrant.kind == "house" or not is_open(competition, settings.rebuy_levels):
        return 0
    return int(settings.rebuys - competition.play.contenders[number].rebuys)


def hand_for_hand(competition: Competition) -> bool:
    """The next one out is the last to get no points."""
    paid = sum(points > 0 for points in payouts_of(competition))
    return len(competition.roster.slots) > 1 and len(competition.play.still_in) == paid + 1
