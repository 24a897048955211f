"""What the cards gave or took once the betting was over."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from tapete.engine.cards import Card
from tapete.games.holdem.odds.equity import equity


@dataclass(frozen=True)
class AllIn:
    """A showdown with cards still to come. `luck` is `won` less `expected`, in big blinds; those are chips.

    `board` is as it stood when the betting ended, and `equity` the share then due of the pots played for.
    """

    hole_cards: tuple[Card, ...]
    board: tuple[Card, ...]
    equity: float
    expected: float
    won: int
    luck: float


def all_in_of(events: Sequence[Mapping[str, Any]], seat: int) -> AllIn | None:
    """From a finished hand's events."""
    board: tuple[Card, ...] = ()
    bet_on, pots, shown, folded, won, big_blind = board, [], {}, set(), 0, 1
    for event in events:
        match event["type"]:
            case "hand_started":
                big_blind = event["big_blind"]
            case "board_dealt":
                board += tuple(event["cards"])
            case "acted":
                bet_on = board
                if event["kind"] == "fold":
                    folded.add(event["seat"])
            case "bets_gathered":
                pots = event["pots"]
            case "cards_shown":
                shown[event["seat"]] = tuple(event["cards"])
            case "pot_awarded":
                won += dict(zip(event["winners"], event["shares"], strict=True)).get(seat, 0)
    left = {other for pot in pots for other in pot["seats"]} - folded
    if len(bet_on) == 5 or seat not in left or len(left) < 2 or not left <= shown.keys():
        return None
    expected, played_for = 0.0, 0
    for pot in pots:
        if seat in pot["seats"]:
            hands = (shown[seat], *(shown[other] for other in pot["seats"] if other in left - {seat}))
            expected += pot["chips"] * (equity(hands, bet_on).hands[0].equity if len(hands) > 1 else 1)
            played_for += pot["chips"]
    luck = round((won - expected) / big_blind, 2)
    return AllIn(shown[seat], bet_on, expected / played_for, round(expected, 2), won, luck)
