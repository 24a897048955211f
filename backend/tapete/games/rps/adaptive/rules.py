"""Against the house that learns: the same rules, with a memory behind its throws."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, sqrt
from random import Random

from tapete.engine.frozen import replace
from tapete.engine.offers import Offer
from tapete.engine.rules import Luck
from tapete.engine.steps import Step
from tapete.games.rps.actions import RpsAction, Throw
from tapete.games.rps.adaptive.memory import WINDOW, Memory, round_code, throws_of
from tapete.games.rps.adaptive.purse import can_stake, place_stake, settle_stake
from tapete.games.rps.against_house import PLAYER, AgainstHouse
from tapete.games.rps.choices import BEATER, CHOICES, NET, Choice, judge
from tapete.games.rps.coach import RpsAdvice, advise
from tapete.games.rps.commitment import OpenedCommitment
from tapete.games.rps.rules import THROWS
from tapete.games.rps.state import Match
from tapete.games.rps.view import RpsView

MEMORY_NAME = "rps"

_TEMPERATURE = 0.005  # Throws whose expected gains differ by about this much are mixed.
_OPENING_SAMPLE = 30


@dataclass(frozen=True)
class Sealed:
    commitment: str


@dataclass(frozen=True)
class Played:
    player: Choice
    house: OpenedCommitment


class AgainstAdaptive(AgainstHouse):
    @property
    def _ranked(self) -> bool:
        return self.plan.board is not None

    def house_action(self, view: RpsView, offers: Sequence[Offer], luck: Luck) -> RpsAction:
        memory = Memory.load(luck.memory)
        if not memory.rounds or (self._ranked and not can_stake(memory)):
            return super().house_action(view, offers, luck)
        if not view.history:
            return THROWS[_opening(memory.rounds, luck.random)]
        return THROWS[_answer(memory.forecast, luck.random)]

    def apply(self, state: Match, seat: int, action: RpsAction) -> Step[Match]:
        step = super().apply(state, seat, action)
        if seat != PLAYER:
            return step
        assert isinstance(action, Throw)
        assert step.state.opened
        return replace(step, memo=Played(action.choice, step.state.opened))

    def apply_draw(self, state: Match, drawn: str) -> Step[Match]:
        step = super().apply_draw(state, drawn)
        assert step.state.commitment
        return replace(step, memo=Sealed(step.state.commitment)) if self._ranked else step

    def remember(self, memory: bytes | None, memo: Sealed | Played) -> bytes:
        known = Memory.load(memory)
        if isinstance(memo, Sealed):
            return place_stake(known, memo.commitment).dump()
        if self._ranked:
            known = settle_stake(known, memo.house.commitment, NET[judge(memo.house.choice, memo.player)])
        return learn(known, memo.player, memo.house.choice).dump()

    def advice(self, view: RpsView, offers: Sequence[Offer]) -> RpsAdvice:
        return advise(view.history, house_learns=True)


def learn(memory: Memory, player: Choice, house: Choice) -> Memory:
    from tapete.games.rps.adaptive.forecast import advance  # NumPy would slow the server's start.

    rounds = memory.rounds[1 - WINDOW :] + bytes((round_code(player, house),))
    weights, forecast = advance(memory.weights, rounds)
    return replace(memory, rounds=rounds, weights=weights, forecast=forecast)


def _opening(rounds: bytes, random: Random) -> Choice:
    """Beat one of the player's recent throws, picked afresh.

    Game sessions opened together would all get the same answer from the forecast, and playing one would
    give away the rest.
    """
    player, _ = throws_of(random.choice(rounds[-_OPENING_SAMPLE:]))
    return BEATER[player]


def _answer(forecast: complex, random: Random) -> Choice:
    across, up = forecast.real, forecast.imag / sqrt(3)
    gains = (-2 * up, across + up, up - across)  # The chance of a win less that of a loss, by throw.
    best = max(gains)
    return random.choices(CHOICES, [exp((gain - best) / _TEMPERATURE) for gain in gains])[0]
