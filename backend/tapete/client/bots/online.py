"""A bot file at a server: at one table, against the house, or at every table of a competition."""

import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from tapete.client import Client, ClientError, Competition, Refused, Table
from tapete.client.bots.commentary import Commentary
from tapete.client.bots.process import BotFault, BotProcess
from tapete.client.bots.seat import BotSeat
from tapete.client.models import Json, parse_session
from tapete.client.terminal.memory import Memory

LOOK_SECONDS = 5  # The longest between two looks at a competition.
RETRY_SECONDS = 2
NAME_CHARACTERS_KEPT = 15


class NoEntry(ClientError):
    """The bot cannot play where it was sent. The message says why."""


class OnlineBot:
    """It loads the file at once, so that one which cannot play takes no seat."""

    def __init__(
        self, file: Path, turn_seconds: float | None, say: Callable[[str], None], warn: Callable[[str], None]
    ) -> None:
        self._file = file
        self._turn_seconds = turn_seconds
        self._say = say
        self._warn = warn
        self._unused = [BotProcess(file)]

    def close(self) -> None:
        while self._unused:
            self._unused.pop().close()

    def play_house(self, client: Client, memory: Memory, game: str, settings: Json, rounds: int) -> Table:
        """A table that an earlier run left open is played on."""
        key, table = ("bot-table", client.me().id, game, settings), None
        with suppress(Refused):
            table = client.table(left_open) if (left_open := memory.recall(*key)) else None
        if table is None or table.session.status == "finished" or table.session.seat is None:
            table = client.open(game, **settings)
            memory.keep(*key, value=table.session.id)
        if table.session.invite_code:
            self._say(f"Others join with --join {table.session.invite_code}")
        self._play_table(table, None if table.session.shared else rounds)
        return table

    def join(self, client: Client, memory: Memory, code: str, may_rename: bool) -> Table | Competition:
        """The code leads back to its table or competition even after it has been replaced or closed."""
        key = ("bot-joined", client.me().id, code)
        try:
            place = self._arrive(client, code, may_rename)
        except (Refused, NoEntry):
            kind, _, id = (memory.recall(*key) or "").partition(" ")
            if not id:
                raise
            place = client.table(id) if kind == "table" else client.competition(id)
        if isinstance(place, Table):
            memory.keep(*key, value=f"table {place.session.id}")
            self._play_table(place)
        else:
            memory.keep(*key, value=f"competition {place.state.id}")
            self._compete(client, place)
        return place

    def join_club(self, client: Client, code: str) -> None:
        try:
            club = client.join_club(code)
        except Refused as refused:
            if refused.status == 404 and client.clubs():
                return  # The link has been replaced since an earlier run joined.
            if not refused.code.startswith("name_"):
                raise
            club = client.join_club(code, name=_tagged_name(client))
        self._say(f"In the club {club.name} as {club.raw['you']['player']['name']}.")

    def _arrive(self, client: Client, code: str, may_rename: bool) -> Table | Competition:
        """Many authors call their file bot.py, and no two at a table may share a name."""
        try:
            return _join_or_enter(client, code)
        except Refused as refused:
            if not (may_rename and refused.code.startswith("name_")):
                raise
        client.request("PATCH", "me", {"name": (name := _tagged_name(client))})
        self._say(f"That name is taken there, so it is now {name}.")
        return _join_or_enter(client, code)

    def _play_table(self, table: Table, rounds: int | None = None) -> None:
        session = table.session
        if session.status != "finished" and session.seat is not None:
            rivals = [seat.name for seat in session.seats if seat.seat != session.seat]
            against = f" against {rivals[0]}" if session.raw["capacity"] == 2 and rivals else ""
            ranked = ", ranked," if session.ranked else against
            self._say(f"Playing {session.game}{ranked} at table {session.id}.")
        try:
            bot = self._unused.pop()
        except IndexError:
            bot = BotProcess(self._file)
        with closing(bot):
            seat = BotSeat(table, bot, self._turn_seconds, self._warn)
            seat.play(rounds)
        played = table.session.last_result.round if table.session.last_result else table.session.round
        self._say(f"Done at table {session.id}. Rounds: {played}. Forfeits: {seat.forfeits}.")

    def _compete(self, client: Client, competition: Competition) -> None:
        state, threads = competition.state, dict[str, threading.Thread]()
        commentary = Commentary(self._say)
        commentary.arrive(state)
        while state.status != "finished" and state.is_in:
            commentary.follow(state)
            threads = {id: thread for id, thread in threads.items() if thread.is_alive()}
            for id in set(state.your_sessions) - set(threads):
                threads[id] = threading.Thread(target=self._sit_in, args=(client, id), daemon=True)
                threads[id].start()
            if (you := state.raw["you"]) and you["can_rebuy"] and you["holds_seat"]:
                with suppress(Refused):  # The time for it has just run out.
                    competition.rebuy()
            try:
                state = competition.refresh(LOOK_SECONDS)
            except Refused as refused:
                if refused.status != 404:
                    raise
                raise NoEntry("The director has declined this entry, or deleted the competition.") from None
        for thread in threads.values():
            thread.join(LOOK_SECONDS)
        if state.standing is None:
            raise NoEntry("It has no entry here. One that is not approved by the start only watches.")
        commentary.follow(state)
        commentary.close(state)

    def _sit_in(self, client: Client, id: str) -> None:
        """Trouble at one table leaves the others alone, and the next look at the competition tries again."""
        try:
            table = client.table(id)
            if table.session.round <= 1:  # The first deal came before the bot could look.
                table.session = parse_session(client.request("GET", f"sessions/{id}", after=0))
            if table.session.status != "finished" and table.session.seat is not None:
                self._play_table(table)
        except (BotFault, ClientError) as error:
            self._warn(f"At table {id}: {error}")
            time.sleep(RETRY_SECONDS)


def _tagged_name(client: Client) -> str:
    player = client.me()
    return f"{player.name[:NAME_CHARACTERS_KEPT].strip()} {player.tag}"


def _join_or_enter(client: Client, code: str) -> Table | Competition:
    try:
        return client.join(code)
    except Refused as no_table:
        if no_table.status not in (404, 422):
            raise
        try:
            return client.enter(code)
        except Refused as refused:
            if "members_only" in (no_table.code, refused.code):
                raise NoEntry("That is for the members of a club. Add --club and the club's code.") from None
            if refused.status == no_table.status == 404:
                raise NoEntry("No table or competition has that invite code.") from None
            raise no_table if refused.status == 404 else refused from None
