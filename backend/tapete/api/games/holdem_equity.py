"""The equity calculator."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from tapete.api import rates
from tapete.api.dependencies import Body, TheRoom, by_address
from tapete.api.routing import Router
from tapete.engine.cards import parse_cards
from tapete.games.holdem.odds.equity import MAX_HANDS, MIN_HANDS, HandEquity, check_deal, equity
from tapete.games.holdem.odds.range_text import MAX_RANGE_CHARACTERS, parse_range
from tapete.games.holdem.odds.written_deal import equity_of_ranges, live_ranges, parse_hand

router = Router(prefix="/holdem", tags=["Texas Hold'em"])

WrittenCards = Annotated[str, Field(max_length=100)]
WrittenHand = Annotated[str, Field(max_length=9000)]


class EquityQuestion(Body):
    hands: list[WrittenHand] = Field(
        min_length=MIN_HANDS,
        max_length=MAX_HANDS,
        description="Each is two cards, `any` for an unknown hand, or a range such as `QQ+,AKs`.",
        examples=[["AsAh", "KdKc"]],
    )
    board: WrittenCards | None = Field(
        default=None, description="No cards, or three to five.", examples=["2c7d9h"]
    )


@dataclass(frozen=True)
class EquityAnswer:
    """With known hands, every one of the `boards` that can still come is counted.

    With ranges, `boards` counts deals of hands and board. Where those are sampled, `exact` is false.
    """

    exact: bool
    boards: int
    hands: tuple[HandEquity, ...]
    margin: float | None = None  # Only where not exact: half of the widest 95% interval of an equity.


class RangeQuestion(Body):
    range: str = Field(max_length=MAX_RANGE_CHARACTERS, examples=["QQ+,AKs,AQs:0.5"])


@dataclass(frozen=True)
class ReadRange:
    """Each hand of two cards, such as `AsKs`, with its weight."""

    hands: dict[str, float]


@router.post("/range", dependencies=[by_address(rates.CALCULATIONS)])
async def read_range(question: RangeQuestion) -> ReadRange:
    """The hands that a written range holds. It needs no token."""
    return ReadRange({"".join(combo): weight for combo, weight in parse_range(question.range).items()})


@router.post("/equity", response_model_exclude_none=True, dependencies=[by_address(rates.CALCULATIONS)])
async def holdem_equity(question: EquityQuestion, room: TheRoom) -> EquityAnswer:
    """How often each of two to nine hands wins. It needs no token and stores nothing."""
    written = [parse_hand(text) for text in question.hands]
    board = parse_cards(question.board or "")
    hands = tuple(hand for hand in written if isinstance(hand, tuple))
    if len(hands) < len(written):
        found = await room.workers.run(equity_of_ranges, live_ranges(written, board), board)
        return EquityAnswer(found.exact, found.deals, found.hands, None if found.exact else found.margin)
    check_deal(hands, board)  # Here too, so that a refusal waits in no queue.
    counted = await room.workers.run(equity, hands, board)
    return EquityAnswer(exact=True, boards=counted.boards, hands=counted.hands)
