"""High Card, a toy game: you and the house get a card each, then you stay or swap. The higher card wins."""

from dataclasses import dataclass, replace
from typing import Literal

from tapete.engine.cards import DECK, RANKS
from tapete.engine.game import Game, GameSettings, Ranking
from tapete.engine.offers import Action, offer
from tapete.engine.rules import Plan, Rules
from tapete.engine.steps import Event, Private, SeatResult, Step, outcome_of
from tapete.engine.waits import Decision, Draw, Interval


class Stay(Action):
    """Keep your card."""

    type: Literal["stay"] = "stay"


class Swap(Action):
    """Take the house's card."""

    type: Literal["swap"] = "swap"


class Deal(Action):
    """Deal again."""

    type: Literal["deal"] = "deal"


@dataclass(frozen=True, kw_only=True)
class CardShown(Event):
    type: Literal["yours", "theirs"]
    card: str


@dataclass(frozen=True)
class Cards:
    phase: Literal["dealing", "choosing", "shown"] = "shown"
    yours: str | None = None
    theirs: str | None = None


@dataclass(frozen=True)
class HighCardView:
    yours: str | None
    theirs: str | None


@dataclass(frozen=True)
class HighCardAdvice:
    best: str


class HighCardRules(Rules):
    def __init__(self, practice):
        self.plan = Plan(board=None if practice else "default", coached=practice)

    def opening(self):
        return Cards()

    def waits_for(self, state):
        return {"dealing": Draw(), "choosing": Decision((0,)), "shown": Interval()}[state.phase]

    def legal_actions(self, state, seat):
        return [offer("stay"), offer("swap")] if state.phase == "choosing" else [offer("deal")]

    def apply(self, state, seat, action):
        if isinstance(action, Deal):
            return Step(Cards("dealing"), starts_round=True)
        swapped = isinstance(action, Swap)
        lead = (RANKS.index(state.yours[0]) - RANKS.index(state.theirs[0])) * (-1 if swapped else 1)
        result = SeatResult(0, outcome_of(lead), score=lead > 0, counts={"swaps": swapped})
        return Step(
            replace(state, phase="shown"), (CardShown(type="theirs", card=state.theirs),), results=(result,)
        )

    def draw(self, state, luck):
        return luck.random.sample(DECK, 2)

    def apply_draw(self, state, drawn):
        return Step(Cards("choosing", *drawn), (Private(0, CardShown(type="yours", card=drawn[0])),))

    def view(self, state, seat):
        return HighCardView(
            state.yours if seat == 0 else None, state.theirs if state.phase == "shown" else None
        )

    def in_round(self, state, seat):
        return state.phase != "shown"

    def forfeit_action(self, state, seat):
        return Stay()

    def advice(self, view, offers):
        if len(offers) == 1:
            return HighCardAdvice("deal")
        return HighCardAdvice("stay" if view.yours[0] in "89TJQKA" else "swap")


class HighCard(Game):
    id = "highcard"
    rules_version = 1
    settings_type = GameSettings
    state_type = Cards
    view_type = HighCardView
    action_type = Stay | Swap | Deal
    event_type = CardShown
    advice_type = HighCardAdvice
    ranking = Ranking("win_rate", "share", established=20)

    def rules(self, settings, occasion):
        return HighCardRules(settings.practice)

    def figures(self, counts, peaks):
        return {"swaps": counts["swaps"]}
