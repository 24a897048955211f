"""The equity calculator."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter
from pydantic import Field

from tapete.api import rates
from tapete.api.dependencies import Body, TheRoom, by_address
from tapete.engine.cards import parse_cards
from tapete.games.holdem.odds.equity import MAX_HANDS, MIN_HANDS, HandEquity, check_deal, equity

router = APIRouter(prefix="/holdem", tags=["Texas Hold'em"])

WrittenCards = Annotated[str, Field(max_length=100)]


class EquityQuestion(Body):
    hands: list[WrittenCards] = Field(
        min_length=MIN_HANDS, max_length=MAX_HANDS, description="Two cards each.", examples=[["AsAh", "KdKc"]]
    )
    board: WrittenCards | None = Field(
        default=None, description="No cards, or three to five.", examples=["2c7d9h"]
    )


@dataclass(frozen=True)
class EquityAnswer:
    """`exact` is always true: every one of the `boards` that can still come is counted."""

    exact: bool
    boards: int
    hands: tuple[HandEquity, ...]


@router.post("/equity", dependencies=[by_address(rates.CALCULATIONS)])
async def holdem_equity(question: EquityQuestion, room: TheRoom) -> EquityAnswer:
    """How often each of two to nine hands wins. It needs no token and stores nothing."""
    hands = tuple(map(parse_cards, question.hands))
    board = parse_cards(question.board or "")
    check_deal(hands, board)  # Here too, so that a refusal waits in no queue.
    counted = await room.workers.run(equity, hands, board)
    return EquityAnswer(exact=True, boards=counted.boards, hands=counted.hands)
