"""Hold'em over many tables: the rules of a tournament's table, its blinds, and who moves."""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from tapete.engine.game import MAX_CHIPS
from tapete.engine.offers import Action, Offer
from tapete.engine.refusals import NotNow
from tapete.engine.steps import Step
from tapete.engine.tournaments import Level, Tournaments
from tapete.engine.waits import Interval, Wait
from tapete.games.holdem import actions
from tapete.games.holdem.rules import HoldemRules, seconds_after
from tapete.games.holdem.settings import MAX_SEATS, BotLevel, HoldemSettings
from tapete.games.holdem.table import blinds, dealer
from tapete.games.holdem.table.state import Chair, HoldemState

ANTES_FROM_LEVEL = 3  # In a proposed schedule.
_ROUND_FIGURES = sorted(
    {1, 2, 3, 4, 5}
    | {figure * 10**zeros for figure in (6, 8, 10, 15, 20, 25, 30, 40, 50) for zeros in range(8)}
)


class TournamentTableRules(HoldemRules):
    """Nobody buys chips or sits out a blind, and a hand is dealt only when the tournament says so."""

    def waits_for(self, state: HoldemState) -> Wait:
        return super().waits_for(state) if state.hand_in_play else Interval()

    def legal_actions(self, state: HoldemState, seat: int) -> Sequence[Offer]:
        return super().legal_actions(state, seat) if self.in_round(state, seat) else ()

    def side_actions(self, state: HoldemState, seat: int) -> Sequence[Offer]:
        return [offer for offer in super().side_actions(state, seat) if offer["type"] != "top_up"]

    def explain_refusal(self, state: HoldemState, seat: int, action: Action) -> None:
        if isinstance(action, actions.TopUp):
            raise NotNow("There is no top-up in a tournament.")
        if isinstance(action, actions.HoldemRebuy):
            raise NotNow("A tournament's rebuys are at POST /competitions/{id}/rebuys.")

    def deal(self, state: HoldemState) -> Step[HoldemState]:
        playing = _dealt_in(state)
        return dealer.start(state, self.settings, playing) if len(playing) > 1 else Step(state)


def _dealt_in(state: HoldemState) -> list[Chair]:
    """A newcomer between the button and the small blind waits a hand, unless that leaves fewer than three."""
    chairs, hand = [chair for chair in state.chairs if chair.stack], state.hand
    if hand is None or hand.big_blind_seat is None:
        return chairs
    button = hand.order[-1] if hand.small_blind_seat is None else hand.small_blind_seat
    between = blinds.passed_over(range(MAX_SEATS), button, hand.big_blind_seat)
    others = [chair for chair in chairs if chair.dealt_in or chair.seat not in between]
    return others if len(others) > 2 else chairs


class BlindLevel(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    small_blind: int = Field(ge=1, le=MAX_CHIPS)
    big_blind: int = Field(ge=1, le=MAX_CHIPS)
    ante: int = Field(default=0, ge=0, le=MAX_CHIPS)

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        if self.small_blind > self.big_blind:
            raise ValueError("small_blind must not be more than big_blind")
        return self


class TournamentOptions(BaseModel):
    antes: bool = Field(
        default=False, description="Unless `levels` are given, they have antes from the third."
    )
    big_blind_ante: bool = Field(default=False, description="The big blind alone pays each level's `ante`.")
    bot_level: BotLevel = "medium"


class HoldemTournaments(Tournaments[HoldemState]):
    max_seats = MAX_SEATS
    has_house_bots = True
    level_type = BlindLevel
    options_type = TournamentOptions
    away_action = actions.SitOut()

    def table_settings(self, settings: Mapping[str, Any]) -> dict[str, Any]:
        shared = {name: settings[name] for name in settings.keys() & HoldemSettings.model_fields.keys()}
        return {**shared, **settings["levels"][0], "seats": settings["table_size"], "bots": 0}

    def level_costing(self, chips: float, number: int, settings: Mapping[str, Any]) -> Level:
        small_blind = _round_figure(chips / 2)
        ante = 0
        if (settings["antes"] or settings["big_blind_ante"]) and number >= ANTES_FROM_LEVEL:
            ante = 2 * small_blind if settings["big_blind_ante"] else _round_figure(small_blind / 4)
        return {"small_blind": small_blind, "big_blind": 2 * small_blind, "ante": ante}

    def level_after(self, level: Level) -> Level:
        big_blind = 2 * _round_figure(0.75 * level["big_blind"])
        if big_blind <= level["big_blind"]:
            big_blind = min(2 * level["big_blind"], MAX_CHIPS)
        return {
            name: min(chips * big_blind // level["big_blind"], MAX_CHIPS) for name, chips in level.items()
        }

    def cost(self, level: Level) -> int:
        return level["big_blind"]

    def rest_seconds(self, state: HoldemState, house: Sequence[int]) -> float:
        """A page shows each house bot's move for about a second."""
        assert state.hand
        unshown = takewhile(lambda move: move.seat in house, reversed(state.hand.moves))
        return seconds_after(state.hand) + len(list(unshown))

    def next_to_move(self, state: HoldemState, seats: Sequence[int]) -> int:
        """The player due the next big blind."""
        return _next_for_big_blind(state, seats)

    def seat_for_mover(self, state: HoldemState, free: Sequence[int]) -> int:
        """The seat that pays it soonest. The small blind's comes last, and two are always free."""
        return _next_for_big_blind(state, free)

    def is_away(self, state: HoldemState, seat: int) -> bool:
        chair = state.chair(seat)
        return bool(chair and chair.stack and chair.sitting_out)


def _next_for_big_blind(state: HoldemState, seats: Sequence[int]) -> int:
    last = state.hand.big_blind_seat if state.hand else None
    return blinds.clockwise(seats, -1 if last is None else last)[0]


def _round_figure(chips: float) -> int:
    return min(_ROUND_FIGURES, key=lambda figure: max(figure / chips, chips / figure))
