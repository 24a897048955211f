"""The protocol of a table's rules: all that every game writes. The rest is in `engine.optional`."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic

from tapete.engine.chance import Luck
from tapete.engine.offers import Offer
from tapete.engine.optional import ActionT, Chips, Coach, Company, HouseBots, Remembering, Terms, ViewT
from tapete.engine.steps import StateT, Step
from tapete.engine.waits import Wait

__all__ = ["ActionT", "Luck", "Plan", "Rules", "ViewT"]


@dataclass(frozen=True)
class Plan:
    """The kind of table that some settings ask for. The defaults make an unranked solo table."""

    seats: int = 1
    house_bots: int = 0  # They take the last seats.
    host_starts: bool = False  # Otherwise a shared table starts when it is full.
    turn_seconds: int | None = None
    board: str | None = None  # The leaderboard that its rounds count on; None is unranked.
    coached: bool = False  # The coach sits in, so pages offer its advice. Never ranked or shared.

    # Few games need these.
    memory: str | None = None  # Names the memory that is kept for the player in each seat.
    once: str | None = None  # A player gets one game session under this name; asking again resumes it.
    secret_until: str | None = None  # The UTC date from which its rounds may be shared by link.
    rounds: int | None = None  # The game session finishes after this many.

    # For a shared table.
    starts_with: int = 2  # The seats that must be taken before its host can start it.
    deal_seconds: float | None = None  # Replaces the seconds of every timed `Interval`.
    time_bank: int = 0  # Seconds that each seat may add to its clock when it asks.
    terms: tuple[str, ...] = ()  # The settings that `change_terms` takes. Any clock can change without it.
    returns_stacks: bool = False  # Whoever comes back gets the chips they left with, by `sit_with_chips`.
    for_places: bool = False  # Played for `PlaceEarned`, so a club counts its places and not its chips.
    chat: bool = True  # Whether the chat is on at first.
    # `turn_seconds` is one clock for the whole round, which ends by `stop_round`. An ending or a removal
    # does not wait for the round, and only the host renames a seat.
    race: bool = False

    @property
    def shared(self) -> bool:
        return self.seats - self.house_bots > 1


class Rules(
    Company[StateT],
    Terms[StateT],
    Chips[StateT],
    HouseBots[ActionT, ViewT],
    Coach[ViewT],
    Remembering,
    ABC,
    Generic[StateT, ActionT, ViewT],
):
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
        """The seat's clock has run out."""
        return self.apply(state, seat, self.forfeit_action(state, seat))
