"""The Blackjack calculator and strategy chart. They need no token and keep nothing about the caller."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter
from pydantic import Field

from tapete.api import rates
from tapete.api.dependencies import TheRoom, by_address
from tapete.engine.refusals import Malformed
from tapete.games.blackjack.advice import BlackjackAdvice
from tapete.games.blackjack.chart import StrategyChart, chart_of
from tapete.games.blackjack.coach import analyse
from tapete.games.blackjack.plays import plays_for
from tapete.games.blackjack.ranks import full_counts, parse_rank, without
from tapete.games.blackjack.settings import BlackjackSettings, RuleChoice
from tapete.games.blackjack.strategy import Strategy
from tapete.services.room import Room

MAX_CARDS = 21
MAX_OF_A_RANK = 999

router = APIRouter(prefix="/blackjack", tags=["Blackjack"], dependencies=[by_address(rates.CALCULATIONS)])

WrittenCard = Annotated[str, Field(max_length=20)]


class BlackjackPosition(RuleChoice):
    hand: list[WrittenCard] = Field(
        min_length=2, max_length=MAX_CARDS, description="Cards, or bare ranks.", examples=[["T", "6"]]
    )
    upcard: WrittenCard = Field(examples=["A"])
    shoe: list[Annotated[int, Field(ge=0, le=MAX_OF_A_RANK)]] | None = Field(
        default=None,
        min_length=10,
        max_length=10,
        description="In place of `decks`: counts from ace to ten, before the hand and up-card are taken out.",
        examples=[[20, 20, 20, 20, 20, 20, 24, 24, 24, 96]],
    )


async def strategy_for(table: RuleChoice, room: Room) -> Strategy:
    settings = BlackjackSettings(preset=table.preset, rules=table.rules)
    return Strategy(table.house, await room.rulebook.study(room.rulebook.game("blackjack"), settings))


@router.post("/analysis")
async def analyse_blackjack_hand(position: BlackjackPosition, room: TheRoom) -> BlackjackAdvice:
    """The exact value of every legal play per unit of the first bet, given no dealer's blackjack."""
    hand, upcard, house = tuple(map(parse_rank, position.hand)), parse_rank(position.upcard), position.house
    if sum(hand) > 21:
        detail = f"That hand is bust with {sum(hand)}, so there is nothing to decide."
        raise Malformed(detail, "busted_hand", total=sum(hand))
    unseen = without(tuple(position.shoe or full_counts(house.decks)), (*hand, upcard))
    work = partial(analyse, counted=position.shoe is not None)
    return await room.workers.run(work, hand, upcard, unseen, plays_for(hand, house), house)


@router.post("/chart")
async def chart_blackjack_strategy(table: RuleChoice, room: TheRoom) -> StrategyChart:
    """The strategy chart and the house edge for some rules."""
    return chart_of(await strategy_for(table, room))
