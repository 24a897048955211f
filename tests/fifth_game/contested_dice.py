"""Dice with leagues and tournaments: all that a game writes in order to have them."""

from dataclasses import dataclass, replace

from pydantic import BaseModel, Field

from tapete.engine.leagues import Leagues
from tapete.engine.offers import Amounts, offer
from tapete.engine.rules import Plan
from tapete.engine.steps import BuyIn, Step
from tapete.engine.tournaments import Tournaments
from tapete.engine.waits import Interval
from tests.fifth_game.dice import Cup, Dice, DiceRules, DiceSettings, DiceState, Stake


class ContestSettings(DiceSettings):
    rounds: int | None = None
    turn_seconds: int = 20
    least: int = 1  # The smallest stake.


class Sides(BaseModel):
    sides: int = Field(default=6, ge=2)


class LeastStake(BaseModel):
    least: int = Field(ge=1)


@dataclass(frozen=True)
class ContestState(DiceState):
    least: int = 0
    next_least: int = 0


class ContestRules(DiceRules):
    def __init__(self, settings, occasion):
        super().__init__(settings, occasion)
        self.rest = Interval() if occasion.competition == "tournament" else Interval(0)
        self.plan = Plan(
            settings.seats,
            turn_seconds=settings.turn_seconds,
            rounds=settings.rounds,
            deal_seconds=0,
            terms=("least",),
        )

    def opening(self):
        return ContestState(next_least=self.settings.least)

    def waits_for(self, state):
        return self.rest if state.phase == "resting" else super().waits_for(state)

    def legal_actions(self, state, seat):
        if not super().legal_actions(state, seat):
            return []
        stack = self.chips(state, seat)
        return [offer("stake", chips=Amounts(min(state.least, stack), min(3 * state.least, stack)))]

    def forfeit_action(self, state, seat):
        return Stake(chips=min(state.least, self.chips(state, seat)))

    def house_action(self, view, offers, luck):
        return Stake(chips=offers[0]["chips"].max)

    def apply(self, state, seat, action):
        return _keeping_terms(state, super().apply(state, seat, action))

    def apply_draw(self, state, drawn):
        return _keeping_terms(state, super().apply_draw(state, drawn))

    def deal(self, state):
        return super().deal(replace(state, least=state.next_least))

    def change_terms(self, state, terms):
        return Step(replace(state, next_least=terms["least"]))

    def sit_with_chips(self, state, seat, chips):
        cups = sorted((*state.cups, Cup(seat, chips)), key=lambda cup: cup.seat)
        return Step(replace(state, cups=tuple(cups)), buy_ins=(BuyIn(seat, chips),))


def _keeping_terms(before, step):
    return replace(step, state=replace(before, **vars(step.state)))


class DiceLeagues(Leagues):
    forfeit_score = -1
    options_type = Sides

    def table_settings(self, settings):
        return {"bots": 0} | {name: settings[name] for name in ("rounds", "turn_seconds", "sides")}


class DiceTournaments(Tournaments):
    max_seats = 3
    has_house_bots = True
    level_type = LeastStake
    options_type = Sides

    def table_settings(self, settings):
        chosen = {name: settings[name] for name in ("turn_seconds", "sides")}
        return {"seats": settings["table_size"], "bots": 0} | chosen

    def level_costing(self, chips, number, settings):
        return {"least": max(1, round(chips))}

    def level_after(self, level):
        return {"least": 2 * level["least"]}

    def cost(self, level):
        return level["least"]

    def rest_seconds(self, state, house):
        return 1


class ContestedDice(Dice):
    settings_type = ContestSettings
    state_type = ContestState
    leagues = DiceLeagues()
    tournaments = DiceTournaments()

    def rules(self, settings, occasion):
        return ContestRules(settings, occasion)
