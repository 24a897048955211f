"""One look at a league: take in its tables, see who is there, settle forfeits and begin what can be begun."""

from collections import Counter
from collections.abc import Collection

from tapete.services.groups.competitions.change import CompetitionChange
from tapete.services.groups.competitions.league.settings import LeagueSettings
from tapete.services.groups.competitions.league.state import LeaguePlay, NoShow, Pairing
from tapete.services.groups.competitions.state import PRESENT_SECONDS, Arrival
from tapete.services.tables.scoresheet import Scoresheet

MAX_TABLES = 100  # At one time.
LOOK_SECONDS = 2  # For the running scores.


class LeagueLook:
    def __init__(self, change: CompetitionChange) -> None:
        self._change = change
        self._roster = change.roster
        self._play: LeaguePlay = change.competition.play
        self._settings: LeagueSettings = change.competition.settings

    def take(self) -> None:
        change = self._change
        self._take_in_tables()
        for pairing in self._waiting():
            self._forfeit(pairing, [n for n in pairing.entrants if self._roster.entrants[n].gone], "left")
        if self._roster.ending:
            for pairing in self._waiting():
                pairing.status, change.news = "not_played", True
        elif not change.paused:
            self._call_the_roll()
            self._stop_waiting()
            self._begin_pairings()
        if not any(pairing.status in ("waiting", "playing") for pairing in self._play.pairings):
            change.end("decided")
        if self._roster.slots:
            change.look_again_in(LOOK_SECONDS)

    def _waiting(self) -> list[Pairing]:
        return [pairing for pairing in self._play.pairings if pairing.status == "waiting"]

    def _take_in_tables(self) -> None:
        change = self._change
        pairings = {each.session_id: each for each in self._play.pairings if each.status == "playing"}
        for slot in list(self._roster.slots):
            table, pairing = change.tables.get(slot.session_id), pairings.get(slot.session_id)
            if table is None:
                continue
            if pairing and table.progress.scoresheet:
                self._copy_sheet(pairing, table.progress.scoresheet, table.status == "finished")
            if table.status == "finished":
                self._roster.slots.remove(slot)
                change.news = True
            elif (self._roster.ending or pairing is None) and not (slot.order or table.progress.ending):
                change.order(slot).last_round = True

    def _copy_sheet(self, pairing: Pairing, sheet: Scoresheet, finished: bool) -> None:
        before = pairing.sheet or Scoresheet(sheet.think_seconds)
        for number, was, side in zip(pairing.entrants, before.sides, sheet.sides, strict=True):
            if side.forfeit == "timed_out" and not was.forfeit:
                self._roster.entrants[number].seen_at = None  # Their other pairings wait for them.
            elif side.moves > was.moves and not side.misses:
                self._roster.entrants[number].seen_at = self._change.now
        self._roster.untold |= sheet.rounds != before.rounds
        pairing.sheet, pairing.status = sheet, "finished" if finished else "playing"

    def _call_the_roll(self) -> None:
        change, seated = self._change, self._roster.whereabouts()
        for entrant, attendance in zip(self._roster.entrants, self._play.attendance, strict=True):
            present = not entrant.gone and (entrant.number in seated or entrant.was_just_seen(change.now))
            if present != attendance.present:
                attendance.earlier = attendance.seconds(change.elapsed)
                attendance.present, attendance.since = present, change.elapsed
                self._roster.untold = True
            if entrant.seen_at is not None and entrant.was_just_seen(change.now):
                change.look_again_at(entrant.seen_at + PRESENT_SECONDS)

    def _stop_waiting(self) -> None:
        change, closes_at = self._change, self._roster.closes_at
        if closes_at is not None and change.now < closes_at:
            change.look_again_at(closes_at)
            return
        if closes_at is not None and self._play.closed_at != closes_at:
            self._play.closed_at, change.news = closes_at, True
            self._close()
        for pairing in self._waiting():
            away = {n: self._play.attendance[n] for n in pairing.entrants}
            since = {n: each.since for n, each in away.items() if not each.present}
            if not since:
                continue
            if (left := min(since.values()) + self._settings.patience - change.elapsed) > 0:
                change.look_again_in(left)
            elif len(since) == 1 or max(since.values()) + self._settings.patience <= change.elapsed:
                self._forfeit(pairing, since, "absent")
            else:  # The other has waited for them, and has only just gone.
                self._forfeit(pairing, [min(since, key=since.__getitem__)], "absent")

    def _close(self) -> None:
        """By the time spent waiting, so that nobody wins by turning up at the last minute."""
        attendance = self._play.attendance
        for pairing in self._waiting():
            if not all(attendance[number].present for number in pairing.entrants):
                waited = {n: attendance[n].seconds(self._change.elapsed) for n in pairing.entrants}
                self._forfeit(pairing, [n for n in waited if waited[n] == min(waited.values())], "absent")

    def _forfeit(self, pairing: Pairing, entrants: Collection[int], cause: NoShow) -> None:
        if entrants:
            pairing.no_shows = tuple(cause if number in entrants else None for number in pairing.entrants)
            pairing.status, self._change.news = "finished", True

    def _begin_pairings(self) -> None:
        change, seated = self._change, self._roster.whereabouts()
        room = Counter(
            {
                each.number: self._settings.tables_for(each.kind) - len(seated.get(each.number, ()))
                for each in self._roster.entrants
                if each.was_just_seen(change.now)
            }
        )
        for pairing in self._waiting():
            if len(self._roster.slots) < MAX_TABLES and all(room[number] > 0 for number in pairing.entrants):
                room.subtract(pairing.entrants)
                slot = change.open_table()
                order = change.order(slot)
                order.arrivals = [Arrival(seat, number) for seat, number in enumerate(pairing.entrants)]
                order.think_seconds, order.deal = self._settings.thinking_time, True
                pairing.status, pairing.session_id = "playing", slot.session_id
