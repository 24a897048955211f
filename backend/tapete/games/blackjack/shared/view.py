"""A shared table's view: the caller's own part as at a solo table, and every seat's cards and chips."""

from dataclasses import replace

from tapete.games.blackjack.house import HouseRules
from tapete.games.blackjack.payouts import round_net
from tapete.games.blackjack.shared.chairs import BETWEEN_DEALS, as_solo, bettors, deciding, find_chair
from tapete.games.blackjack.shoe import cut_card
from tapete.games.blackjack.state import BlackjackState, Chair
from tapete.games.blackjack.strategy import Strategy
from tapete.games.blackjack.view import BlackjackSeatView, BlackjackView, hand_view, view_of

_NOBODY = Chair(seat=-1, chips=0)


def shared_view(table: BlackjackState, seat: int | None, strategy: Strategy, seats: int) -> BlackjackView:
    """A quick neighbour's bet takes nobody's grades away: they stay until the caller bets or cards come."""
    waited_for = [chair.seat for chair in deciding(table)]
    betting = table.phase in BETWEEN_DEALS and bool(bettors(table))
    chair = find_chair(table, seat) or _NOBODY
    own = _as_shown(table, chair)
    view = view_of(replace(own, dealer=()) if betting and not own.hands else own, strategy, count_cards=False)
    return replace(
        view,
        active_hand=view.active_hand if seat in waited_for else None,
        shoe=replace(view.shoe, cut=cut_card(strategy.house, seats)),
        seats=tuple(
            _seat_view(table, each, strategy.house, each.seat in waited_for, cleared=betting)
            for each in table.chairs
        ),
    )


def _as_shown(table: BlackjackState, chair: Chair) -> BlackjackState:
    if table.phase not in BETWEEN_DEALS:
        return as_solo(table, chair)
    return as_solo(table, replace(chair, hands=()) if chair.has_bet else chair, "betting")


def _seat_view(
    table: BlackjackState, chair: Chair, house: HouseRules, waited_for: bool, cleared: bool
) -> BlackjackSeatView:
    own = _as_shown(table, _NOBODY if cleared and not chair.has_bet else chair)
    return BlackjackSeatView(
        seat=chair.seat,
        chips=chair.chips,
        bet=own.bet,
        insurance=own.insurance,
        hands=tuple(hand_view(hand, own, house) for hand in own.hands),
        active_hand=own.active if waited_for and own.hole_is_hidden else None,
        deciding=waited_for,
        sitting_out=chair.sitting_out,
        net=round_net(own, house) if own.hands and own.phase == "betting" else None,
    )
