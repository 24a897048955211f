"""A league's rounds, for download: an entrant's own, or all of them for the director once it is over."""

from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from typing import Literal

from tapete.engine.refusals import NotNow
from tapete.services.common.pacing import Pacer
from tapete.services.common.refusals import Forbidden, NotFound
from tapete.services.groups.competitions.admission import Admission
from tapete.services.groups.competitions.league.state import LeaguePlay
from tapete.services.records.history import History, RoundLog
from tapete.services.tables.broken import BrokenTable
from tapete.services.tables.repository import Tables

Whose = Literal["mine", "all"]

ROUNDS_AT_A_TIME = 10


@dataclass(frozen=True)
class LeagueRound:
    number: int  # In the download, from 1.
    pairing: int
    session_id: str
    log: RoundLog


class LeagueRounds:
    def __init__(self, admission: Admission, tables: Tables, history: History, pacer: Pacer) -> None:
        self._admission = admission
        self._tables = tables
        self._history = history
        self._pacer = pacer

    async def download(
        self,
        id: str,
        player_id: str,
        whose: Whose,
        write: Callable[[LeagueRound], str],
        game: str | None = None,
    ) -> AsyncIterator[str]:
        """Any refusal comes before the first piece. `write` is for one `game`, or for any."""
        competition = await self._admission.visible(id, player_id)
        play, entrant = competition.play, competition.roster.entrant_of(player_id)
        if not isinstance(play, LeaguePlay) or game not in (None, competition.game.id):
            raise NotNow(f"This competition is not a league{f' of {game}' if game else ''}.", "not_a_league")
        if whose == "all":
            await self._admission.require_director(competition, player_id)
            if competition.status != "finished":
                raise NotNow("Everyone's rounds can be had once the league is over.", "not_finished")
        elif entrant is None:
            raise Forbidden("You have no entry here. Its director can ask for whose=all.", "not_entered")
        sessions = [
            (number, pairing.session_id)
            for number, pairing in enumerate(play.pairings, start=1)
            if pairing.session_id and (whose == "all" or (entrant and entrant.number in pairing.entrants))
        ]
        return self._pieces(sessions, player_id, whose == "all", write)

    async def _pieces(
        self,
        sessions: list[tuple[int, str]],
        player_id: str,
        secrets: bool,
        write: Callable[[LeagueRound], str],
    ) -> AsyncIterator[str]:
        written = 0
        for pairing, session_id in sessions:
            try:
                table = await self._tables.read(session_id)
            except (NotFound, BrokenTable):
                continue
            first = 1
            while True:
                async with self._pacer.turn():
                    logs = await self._history.logs(table, player_id, first, ROUNDS_AT_A_TIME, secrets)
                    kept = list(enumerate((log for log in logs if log.events), start=written + 1))
                    text = "".join(write(LeagueRound(n, pairing, session_id, log)) for n, log in kept)
                if not logs:
                    break
                yield text
                first, written = logs[-1].summary.round + 1, written + len(kept)
