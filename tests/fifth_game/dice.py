"""Dice, a toy game on 1.0.0's engine that uses all its optional parts. Roll, stake, and the best takes it."""

from dataclasses import dataclass, replace
from datetime import timedelta
from typing import ClassVar, Literal

from tapete.engine.game import Game, GameSettings, Ranking
from tapete.engine.offers import Action, Amounts, Options, find_offer, offer
from tapete.engine.refusals import Malformed
from tapete.engine.rules import Plan, Rules
from tapete.engine.steps import BuyIn, Event, Private, SeatResult, Step, outcome_of
from tapete.engine.waits import Decision, Draw, Interval, Over

STACK = 100


class DiceSettings(GameSettings):
    secret: ClassVar[frozenset[str]] = GameSettings.secret | {"loaded"}

    seats: int = 2
    bots: int = 1
    sides: int = 6
    daily: bool = False
    loaded: tuple[int, ...] = ()  # Seat 0's rolls in a challenge.


class Stake(Action):
    """Put chips on your die."""

    type: Literal["stake"] = "stake"
    chips: int


class Roll(Action):
    """Play another round."""

    type: Literal["roll"] = "roll"


class Wave(Action):
    """Greet the table."""

    type: Literal["wave"] = "wave"
    hand: str


@dataclass(frozen=True, kw_only=True)
class DiceEvent(Event):
    type: Literal["rolled", "waved", "dozed"]
    seat: int
    value: int = 0


@dataclass(frozen=True)
class Cup:
    seat: int
    stack: int
    die: int | None = None  # None when the seat is not in the round.
    stake: int | None = None


@dataclass(frozen=True)
class DiceState:
    phase: Literal["resting", "rolling", "staking", "closed"] = "resting"
    cups: tuple[Cup, ...] = ()
    rounds: int = 0
    remembered: int = 0


@dataclass(frozen=True)
class DiceView:
    phase: str
    die: int | None
    seats: tuple[int, ...]
    remembered: int
    average: float


@dataclass(frozen=True)
class DiceAdvice:
    chips: int


def _cup(state, seat):
    return next((cup for cup in state.cups if cup.seat == seat), None)


class DiceRules(Rules[DiceState, Action, DiceView]):
    def __init__(self, settings, occasion):
        self.settings, self.average = settings, occasion.study["average"]
        self.loaded = settings.loaded if occasion.challenge else ()
        shared = settings.seats - settings.bots > 1
        self.plan = Plan(
            settings.seats,
            settings.bots,
            host_starts=shared,
            turn_seconds=20 if shared else None,
            board="default" if settings == DiceSettings() else None,
            coached=settings.practice and not shared,
            memory=None if shared else "dice",
            once=f"dice/{occasion.today}" if settings.daily else None,
            secret_until=str(occasion.today + timedelta(1)) if settings.daily else None,
        )

    def opening(self):
        return DiceState()

    def waits_for(self, state):
        if state.phase == "rolling":
            return Draw()
        if state.phase == "staking":
            return Decision(tuple(cup.seat for cup in state.cups if cup.die and cup.stake is None))
        if self.loaded and state.rounds == len(self.loaded):
            return Over()
        return Interval(5 if self.plan.shared else None)

    def legal_actions(self, state, seat):
        if state.phase == "resting":
            return [] if self.plan.shared else [offer("roll")]
        cup = _cup(state, seat)
        waited_for = state.phase == "staking" and cup.die and cup.stake is None
        return [offer("stake", chips=Amounts(0, min(3, cup.stack)))] if waited_for else []

    def side_actions(self, state, seat):
        return [offer("wave", hand=Options(("left", "right")))]

    def apply(self, state, seat, action):
        if isinstance(action, Wave):
            return Step(state, (DiceEvent(type="waved", seat=seat),))
        if isinstance(action, Roll):
            return self.deal(state)
        cups = tuple(
            replace(cup, stack=cup.stack - action.chips, stake=action.chips) if cup.seat == seat else cup
            for cup in state.cups
        )
        state = replace(state, cups=cups)
        return Step(state) if self.waits_for(state).seats else self._settle(state)

    def _settle(self, state):
        playing = [cup for cup in state.cups if cup.die]
        winner, pot = max(playing, key=lambda cup: cup.die), sum(cup.stake for cup in playing)
        nets = {cup.seat: pot * (cup is winner) - cup.stake for cup in playing}
        results = tuple(
            SeatResult(seat, outcome_of(net), net, net, 1, {"pips": die}, {"best": die}, {"die": die})
            for (seat, net), die in zip(nets.items(), (cup.die for cup in playing), strict=True)
        )
        cups = tuple(Cup(cup.seat, cup.stack + pot * (cup is winner)) for cup in state.cups)
        return Step(DiceState("resting", cups, state.rounds + 1, state.remembered), results=results, memo=1)

    def deal(self, state):
        return Step(replace(state, phase="rolling"), starts_round=True)

    def draw(self, state, luck):
        dice = [luck.random.randint(1, self.settings.sides) for _ in state.cups]
        if self.loaded:
            dice[0] = self.loaded[state.rounds]
        return {"dice": dice, "remembered": int(luck.memory or 0), "keyed": bool(luck.server_key)}

    def apply_draw(self, state, drawn):
        cups = tuple(replace(cup, die=die) for cup, die in zip(state.cups, drawn["dice"], strict=True))
        events = tuple(
            Private(cup.seat, DiceEvent(type="rolled", seat=cup.seat, value=cup.die)) for cup in cups
        )
        return Step(DiceState("staking", cups, state.rounds, drawn["remembered"]), events)

    def view(self, state, seat):
        own, seats = _cup(state, seat), tuple(cup.seat for cup in state.cups)
        return DiceView(state.phase, own and own.die, seats, state.remembered, self.average)

    def in_round(self, state, seat):
        return state.phase == "rolling" or _cup(state, seat).die is not None

    def forfeit_action(self, state, seat):
        return Stake(chips=0)

    def time_out(self, state, seat):
        step = super().time_out(state, seat)
        return replace(step, events=(DiceEvent(type="dozed", seat=seat), *step.events))

    def sit(self, state, seat, house):
        cups = sorted((*state.cups, Cup(seat, STACK)), key=lambda cup: cup.seat)
        return Step(replace(state, cups=tuple(cups)), buy_ins=(BuyIn(seat, STACK),))

    def vacate(self, state, seat):
        return Step(replace(state, cups=tuple(cup for cup in state.cups if cup.seat != seat)))

    def close(self, state):
        return Step(replace(state, phase="closed"))

    def chips(self, state, seat):
        return _cup(state, seat).stack

    def staked(self, state, seat):
        return _cup(state, seat).stake or 0

    def house_action(self, view, offers, luck):
        return Stake(chips=luck.random.randint(0, find_offer(offers, "stake")["chips"].max))

    def advice(self, view, offers):
        return DiceAdvice(3 if (view.die or 0) > view.average else 0)

    def remember(self, memory, memo):
        return b"%d" % (int(memory or 0) + memo)


class Dice(Game[DiceSettings]):
    id = "dice"
    rules_version = 1
    has_start = True
    has_challenges = True
    settings_type = DiceSettings
    state_type = DiceState
    view_type = DiceView
    action_type = Stake | Roll | Wave
    event_type = DiceEvent
    advice_type = DiceAdvice
    ranking = Ranking("chips_won", "mean", 10, spread=2, scale=100, has_chips=True)

    def __init__(self):
        self.presets = {"party": {"seats": 4, "bots": 1}}

    def rules(self, settings, occasion):
        if occasion.challenge and not settings.loaded:
            raise Malformed("A challenge needs its rolls.", "rolls_needed")
        return DiceRules(settings, occasion)

    def figures(self, counts, peaks):
        return {"pips": counts["pips"], "best": peaks["best"]}

    def study_name(self, settings):
        return str(settings.sides)

    def study(self, name):
        return {"average": (int(name) + 1) / 2}
