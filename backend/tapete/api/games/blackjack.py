"""The Blackjack calculator and strategy chart. They need no token and keep nothing about the caller."""

from dataclasses import replace
from functools import partial
from typing import Annotated

import orjson
from cachetools import LRUCache
from fastapi import Response
from pydantic import Field

from tapete.api import rates
from tapete.api.dependencies import TheRoom, by_address
from tapete.api.replies import json_response
from tapete.api.routing import Router
from tapete.engine.refusals import Malformed
from tapete.games.blackjack.advice import BlackjackAdvice
from tapete.games.blackjack.chart import StrategyChart, chart_of
from tapete.games.blackjack.coach import analyse
from tapete.games.blackjack.house import HouseRules
from tapete.games.blackjack.plays import plays_for
from tapete.games.blackjack.ranks import full_counts, parse_rank, without
from tapete.games.blackjack.settings import BlackjackSettings, RuleChoice
from tapete.games.blackjack.strategy import Strategy
from tapete.services.common.workers import QueueName
from tapete.services.room import Room

MAX_CARDS = 21
MAX_OF_A_RANK = 999

router = Router(prefix="/blackjack", tags=["Blackjack"], dependencies=[by_address(rates.CALCULATIONS)])

WrittenCard = Annotated[str, Field(max_length=20)]

_charts: LRUCache[HouseRules, dict[str, orjson.Fragment]] = LRUCache(64)  # Each field as JSON; 40 KB a chart.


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


async def strategy_for(table: RuleChoice, room: Room, queue: QueueName = "calculations") -> Strategy:
    settings = BlackjackSettings(preset=table.preset, rules=table.rules)
    study = await room.rulebook.studies.of(room.rulebook.game("blackjack"), settings, queue)
    assert study is not None
    return Strategy(table.house, study.result)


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


@router.post("/chart", response_model=StrategyChart)
async def chart_blackjack_strategy(table: RuleChoice, room: TheRoom) -> Response:
    """The strategy chart and the house edge for some rules."""
    house = table.house
    key = replace(house, penetration=0)  # Where the cut card lies changes no square.
    if (chart := _charts.get(key)) is None:
        strategy = await strategy_for(table, room, "slow")
        async with room.pacer.turn():
            fields = vars(chart_of(strategy))
        chart = _charts[key] = {name: orjson.Fragment(orjson.dumps(value)) for name, value in fields.items()}
    return json_response(orjson.dumps({**chart, "rules": house}))
