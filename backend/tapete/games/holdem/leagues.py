"""Hold'em in a league: heads-up, with every hand dealt from the same stacks."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Self

from pydantic import BaseModel, Field, model_validator

from tapete.engine.game import MAX_CHIPS
from tapete.engine.leagues import Leagues
from tapete.engine.offers import Action, Offer
from tapete.engine.refusals import NotNow
from tapete.games.holdem import actions
from tapete.games.holdem.rules import HoldemRules
from tapete.games.holdem.settings import HoldemSettings
from tapete.games.holdem.table.state import HoldemState


class LeagueTableRules(HoldemRules):
    """Nobody sits out, which would stop the match. The league keeps the only time bank."""

    def __init__(self, settings: HoldemSettings) -> None:
        super().__init__(settings)
        self.plan = replace(self.plan, time_bank=0)

    def side_actions(self, state: HoldemState, seat: int) -> Sequence[Offer]:
        return ()

    def explain_refusal(self, state: HoldemState, seat: int, action: Action) -> None:
        if isinstance(action, actions.SitOut | actions.ComeBack):
            raise NotNow("Nobody sits out in a league. Leaving the table forfeits this pairing.")
        super().explain_refusal(state, seat, action)


class LeagueOptions(BaseModel):
    stack: int = Field(default=2000, ge=2, le=MAX_CHIPS, description="Every hand starts from it.")
    small_blind: int = Field(default=10, ge=1, le=MAX_CHIPS)
    big_blind: int = Field(default=20, ge=1, le=MAX_CHIPS)

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        if self.small_blind > self.big_blind:
            raise ValueError("small_blind must not be more than big_blind")
        if self.stack <= self.big_blind:
            raise ValueError("stack must be more than big_blind")
        return self


class HoldemLeagues(Leagues[HoldemState]):
    forfeit_score = -1  # A big blind, which is the most that folding at once can cost.
    options_type = LeagueOptions

    def table_settings(self, settings: Mapping[str, Any]) -> dict[str, Any]:
        shared = {name: settings[name] for name in ("rounds", "turn_seconds", *LeagueOptions.model_fields)}
        return {**shared, "seats": 2, "bots": 0, "reset_stacks": True, "deal_seconds": 0}
