"""The dealer's job at a live table: start a hand, do whatever needs no decision, and wind the hand up."""

from tapete.engine.frozen import replace
from tapete.engine.steps import BuyIn, Step
from tapete.games.holdem.events import BlindsRose, Events, HoldemRebought
from tapete.games.holdem.hand import betting, showdown
from tapete.games.holdem.hand.dealing import start_hand
from tapete.games.holdem.hand.state import Hand, Stakes
from tapete.games.holdem.settings import HoldemSettings
from tapete.games.holdem.stats import result_of
from tapete.games.holdem.table import blinds, stacks
from tapete.games.holdem.table.habits import habits_after
from tapete.games.holdem.table.state import Chair, HoldemState
from tapete.games.holdem.table.tournament import knock_out, still_in


def next_players(table: HoldemState, settings: HoldemSettings) -> list[Chair]:
    """Who the next hand would be dealt to. Nobody, unless that makes two and someone is there to play."""
    if settings.blinds_rise_every:
        playing = still_in(table)  # Sitting out spares nobody the blinds.
    else:
        playing = [
            chair
            for chair in table.chairs
            if chair.house or ((chair.stack or settings.reset_stacks) and not chair.sitting_out)
        ]
    attended = any(not chair.house and not chair.sitting_out for chair in playing)
    return playing if attended and len(playing) > 1 else []


def start(table: HoldemState, settings: HoldemSettings, only: list[Chair] | None = None) -> Step[HoldemState]:
    table, resets = stacks.reset(table, settings) if settings.reset_stacks else (table, ())
    playing = only or next_players(table, settings)
    broke = [chair.seat for chair in playing if not chair.stack]  # House bots, which rebuy now.
    events: Events = tuple(HoldemRebought(seat=seat, chips=settings.stack) for seat in broke)
    stakes = blinds.next_stakes(table, settings)
    if table.hand and _have_risen(table.hand.stakes, stakes):
        events += (BlindsRose(small_blind=stakes.small_blind, big_blind=stakes.big_blind, ante=stakes.ante),)

    last_big_blind = table.hand.big_blind_seat if table.hand else None
    order, posts = blinds.line_up(playing, last_big_blind, stakes, settings.big_blind_ante)
    chips = {chair.seat: chair.stack or settings.stack for chair in playing}
    hand, opening = start_hand({seat: chips[seat] for seat in order}, posts, stakes, stakes.big_blind)

    paying = [post.seat for post in posts if post.kind in ("big_blind", "missed_blind")]
    skipped = blinds.passed_over([chair.seat for chair in table.chairs], last_big_blind, paying[0])
    chairs = tuple(
        replace(
            chair,
            dealt_in=chair.seat in chips,
            autoplay="check_or_fold" if chair.sitting_out else None,
            owes_blind=(chair.owes_blind or chair.seat in skipped) and chair.seat not in paying,
        )
        for chair in table.chairs
    )
    return Step(
        replace(table, chairs=chairs, hand=hand, hands_dealt=table.hands_dealt + 1),
        events + opening,
        starts_round=True,
        buy_ins=resets + tuple(BuyIn(seat, settings.stack, rebuy=True) for seat in broke),
    )


def carry_on(table: HoldemState, settings: HoldemSettings, hand: Hand, events: Events) -> Step[HoldemState]:
    """Take the hand on from a move or a card, as far as the next decision, the next card or its end."""
    while hand.phase == "betting":
        if not (played := _unasked_move(table, hand)):
            return Step(HoldemState(table.chairs, hand, table.hands_dealt, table.stakes), events)
        hand, events = played[0], events + played[1]
    if hand.betting_is_over and len(hand.contenders) > 1 and not hand.contenders[0].shown:
        hand, shown = showdown.show(hand, *showdown.showing_order(hand))
        events += shown
    if hand.phase != "showdown":
        return Step(HoldemState(table.chairs, hand, table.hands_dealt, table.stakes), events)
    hand, paid = showdown.settle(hand)
    return _wind_up(table, settings, hand, events + paid)


def check_or_fold(hand: Hand) -> tuple[Hand, Events]:
    return betting.fold(hand) if betting.choice(hand).call else betting.check_or_call(hand)


def _have_risen(old: Stakes, new: Stakes) -> bool:
    rises = (new.small_blind - old.small_blind, new.big_blind - old.big_blind, new.ante - old.ante)
    return any(rises) and min(rises) >= 0


def _unasked_move(table: HoldemState, hand: Hand) -> tuple[Hand, Events] | None:
    chair = table.chair(hand.queue[0])
    autoplay = chair and chair.autoplay
    if autoplay == "call_down" or betting.is_idle(hand):
        return betting.check_or_call(hand)
    return check_or_fold(hand) if autoplay == "check_or_fold" else None


def _wind_up(table: HoldemState, settings: HoldemSettings, hand: Hand, events: Events) -> Step[HoldemState]:
    table = replace(table, chairs=tuple([_after_hand(chair, hand) for chair in table.chairs]), hand=hand)
    if settings.blinds_rise_every:
        # Of two who go out together, the one who began with more chips places higher.
        broke = sorted(
            (player for player in hand.players if not player.stack), key=lambda player: player.total
        )
        table, placed = knock_out(table, [player.seat for player in broke])
        events += placed
    results = tuple([result_of(hand, player) for player in hand.players])
    return stacks.deliver_top_ups(Step(table, events, results=results), settings)


def _after_hand(chair: Chair, hand: Hand) -> Chair:
    if not chair.dealt_in:
        return chair
    player = hand.player(chair.seat)
    return replace(chair, stack=player.stack, habits=habits_after(chair.habits, hand, player), autoplay=None)
