"""Builds a seat's view of the table. Hole cards enter a view here and nowhere else."""

from tapete.games.holdem.hand.betting import to_call
from tapete.games.holdem.hand.pots import gathered_pots
from tapete.games.holdem.hand.showdown import named_hand
from tapete.games.holdem.hand.state import Hand, Player, Stakes
from tapete.games.holdem.table.state import Chair, HoldemState
from tapete.games.holdem.view import BlindRise, HoldemSeat, HoldemView, SeatStatus


def view_of(
    table: HoldemState, seat: int | None, stakes: Stakes, rise: BlindRise | None = None
) -> HoldemView:
    hand, in_play = table.hand, table.hand_in_play
    chair, own = table.chair(seat), table.player(seat)
    players = {player.seat: player for player in hand.players} if hand else {}
    board = hand.board if hand else ()
    return HoldemView(
        seat=seat,
        hole_cards=own.cards if own else (),
        board=board,
        pot=in_play.pot if in_play else 0,
        street=in_play.street if in_play else None,
        to_act=in_play.to_act if in_play else None,
        to_call=to_call(in_play, own) if in_play and own and own.can_act else 0,
        small_blind=stakes.small_blind,
        big_blind=stakes.big_blind,
        ante=stakes.ante,
        button=hand.players[-1].seat if hand else None,
        small_blind_seat=hand.small_blind_seat if hand else None,
        big_blind_seat=hand.big_blind_seat if hand else None,
        order=tuple(players),
        seats=tuple(
            _dealt_seat(taken, players[taken.seat], hand) if hand and taken.dealt_in else _waiting_seat(taken)
            for taken in table.chairs
        ),
        moves=hand.moves if hand else (),
        hand=named_hand(own, board) if own else None,
        pots=gathered_pots(in_play.players) if in_play else (),
        awards=hand.awards if hand else (),
        calling_down=chair is not None and chair.autoplay == "call_down",
        rise=rise,
    )


def _waiting_seat(chair: Chair) -> HoldemSeat:
    return HoldemSeat(
        chair.seat,
        "waiting",
        chair.stack,
        0,
        0,
        chair.habits,
        sitting_out=chair.sitting_out,
        place=chair.place,
    )


def _dealt_seat(chair: Chair, player: Player, hand: Hand) -> HoldemSeat:
    return HoldemSeat(
        seat=chair.seat,
        status=_status(player, hand),
        stack=chair.stack if hand.phase == "over" else player.stack,
        bet=player.bet,
        total=player.total,
        habits=chair.habits,
        cards=player.cards if player.shown else (),
        hand=named_hand(player, hand.board) if player.shown else None,
        won=player.won,
        sitting_out=chair.sitting_out,
        place=chair.place,
    )


def _status(player: Player, hand: Hand) -> SeatStatus:
    if player.folded or player.seat in hand.mucked:
        return "folded"
    return "all_in" if player.stack == player.won else "playing"
