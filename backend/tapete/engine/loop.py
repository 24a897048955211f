"""The one loop that answers draws and house bots. It needs no database, clock or services."""

from collections.abc import Collection, Mapping
from random import Random
from typing import Any, Literal

from tapete.engine.chance import Luck
from tapete.engine.offers import Action
from tapete.engine.rules import Rules
from tapete.engine.steps import Step
from tapete.engine.waits import Decision, Draw, Wait

MAX_STEPS = 5000  # Far beyond any round, so that faulty rules fail instead of spinning.

StepKind = Literal["action", "time_out", "draw", "deal", "sit", "buy_in", "vacate", "terms", "stop", "close"]


def take_step(
    rules: Rules[Any, Any, Any], state: Any, kind: StepKind, seat: Any, given: Any = None
) -> Step[Any]:
    """Play one step, new or recorded. `given` is the action, what was drawn, `house`, chips or terms."""
    match kind:
        case "action":
            return rules.apply(state, seat, given)
        case "draw":
            return rules.apply_draw(state, given)
        case "deal":
            return rules.deal(state)
        case "time_out":
            return rules.time_out(state, seat)
        case "sit":
            return rules.sit(state, seat, given)
        case "buy_in":
            return rules.sit_with_chips(state, seat, given)
        case "vacate":
            return rules.vacate(state, seat)
        case "terms":
            return rules.change_terms(state, given)
        case "stop":
            return rules.stop_round(state, given)
        case "close":
            return rules.close(state)


class Loop:
    """A game in play. Its caller seats players, gives their actions and deals; `play_on` does the rest.

    Actions are trusted: check them with `require_offered` first. Subclass it to `record` the steps.
    """

    def __init__(
        self, rules: Rules[Any, Any, Any], state: Any, random: Random, server_key: bytes = b""
    ) -> None:
        self.rules = rules
        self.state = state
        self.house: set[int] = set()
        self.memories: dict[int, bytes | None] = {}  # For each player's seat, if `Plan.memory` names one.
        self._random = random
        self._server_key = server_key
        self._luck: Luck | None = None  # Kept until a memory changes.

    def sit(self, seat: int, house: bool = False, memory: bytes | None = None) -> None:
        self._occupy(seat, house, memory)
        self._take("sit", seat, house)

    def sit_with_chips(self, seat: int, chips: int, memory: bytes | None = None) -> None:
        """Seat a player with a buy-in of their own, in place of the table's usual one."""
        self._occupy(seat, False, memory)
        self._take("buy_in", seat, chips)

    def vacate(self, seat: int) -> None:
        self._take("vacate", seat)
        self.house.discard(seat)
        self.memories.pop(seat, None)

    def act(self, seat: int, action: Action) -> None:
        self._take("action", seat, action)

    def forfeit(self, seat: int) -> None:
        self.act(seat, self.rules.forfeit_action(self.state, seat))

    def time_out(self, seat: int) -> None:
        self._take("time_out", seat)

    def deal(self) -> None:
        self._take("deal", None)

    def change_terms(self, terms: Mapping[str, Any]) -> None:
        """They hold from the next round."""
        self._take("terms", None, dict(terms))

    def stop_round(self, by_host: bool) -> None:
        self._take("stop", None, by_host)

    def close(self) -> None:
        self._take("close", None)

    def play_on(self, absent: Collection[int] = ()) -> Wait:
        """Take every step that needs no player, and say what is waited for. `absent` seats forfeit."""
        for _ in range(MAX_STEPS):
            wait = self.rules.waits_for(self.state)
            if isinstance(wait, Draw):
                self._take("draw", None, self.rules.draw(self.state, self.luck()))
            elif not (isinstance(wait, Decision) and self._decide(wait.seats, absent)):
                return wait
        raise RuntimeError(f"{type(self.rules).__name__} never came to rest")

    def luck(self) -> Luck:
        """For the next draw or house bot. A memory is private, so it steers only its owner's solo table."""
        if self._luck is None:
            solo = self.memories and not self.rules.plan.shared
            memory = self.memories[min(self.memories)] if solo else None
            self._luck = Luck(self._random, memory, self._server_key)
        return self._luck

    def record(self, kind: StepKind, seat: int | None, given: Any, step: Step[Any]) -> None:
        """Called for each step, while `state` is still the one before it."""

    def remember(self, seat: int, memo: Any) -> None:
        self.memories[seat] = self.rules.remember(self.memories[seat], memo)
        self._luck = None

    def _occupy(self, seat: int, house: bool, memory: bytes | None) -> None:
        if house:
            self.house.add(seat)
        elif self.rules.plan.memory:
            self.memories[seat] = memory
            self._luck = None

    def _decide(self, seats: tuple[int, ...], absent: Collection[int]) -> bool:
        rules, state = self.rules, self.state
        for seat in seats:
            if seat in absent and rules.in_round(state, seat):
                self.forfeit(seat)
                return True
            if seat in self.house:
                view, offers = rules.view(state, seat), rules.legal_actions(state, seat)
                self.act(seat, rules.house_action(view, offers, self.luck()))
                return True
        return False

    def _take(self, kind: StepKind, seat: int | None, given: Any = None) -> None:
        step = take_step(self.rules, self.state, kind, seat, given)
        self.record(kind, seat, given, step)
        self.state = step.state
        if step.memo is not None and self.memories:
            self.remember(min(self.memories), step.memo)
        for owner, memo in step.memos:
            if owner in self.memories:
                self.remember(owner, memo)
