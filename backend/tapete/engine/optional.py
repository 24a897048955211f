"""The parts of `Rules` that only some games need. Each has defaults, so a game skips those that it lacks."""

from collections.abc import Mapping, Sequence
from typing import Any, Generic, TypeVar

from tapete.engine.chance import Luck
from tapete.engine.offers import Action, Offer
from tapete.engine.refusals import NotNow
from tapete.engine.steps import StateT, Step

ActionT = TypeVar("ActionT", bound=Action)
ViewT = TypeVar("ViewT")


class Company(Generic[StateT]):
    """For a game whose state follows who comes and goes, or whose table deals by itself."""

    def sit(self, state: StateT, seat: int, house: bool) -> Step[StateT]:
        """Someone takes an empty seat, perhaps mid-round. They must not see its last holder's secrets."""
        return Step(state)

    def require_entry(self, state: StateT) -> None:
        """Refuse if the table takes nobody else, even when a seat comes free."""

    def vacate(self, state: StateT, seat: int) -> Step[StateT]:
        """A seat that is not `in_round` is given up while the table plays on. Its `chips` are cashed out."""
        return Step(state)

    def keeps_seat(self, state: StateT, seat: int) -> bool:
        """Whether a leaver's seat waits for them, though it is not `in_round`."""
        return False

    def stop_round(self, state: StateT, by_host: bool) -> Step[StateT]:
        """With `Plan.race`: the round's clock has run out, or the host has cut it short."""
        return Step(state)

    def leaving_decides(self, state: StateT, seat: int) -> bool:
        """Whether its going would settle a match. If the host removes such a seat, `close` comes at once."""
        return False

    def deal(self, state: StateT) -> Step[StateT]:
        """The host has started the table, or an `Interval` has run out."""
        return Step(state)

    def close(self, state: StateT) -> Step[StateT]:
        """The game session ends, with no seat `in_round`. The view stays on show."""
        return Step(state)

    def side_actions(self, state: StateT, seat: int) -> Sequence[Offer]:
        """What the seat may do without it being a turn, such as sitting out. `apply` plays these too."""
        return ()

    def explain_refusal(self, state: StateT, seat: int, action: Action) -> None:
        """For an action that is not on offer: refuse it here, if there is a better reason than the turn."""


class Terms(Generic[StateT]):
    """For a game with `Plan.terms`: settings that can change while it is played, such as the blinds."""

    def change_terms(self, state: StateT, terms: Mapping[str, Any]) -> Step[StateT]:
        """Keep these settings in the state, to hold from the next round. It may come in the middle of one."""
        return Step(state)

    def require_playable(self, state: StateT, terms: Mapping[str, Any]) -> None:
        """Refuse a host's terms that are valid as settings, but cannot apply as the table stands."""


class Chips(Generic[StateT]):
    """For a game that is played for chips. Its steps report them as `buy_ins`."""

    def chips(self, state: StateT, seat: int) -> int | None:
        """The stack behind, or None in a game without chips."""
        return None

    def staked(self, state: StateT, seat: int) -> int:
        """Chips that have left the seat's stack in the round in play."""
        return 0

    def sit_with_chips(self, state: StateT, seat: int, chips: int) -> Step[StateT]:
        """As `sit`, for a player who brings this many chips in place of the table's usual buy-in."""
        raise NotNow("At this game a player cannot choose a buy-in.")


class HouseBots(Generic[ActionT, ViewT]):
    """For a game with `Plan.house_bots`."""

    def house_action(self, view: ViewT, offers: Sequence[Offer], luck: Luck) -> ActionT:
        """A house bot's move, within a fixed budget of work."""
        raise NotNow("This game has no house bots.")


class Coach(Generic[ViewT]):
    """For a game with `Plan.coached`."""

    def advice(self, view: ViewT, offers: Sequence[Offer]) -> Any:
        """The coach's answer, a dataclass. It runs in a worker process, so it may be slow."""
        raise NotNow("This game has no coach.", "no_advice")


class Remembering:
    """For a game with `Plan.memory`, which keeps something about each player between game sessions."""

    def remember(self, memory: bytes | None, memo: Any) -> bytes:
        """Fold a step's memo into a player's memory, which stays bounded in size."""
        return memory or b""
