"""One look at a tournament's tables: who is out, who moves, and which tables deal.

A table deals only when it is told to, so between rounds its stacks stand still and can be moved.
"""

from tapete.services.groups.competitions.floor import Floor, between_rounds
from tapete.services.groups.competitions.state import Arrival, Departure, Post
from tapete.services.groups.competitions.tournament import balancing
from tapete.services.groups.competitions.tournament.settings import level_at
from tapete.services.groups.competitions.tournament.state import (
    Exit,
    MoveReason,
    Pace,
    Play,
    TableMove,
    break_follows,
    game_part,
    hand_for_hand,
    period_seconds,
    rebuys_left,
)

UNATTENDED_REST_SECONDS = 1.0  # At least, after a round that waited for nobody. Or such a table would spin.
LAST_CALL_SECONDS = 20


def run_level_clock(floor: Floor) -> None:
    competition, play = floor.competition, floor.competition.play
    while (left := play.level_began + period_seconds(competition) - floor.elapsed) <= 0:
        play.level_began += period_seconds(competition)
        play.on_break, play.level = break_follows(competition), play.level + (not play.on_break)
        floor.news = True
    floor.look_again_in(left)


class Look:
    def __init__(self, floor: Floor) -> None:
        self._floor = floor
        self._competition = floor.competition
        self._roster = floor.roster
        self._play: Play = floor.competition.play
        self._settings = floor.competition.settings
        self._game = game_part(floor.competition)
        # A table with an order outstanding is left alone until that is done.
        self._free = [post for post in self._roster.posts if post.order is None]
        self._resting = [
            post
            for post in self._free
            if post.session_id not in floor.tables or between_rounds(floor.tables[post.session_id])
        ]

    def take(self) -> None:
        self._take_in_leavers()
        self._take_in_rounds()
        self._end_if_decided()
        if any(
            table.status == "finished"
            for table in self._floor.tables.values()
            if table.id in self._play.paces
        ):
            self._floor.end("idle")  # It was left without a hand for so long that it closed by itself.
        if self._roster.ending:
            for post in self._resting:
                self._floor.order(post).close = True
            return
        run_level_clock(self._floor)
        ready = [post for post in self._resting if self._has_rested(post)]
        self._place_newcomers()
        self._break_tables(ready)
        ready = [post for post in ready if not (post.order and post.order.close)]
        self._balance(ready)
        for post in ready:
            self._clear_seats(post)
        self._seat_arrivals([post for post in self._free if post in ready or post not in self._resting])
        self._deal(ready)

    def _take_in_leavers(self) -> None:
        whereabouts = self._roster.whereabouts()
        for entrant, contender in zip(self._roster.entrants, self._play.contenders, strict=True):
            if entrant.gone and contender.exit is None:
                self._knock_out(entrant.number, self._play.shared_wave or self._play.next_wave(), stack=0)
            if entrant.gone and entrant.number not in whereabouts:
                self._floor.remove_chips(entrant)

    def _take_in_rounds(self) -> None:
        floor, play = self._floor, self._play
        play.paces = {post.session_id: play.paces.get(post.session_id, Pace()) for post in self._roster.posts}
        for post in sorted(self._resting, key=lambda post: floor.ended_at.get(post.session_id, 0)):
            table, pace = floor.tables.get(post.session_id), play.paces[post.session_id]
            if table is None or table.progress.round == pace.round:
                continue
            rest = self._settings.deal_seconds
            if rest is None:
                house = [seat.seat for seat in table.progress.seats if seat.kind == "house"]
                rest = self._game.rest_seconds(table.state, house)
            if table.progress.round_version == table.version:
                rest = max(rest, UNATTENDED_REST_SECONDS)
            pace.round, pace.ready_at = table.progress.round, floor.elapsed + rest
            wave = play.shared_wave or play.next_wave()
            for seat, number in post.seated.items():
                contender, chips = play.contenders[number], table.rules.chips(table.state, seat) or 0
                if contender.exit is None and chips:
                    contender.chips = chips
                elif contender.exit is None:
                    self._knock_out(number, wave, contender.chips)
            self._roster.untold = True
        if play.shared_wave and len(self._resting) == len(self._roster.posts):
            play.shared_wave, floor.news = None, True

    def _knock_out(self, number: int, wave: int, stack: int) -> None:
        contender = self._play.contenders[number]
        contender.exit, contender.chips, contender.table = Exit(wave, stack), 0, None
        self._floor.news = True

    def _end_if_decided(self) -> None:
        floor, play = self._floor, self._play
        still_in = play.still_in
        people = any(self._roster.entrants[number].kind != "house" for number in still_in)
        if len(still_in) > 1 and people:
            play.last_call = None
            return
        out = [number for number, contender in enumerate(play.contenders) if contender.exit]
        if any(rebuys_left(self._competition, number) for number in out):
            if play.last_call is None:
                play.last_call, floor.news = floor.elapsed + LAST_CALL_SECONDS, True
            if (left := play.last_call - floor.elapsed) > 0:
                floor.look_again_in(left)
                return
        floor.end("only_house_bots" if len(still_in) > 1 else "decided")

    def _has_rested(self, post: Post) -> bool:
        left = self._play.paces[post.session_id].ready_at - self._floor.elapsed
        if left > 0:
            self._floor.look_again_in(left)
        return left <= 0

    def _counts(self) -> dict[int, int]:
        counts = {post.number: 0 for post in self._roster.posts if not (post.order and post.order.close)}
        for contender in self._play.contenders:
            if contender.table in counts:
                counts[contender.table] += 1
        return counts

    def _belonging_at(self, post: Post) -> list[int]:
        return [number for number, each in enumerate(self._play.contenders) if each.table == post.number]

    def _staying(self, post: Post) -> dict[int, int]:
        """Entrants by seat. One who carries chips has rebought, and their old seat is to be cleared."""
        return {
            seat: number
            for seat, number in post.seated.items()
            if self._play.contenders[number].table == post.number
            and not self._roster.entrants[number].carried
        }

    def _place_newcomers(self) -> None:
        for number in self._play.still_in:
            if self._play.contenders[number].table is None:
                if (
                    min(self._counts().values(), default=self._settings.table_size)
                    >= self._settings.table_size
                ):
                    self._free.append(self._floor.open_table())
                self._play.contenders[number].table = balancing.shortest(self._counts(), self._floor.random)

    def _break_tables(self, ready: list[Post]) -> None:
        counts = self._counts()
        for post in sorted(ready, key=lambda post: (counts[post.number], -post.number)):
            if not balancing.can_break(self._counts(), self._settings.table_size):
                return
            self._floor.order(post).close = True
            reason: MoveReason = "final_table" if len(self._counts()) == 1 else "table_broken"
            leaving = self._belonging_at(post)
            for number in self._floor.random.sample(leaving, len(leaving)):
                self._move(number, post, reason)
            self._clear_seats(post)

    def _balance(self, ready: list[Post]) -> None:
        if balancing.can_break(self._counts(), self._settings.table_size):
            return
        giving = True
        while giving:
            giving = False
            for post in ready:
                if balancing.must_give(self._counts(), post.number) and (staying := self._staying(post)):
                    state = self._floor.tables[post.session_id].state
                    self._move(staying[self._game.next_to_move(state, sorted(staying))], post, "balance")
                    giving = True

    def _move(self, number: int, post: Post, reason: MoveReason) -> None:
        contender = self._play.contenders[number]
        contender.table = balancing.shortest(self._counts(), self._floor.random)
        contender.moved = TableMove(reason, post.number, contender.table)

    def _clear_seats(self, post: Post) -> None:
        staying = self._staying(post)
        for seat, number in post.seated.items():
            if seat not in staying:
                table = self._floor.tables[post.session_id]
                self._play.contenders[number].away = self._game.is_away(table.state, seat)
                self._floor.order(post).departures.append(
                    Departure(seat, table.rules.chips(table.state, seat) or 0)
                )

    def _seat_arrivals(self, posts: list[Post]) -> None:
        """Not at a table in its rest, where the seats of those who are out are still on show."""
        whereabouts = self._roster.whereabouts()
        for post in posts:
            table = self._floor.tables.get(post.session_id)
            cleared = [departure.seat for departure in post.order.departures] if post.order else []
            taken = post.seated.keys() - cleared
            free = [seat for seat in range(self._settings.table_size) if seat not in taken]
            for number in self._belonging_at(post):
                contender = self._play.contenders[number]
                if number in whereabouts or not free:
                    continue
                if table and contender.moved and contender.moved.reason == "balance":
                    seat = self._game.seat_for_mover(table.state, free)
                else:
                    seat = self._floor.random.choice(free)
                free.remove(seat)
                chips = self._roster.entrants[number].carried
                self._floor.order(post).arrivals.append(Arrival(seat, number, chips, contender.away))

    def _deal(self, ready: list[Post]) -> None:
        play, counts = self._play, self._counts()
        if self._floor.paused or play.on_break or play.last_call is not None or play.shared_wave:
            return
        # Nobody is on their way to these: a hand-over takes a moment, and they should not miss the hand.
        whole = [post for post in ready if self._seated_after_order(post) == counts[post.number]]
        dealing = [post for post in whole if not balancing.must_wait(counts, post.number)]
        if hand_for_hand(self._competition):
            if len(whole) < len(self._roster.posts) or not dealing:
                return
            play.shared_wave = play.next_wave()
        level = level_at(self._game, self._settings, play.level) if dealing else None
        for post in dealing:
            order = self._floor.order(post)
            order.terms, order.deal = level, True

    def _seated_after_order(self, post: Post) -> int:
        return len(self._staying(post)) + (len(post.order.arrivals) if post.order else 0)
