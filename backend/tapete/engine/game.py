"""A game's entry in the registry: its types, its leaderboards, and how settings become rules."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date
from functools import cache
from typing import Annotated, Any, ClassVar, Generic, Literal, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, model_validator

from tapete.engine.leagues import Leagues
from tapete.engine.offers import Action
from tapete.engine.rules import Rules
from tapete.engine.shapes import Upgrades
from tapete.engine.steps import SeatResult
from tapete.engine.tournaments import Tournaments

MAX_CHIPS = 10**9


class GameSettings(BaseModel):
    """What every game can be asked for."""

    model_config = ConfigDict(frozen=True, extra="forbid", strict=True)

    secret: ClassVar[frozenset[str]] = frozenset({"seed"})  # Echoed only to whoever chose them.

    practice: bool = Field(default=False, description="Unranked, with advice.")
    seed: int | None = Field(
        default=None,
        ge=0,
        lt=2**53,
        description="Repeatable deals, in a solo practice game. It counts in no statistics.",
    )

    @model_validator(mode="after")
    def _seed_is_for_practice(self) -> Self:
        if self.seed is not None and not self.practice:
            raise ValueError("a seed needs practice: true")
        return self


SettingsT = TypeVar("SettingsT", bound=GameSettings)


@dataclass(frozen=True)
class Ranking:
    """How a game's leaderboards order players: by the lower confidence bound of `score` over `trials`."""

    metric: str  # The rate's public name.
    kind: Literal["share", "mean"]  # A share lies from 0 to 1. A mean has one trial a round.
    established: int  # Rounds below which a row is provisional.
    boards: tuple[str, ...] = ("default",)
    spread: float = 1  # For a mean, a typical round's standard deviation: it marks short records down.
    scale: float = 1  # The rate is shown times this.
    has_chips: bool = False
    chip_spread: float | None = None  # As `spread`, for a round's net chips, if it is another.
    # What a seat's open round counts as, given the state. It is public, so it must tell no secret.
    if_lost: Callable[[Any, int], SeatResult] | None = None
    counts_as: Callable[[SeatResult], SeatResult] | None = None  # If a board takes a result for less.

    def on_board(self, result: SeatResult) -> SeatResult:
        return self.counts_as(result) if self.counts_as else result


@dataclass(frozen=True)
class Occasion:
    """What is known, beside the settings, about how a game session came to be. It never changes."""

    today: date  # The UTC date on which it was made.
    challenge: bool = False  # Opened from a challenge link: everyone gets the same rounds, with no advice.
    study: Any = None  # The result of `Game.study`.
    entries: Any = None  # The result of `Game.read_list`, as it was on the day the list was typed.
    competition: str | None = None  # The format of the competition whose table it is.


class Game(ABC, Generic[SettingsT]):
    id: str
    rules_version: int
    settings_type: type[SettingsT]
    state_type: Any
    view_type: Any
    action_type: Any  # A union of `Action` classes.
    event_type: Any  # A union of `Event` classes.
    advice_type: Any = None
    draw_type: Any = Any  # Where `Rules.draw` gives objects, their type.
    upgrades = Upgrades()  # How what it stored in earlier releases is read.
    ranking: Ranking
    presets: Mapping[str, Mapping[str, Any]] = {}  # Named settings.
    has_start = False  # Whether any of its tables are started by their host, with the action `start`.
    has_challenges = False  # Whether its rules heed `Occasion.challenge`.
    challenge_options: tuple[str, ...] = ()  # Settings that a challenge's maker may change for later tries.
    list_setting: str | None = None  # A secret setting that may hold a typed list, which is stored apart.
    list_type: Any = None  # The dataclass that `read_list` gives.
    tournaments: Tournaments[Any] | None = None  # For a game that can be played over many tables.
    leagues: Leagues[Any] | None = None  # For a game that two can play on equal terms.

    @abstractmethod
    def rules(self, settings: SettingsT, occasion: Occasion) -> Rules[Any, Any, Any]:
        """Raises `Malformed` if the settings cannot be played."""

    def warm_up(self) -> None:
        """Load what would hold up a first move. It runs in a thread before the game's first table."""

    def figures(self, counts: Mapping[str, float], peaks: Mapping[str, float]) -> Mapping[str, Any]:
        """The game's own statistics, from the totals of its results. Absent totals are zero."""
        return {}

    def study_name(self, settings: SettingsT) -> str | None:
        """Names slow work that tables with these settings share, such as a strategy table."""
        return None

    def study(self, name: str) -> Any:
        """Do that work, giving plain JSON. It runs in a worker process and is kept in the database."""
        return None

    @staticmethod
    def read_list(settings: Any) -> Any:
        """What is understood of the `list_setting`. It runs once, perhaps in a worker process."""
        return None

    @property
    def states(self) -> TypeAdapter[Any]:
        return _adapters(self.state_type, self.action_type)[0]

    @property
    def actions(self) -> TypeAdapter[Action]:
        return _adapters(self.state_type, self.action_type)[1]


@cache  # Kept off the instance, which is sent to worker processes.
def _adapters(state_type: Any, action_type: Any) -> tuple[TypeAdapter[Any], TypeAdapter[Action]]:
    return TypeAdapter(state_type), TypeAdapter(Annotated[action_type, Field(discriminator="type")])
