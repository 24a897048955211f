"""One look at a tournament's tables: who is out, who moves, and which tables deal.

A table deals only when it is told to, so between rounds its stacks stand still and can be moved.
"""

from tapete.services.groups.competitions.change import CompetitionChange, between_rounds
from tapete.services.groups.competitions.state import Arrival, Departure, Slot
from tapete.services.groups.competitions.tournament import balancing
from tapete.services.groups.competitions.tournament.settings import level_at
from tapete.services.groups.competitions.tournament.state import (
    Exit,
    MoveReason,
    Pace,
    TableMove,
    TournamentPlay,
    break_follows,
    game_part,
    hand_for_hand,
    period_seconds,
    rebuys_left,
)

# The least rest after a round that waited for nobody, or tables of house bots would spin. It grows with the
# tables, so that a hundred of them cost the server no more than two.
UNATTENDED_REST_SECONDS = 1.0
UNATTENDED_REST_SECONDS_A_TABLE = 0.5
LAST_CALL_SECONDS = 20


def run_level_clock(change: CompetitionChange) -> None:
    competition, play = change.competition, change.competition.play
    while (left := play.level_began + period_seconds(competition) - change.elapsed) <= 0:
        play.level_began += period_seconds(competition)
        play.on_break, play.level = break_follows(competition), play.level + (not play.on_break)
        change.news = True
    change.look_again_in(left)


class TournamentLook:
    def __init__(self, change: CompetitionChange) -> None:
        self._change = change
        self._competition = change.competition
        self._roster = change.roster
        self._play: TournamentPlay = change.competition.play
        self._settings = change.competition.settings
        self._game = game_part(change.competition)
        # A table with an order outstanding is left alone until that is done.
        self._free = [slot for slot in self._roster.slots if slot.order is None]
        self._resting = [
            slot
            for slot in self._free
            if slot.session_id not in change.tables or between_rounds(change.tables[slot.session_id])
        ]

    def take(self) -> None:
        self._take_in_leavers()
        self._take_in_rounds()
        self._end_if_decided()
        if any(
            table.status == "finished"
            for table in self._change.tables.values()
            if table.id in self._play.paces
        ):
            self._change.end("idle")  # It was left without a hand for so long that it closed by itself.
        if self._roster.ending:
            for slot in self._resting:
                self._change.order(slot).close = True
            return
        run_level_clock(self._change)
        ready = [slot for slot in self._resting if self._has_rested(slot)]
        self._place_newcomers()
        self._break_tables(ready)
        ready = [slot for slot in ready if not (slot.order and slot.order.close)]
        self._balance(ready)
        for slot in ready:
            self._clear_seats(slot)
        self._seat_arrivals([slot for slot in self._free if slot in ready or slot not in self._resting])
        self._deal(ready)

    def _take_in_leavers(self) -> None:
        whereabouts = self._roster.whereabouts()
        for entrant, contender in zip(self._roster.entrants, self._play.contenders, strict=True):
            if entrant.gone and contender.exit is None:
                self._knock_out(entrant.number, self._play.shared_wave or self._play.next_wave(), stack=0)
            if entrant.gone and entrant.number not in whereabouts:
                self._change.remove_chips(entrant)

    def _take_in_rounds(self) -> None:
        change, play = self._change, self._play
        play.paces = {slot.session_id: play.paces.get(slot.session_id, Pace()) for slot in self._roster.slots}
        for slot in sorted(self._resting, key=lambda slot: change.ended_at.get(slot.session_id, 0)):
            table, pace = change.tables.get(slot.session_id), play.paces[slot.session_id]
            if table is None or table.progress.round == pace.round:
                continue
            rest = self._settings.deal_seconds
            if rest is None:
                house = [seat.seat for seat in table.progress.seats if seat.kind == "house"]
                rest = self._game.rest_seconds(table.state, house)
            if table.progress.round_version == table.version:
                in_turn = UNATTENDED_REST_SECONDS_A_TABLE * len(self._roster.slots)
                rest = max(rest, UNATTENDED_REST_SECONDS, in_turn)
            pace.round, pace.ready_at = table.progress.round, change.elapsed + rest
            wave = play.shared_wave or play.next_wave()
            for seat, number in slot.seated.items():
                contender, chips = play.contenders[number], table.rules.chips(table.state, seat) or 0
                if contender.exit is None and chips:
                    contender.chips = chips
                elif contender.exit is None:
                    self._knock_out(number, wave, contender.chips)
            self._roster.untold = True
        if play.shared_wave and len(self._resting) == len(self._roster.slots):
            play.shared_wave, change.news = None, True

    def _knock_out(self, number: int, wave: int, stack: int) -> None:
        contender = self._play.contenders[number]
        contender.exit, contender.chips, contender.table = Exit(wave, stack), 0, None
        self._change.news = True

    def _end_if_decided(self) -> None:
        change, play = self._change, self._play
        still_in = play.still_in
        people = any(self._roster.entrants[number].kind != "house" for number in still_in)
        if len(still_in) > 1 and people:
            play.last_call = None
            return
        out = [number for number, contender in enumerate(play.contenders) if contender.exit]
        if any(rebuys_left(self._competition, number) for number in out):
            if play.last_call is None:
                play.last_call, change.news = change.elapsed + LAST_CALL_SECONDS, True
            if (left := play.last_call - change.elapsed) > 0:
                change.look_again_in(left)
                return
        change.end("only_house_bots" if len(still_in) > 1 else "decided")

    def _has_rested(self, slot: Slot) -> bool:
        left = self._play.paces[slot.session_id].ready_at - self._change.elapsed
        if left > 0:
            self._change.look_again_in(left)
        return left <= 0

    def _counts(self) -> dict[int, int]:
        counts = {slot.number: 0 for slot in self._roster.slots if not (slot.order and slot.order.close)}
        for contender in self._play.contenders:
            if contender.table in counts:
                counts[contender.table] += 1
        return counts

    def _belonging_at(self, slot: Slot) -> list[int]:
        return [number for number, each in enumerate(self._play.contenders) if each.table == slot.number]

    def _staying(self, slot: Slot) -> dict[int, int]:
        """Entrants by seat. One who carries chips has rebought, and their old seat is to be cleared."""
        return {
            seat: number
            for seat, number in slot.seated.items()
            if self._play.contenders[number].table == slot.number
            and not self._roster.entrants[number].carried
        }

    def _place_newcomers(self) -> None:
        for number in self._play.still_in:
            if self._play.contenders[number].table is None:
                if (
                    min(self._counts().values(), default=self._settings.table_size)
                    >= self._settings.table_size
                ):
                    self._free.append(self._change.open_table())
                self._play.contenders[number].table = balancing.shortest(self._counts(), self._change.random)

    def _break_tables(self, ready: list[Slot]) -> None:
        counts = self._counts()
        for slot in sorted(ready, key=lambda slot: (counts[slot.number], -slot.number)):
            if not balancing.can_break(self._counts(), self._settings.table_size):
                return
            self._change.order(slot).close = True
            reason: MoveReason = "final_table" if len(self._counts()) == 1 else "table_broken"
            leaving = self._belonging_at(slot)
            for number in self._change.random.sample(leaving, len(leaving)):
                self._move(number, slot, reason)
            self._clear_seats(slot)

    def _balance(self, ready: list[Slot]) -> None:
        if balancing.can_break(self._counts(), self._settings.table_size):
            return
        giving = True
        while giving:
            giving = False
            for slot in ready:
                if balancing.must_give(self._counts(), slot.number) and (staying := self._staying(slot)):
                    state = self._change.tables[slot.session_id].state
                    self._move(staying[self._game.next_to_move(state, sorted(staying))], slot, "balance")
                    giving = True

    def _move(self, number: int, slot: Slot, reason: MoveReason) -> None:
        contender = self._play.contenders[number]
        contender.table = balancing.shortest(self._counts(), self._change.random)
        contender.moved = TableMove(reason, slot.number, contender.table)

    def _clear_seats(self, slot: Slot) -> None:
        staying = self._staying(slot)
        for seat, number in slot.seated.items():
            if seat not in staying:
                table = self._change.tables[slot.session_id]
                self._play.contenders[number].away = self._game.is_away(table.state, seat)
                self._change.order(slot).departures.append(
                    Departure(seat, table.rules.chips(table.state, seat) or 0)
                )

    def _seat_arrivals(self, slots: list[Slot]) -> None:
        """Not at a table in its rest, where the seats of those who are out are still on show."""
        whereabouts = self._roster.whereabouts()
        for slot in slots:
            table = self._change.tables.get(slot.session_id)
            cleared = [departure.seat for departure in slot.order.departures] if slot.order else []
            taken = slot.seated.keys() - cleared
            free = [seat for seat in range(self._settings.table_size) if seat not in taken]
            for number in self._belonging_at(slot):
                contender = self._play.contenders[number]
                if number in whereabouts or not free:
                    continue
                if table and contender.moved and contender.moved.reason == "balance":
                    seat = self._game.seat_for_mover(table.state, free)
                else:
                    seat = self._change.random.choice(free)
                free.remove(seat)
                chips = self._roster.entrants[number].carried
                self._change.order(slot).arrivals.append(Arrival(seat, number, chips, contender.away))

    def _deal(self, ready: list[Slot]) -> None:
        play, counts = self._play, self._counts()
        if self._change.paused or play.on_break or play.last_call is not None or play.shared_wave:
            return
        # Nobody is on their way to these: a hand-over takes a moment, and they should not miss the hand.
        whole = [slot for slot in ready if self._seated_after_order(slot) == counts[slot.number]]
        dealing = [slot for slot in whole if not balancing.must_wait(counts, slot.number)]
        if hand_for_hand(self._competition):
            if len(whole) < len(self._roster.slots) or not dealing:
                return
            play.shared_wave = play.next_wave()
        level = level_at(self._game, self._settings, play.level) if dealing else None
        for slot in dealing:
            order = self._change.order(slot)
            order.terms, order.deal = level, True

    def _seated_after_order(self, slot: Slot) -> int:
        return len(self._staying(slot)) + (len(slot.order.arrivals) if slot.order else 0)
