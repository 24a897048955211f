"""The protocol of a table's rules. The play service knows a game through this and `Game` alone."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

from tapete.engine.offers import Action, Offer
from tapete.engine.refusals import NotNow
from tapete.engine.steps import StateT, Step
from tapete.engine.waits import Wait

ActionT = TypeVar("ActionT", bound=Action)
ViewT = TypeVar("ViewT")


@dataclass(frozen=True)
class Plan:
    """The kind of table that some settings ask for."""

    seats: int = 1
    house_bots: int = 0  # They take the last seats.
    host_starts: bool = False  # Otherwise a shared table starts when it is full.
    turn_seconds: int | None = None
    board: str | None = None  # The leaderboard that its rounds count on; None is unranked.
    coached: bool = False  # The coach sits in, so pages offer its advice. Never ranked or shared.
    memory: str | None = None  # Names the player's memory that a solo table reads and writes.
    once: str | None = None  # A player gets one game session under this name; asking again resumes it.
    secret_until: str | None = None  # The UTC date from which its rounds may be shared by link.

    @property
    def shared(self) -> bool:
        return self.seats - self.house_bots > 1


@dataclass(frozen=True)
class Luck:
    """All that a draw or a house bot may use beside the state or the view."""

    random: Random
    memory: bytes | None = None  # See `Plan.memory`. None until something is remembered.
    server_key: bytes = b""  # Random, stored once for each database.


class Rules(ABC, Generic[StateT, ActionT, ViewT]):
    """One game under fixed settings.

    A state covers the whole game session, stays bounded in size, and is a frozen dataclass that survives
    JSON. Every method is pure; only `draw` and `house_action` use chance, and their answers are recorded.
    """

    plan: Plan

    @abstractmethod
    def opening(self) -> StateT:
        """The table before anyone sits."""

    @abstractmethod
    def waits_for(self, state: StateT) -> Wait:
        """Not asked until the table has started."""

    @abstractmethod
    def legal_actions(self, state: StateT, seat: int) -> Sequence[Offer]:
        """What the seat has to decide between; empty when there is nothing."""

    @abstractmethod
    def apply(self, state: StateT, seat: int, action: ActionT) -> Step[StateT]:
        """Play an action that has been checked against the offers."""

    @abstractmethod
    def draw(self, state: StateT, luck: Luck) -> Any:
        """Answer a `Draw` with plain JSON that needs no generator or word list to be understood."""

    @abstractmethod
    def apply_draw(self, state: StateT, drawn: Any) -> Step[StateT]: ...

    @abstractmethod
    def view(self, state: StateT, seat: int | None) -> ViewT:
        """What a seat, or with None a spectator, sees: a dataclass built up from named fields."""

    @abstractmethod
    def in_round(self, state: StateT, seat: int) -> bool:
        """Whether the seat has a round to settle before it can leave."""

    @abstractmethod
    def forfeit_action(self, state: StateT, seat: int) -> ActionT:
        """The move made for a seat that is `in_round`, is waited for, and has walked away."""

    def time_out(self, state: StateT, seat: int) -> Step[StateT]:
        return self.apply(state, seat, self.forfeit_action(state, seat))

    def side_actions(self, state: StateT, seat: int) -> Sequence[Offer]:
        """What the seat may do without it being a turn, such as sitting out. `apply` plays these too."""
        return ()

    def sit(self, state: StateT, seat: int, house: bool) -> Step[StateT]:
        """Someone takes an empty seat, perhaps mid-round. They must not see its last holder's secrets."""
        return Step(state)

    def vacate(self, state: StateT, seat: int) -> Step[StateT]:
        """A seat that is not `in_round` is given up while the table plays on. Its `chips` are cashed out."""
        return Step(state)

    def deal(self, state: StateT) -> Step[StateT]:
        """The host has started the table, or an `Interval` has run out."""
        return Step(state)

    def close(self, state: StateT) -> Step[StateT]:
        """The game session ends, with no seat `in_round`. The view stays on show."""
        return Step(state)

    def chips(self, state: StateT, seat: int) -> int | None:
        """The stack behind, or None in a game without chips."""
        return None

    def staked(self, state: StateT, seat: int) -> int:
        """Chips that have left the seat's stack in the round in play."""
        return 0

    def house_action(self, view: ViewT, offers: Sequence[Offer], luck: Luck) -> ActionT:
        """A house bot's move, within a fixed budget of work. Games that seat none leave this as it is."""
        raise NotNow("This game has no house bots.")

    def advice(self, view: ViewT, offers: Sequence[Offer]) -> Any:
        """The coach's answer, a dataclass. It runs in a worker process, so it may be slow."""
        raise NotNow("This game has no coach.", "no_advice")

    def remember(self, memory: bytes | None, memo: Any) -> bytes:
        """Fold a `Step.memo` into the player's memory, which stays bounded in size."""
        return memory or b""
