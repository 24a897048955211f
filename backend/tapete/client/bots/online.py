"""A bot file at a server: at one table, against the house, or at every table of a competition."""

import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from tapete.client import Client, ClientError, Competition, Refused, Table
from tapete.client.bots.process import BotFault, BotProcess
from tapete.client.bots.seat import BotSeat
from tapete.client.models import Json, parse_session
from tapete.client.terminal.memory import Memory

LOOK_SECONDS = 5  # The longest between two looks at a competition.
RETRY_SECONDS = 2
NAME_CHARACTERS_KEPT = 15

_GONE = ("left", "removed")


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

    def play_house(self, client: Client, memory: Memory, game: str, settings: Json, rounds: int) -> None:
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

    def join(self, client: Client, memory: Memory, code: str, may_rename: bool) -> None:
        """The code leads back to its table or competition even after it has been replaced or closed."""
        key = ("bot-joined", client.me().id, code)
        try:
            place = self._arrive(client, code, may_rename)
        except Refused:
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

    def _arrive(self, client: Client, code: str, may_rename: bool) -> Table | Competition:
        """Many authors call their file bot.py, and no two at a table may share a name."""
        try:
            return _join_or_enter(client, code)
        except Refused as refused:
            if not (may_rename and refused.code.startswith("name_")):
                raise
        player = client.me()
        name = f"{player.name[:NAME_CHARACTERS_KEPT].strip()} {player.tag}"
        client.request("PATCH", "me", {"name": name})
        self._say(f"That name is taken there, so it is now {name}.")
        return _join_or_enter(client, code)

    def _play_table(self, table: Table, rounds: int | None = None) -> None:
        session = table.session
        if session.status != "finished" and session.seat is not None:
            self._say(f"Playing {session.game}{', ranked,' if session.ranked else ''} at table {session.id}.")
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
        state = competition.state
        self._say(f"Entered {state.raw['title'] or 'the ' + state.raw['format']}, which is {state.status}.")
        threads: dict[str, threading.Thread] = {}
        while state.status != "finished" and not (state.standing and state.standing.status in _GONE):
            threads = {id: thread for id, thread in threads.items() if thread.is_alive()}
            for id in set(state.your_sessions) - set(threads):
                threads[id] = threading.Thread(target=self._sit_in, args=(client, id), daemon=True)
                threads[id].start()
            if (you := state.raw["you"]) and you["can_rebuy"] and you["holds_seat"]:
                with suppress(Refused):  # The time for it has just run out.
                    competition.rebuy()
            state = competition.refresh(LOOK_SECONDS)
        for thread in threads.values():
            thread.join(LOOK_SECONDS)
        if (own := state.standing) and own.place and state.status == "finished":
            score = "" if own.score is None else f", with a score of {own.score:g}"
            self._say(f"Finished in place {own.place} of {len(state.standings)}{score}.")
        else:
            self._say("It is over." if state.status == "finished" else "This entry is no longer in it.")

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


def _join_or_enter(client: Client, code: str) -> Table | Competition:
    try:
        return client.join(code)
    except Refused as no_table:
        if no_table.status not in (404, 422):
            raise
        try:
            return client.enter(code)
        except Refused as refused:
            raise no_table if refused.status == 404 else refused from None
