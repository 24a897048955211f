"""A whole visit: coming in as the same guest as last time, finding a table, and the record at the end."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass

from tapete.client import Client, Player, Refused, Table
from tapete.client.models import Json
from tapete.client.terminal.games import TELLERS
from tapete.client.terminal.games.teller import Teller
from tapete.client.terminal.memory import Memory
from tapete.client.terminal.screen import Screen
from tapete.client.terminal.sitting import Sitting
from tapete.client.terminal.words import Words


@dataclass(frozen=True)
class Wishes:
    """With a `token`, the visit is that player's, and the remembered guest is left alone."""

    server: str
    game: str
    settings: Json
    name: str | None = None
    invite: str | None = None
    token: str | None = None


class Visit:
    def __init__(self, wishes: Wishes, words: Words) -> None:
        self._wishes = wishes
        self._words = words
        self._screen = Screen()
        self._memory = Memory(wishes.server)

    def run(self) -> None:
        player, token = self._arrive()
        with Client(self._wishes.server, token) as client:
            table = self._find_table(client)
            session = table.session
            teller = self._teller(session.game)
            kind = "ranked" if session.ranked else "unranked"
            title = self._words(f"game.{session.game}") if session.game in TELLERS else session.game
            self._screen.say(self._words(f"welcome.{kind}", game=title, name=f"{player.name} #{player.tag}"))
            sitting = Sitting(table, teller, self._screen)
            try:
                sitting.play()
            except (EOFError, KeyboardInterrupt):
                self._screen.say("")
            self._get_up(table, teller)
            sitting.count_result()
            self._screen.say("", self._record("record.sitting", sitting.outcomes))
            record = client.stats(player.id)[session.game]
            self._screen.say(self._record("record.in_all", record), self._words("record.streaks", **record))

    def _teller(self, game: str) -> Teller:
        return TELLERS.get(game, Teller)(self._words)

    def _arrive(self) -> tuple[Player, str | None]:
        """With no patience: whoever has mistyped an address wants to know at once."""
        wishes = self._wishes
        with Client(wishes.server, wishes.token or self._memory.recall("token"), patience=0) as client:
            if not client.is_known() and not wishes.token:
                client.register(wishes.name, invite=wishes.invite)
                self._keep("token", value=client.token or "")
            if wishes.name is not None:
                client.request("PATCH", "me", {"name": wishes.name})
            return client.me(), client.token

    def _find_table(self, client: Client) -> Table:
        wishes = self._wishes
        if wishes.invite:
            return client.join(wishes.invite)
        settings = self._teller(wishes.game).usual_settings() | wishes.settings
        left_open = self._memory.recall("table", wishes.game, settings)
        with suppress(Refused):
            table = client.table(left_open) if left_open else None
            if table and table.session.status == "playing" and table.session.legal_actions:
                return table
        table = client.open(wishes.game, **settings)
        self._keep("table", wishes.game, settings, value=table.session.id)
        return table

    def _get_up(self, table: Table, teller: Teller) -> None:
        """A solo round waits for the next visit. Others at a shared table must not be kept waiting."""
        session = table.refresh()  # Ctrl-C may have come while a move was on its way.
        if session.status == "finished" or session.seat is None:
            return
        in_round = teller.in_round(session)
        if in_round:
            self._screen.say(self._words("given_up" if session.shared else "kept"))
        if session.shared or not in_round:
            table.leave()

    def _keep(self, *key: object, value: str) -> None:
        try:
            self._memory.keep(*key, value=value)
        except OSError:
            self._screen.say(self._words("forgetful", folder=self._memory.folder))

    def _record(self, key: str, counts: Mapping[str, int]) -> str:
        won, lost, drawn = counts["won"], counts["lost"], counts["drawn"]
        played = won + lost + drawn
        share = self._words.percent(won / played if played else 0)
        return self._words(key) + self._words(
            "record", played=played, won=won, lost=lost, drawn=drawn, share=share
        )
