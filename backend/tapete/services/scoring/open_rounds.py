"""Ranked rounds that have begun and not ended. Each keeps its day and its place, and counts as lost.

A move only notes that a round has begun, or that the player has turned to another table. What that does to
the standings is worked out by `records/parked_rounds.py`, before any board is read.
"""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from sqlalchemy import Connection

from tapete.engine.game import Game, Ranking
from tapete.engine.rules import Rules
from tapete.engine.steps import SeatResult
from tapete.services.common.times import day_of
from tapete.services.scoring.standings import OpenOnLadder, ladders, league_of, store_row, stored_rows
from tapete.services.scoring.totals import RESULT
from tapete.store import statements

SPARED_SECONDS = 600  # For the round that a player last moved in.
# A round's place follows the id of its player's latest result. This leaves room for all their tables.
PLACES_A_RESULT = 1024
WORST_SPREADS = 4  # How far below nothing a loss is taken to be, where a game does not say.


class Opened(NamedTuple):
    """A row of `open_rounds`."""

    player_id: str
    session_id: str
    game: str
    board: str
    place: int
    began_at: float
    latest: int
    loss: str | None
    due_at: float | None

    @property
    def ladders(self) -> tuple[str, ...]:
        return ladders(self.game, self.board, day_of(self.began_at))


def open_rounds_of(connection: Connection, player_id: str) -> list[Opened]:
    return list(map(Opened._make, statements.OPEN_ROUNDS.rows(connection, {"player_id": player_id})))


def on_ladder(rounds: Iterable[Opened], name: str) -> OpenOnLadder:
    return {
        each.place: RESULT.read_flat(each.loss) if each.loss else None
        for each in rounds
        if name in each.ladders
    }


def loss_of(ranking: Ranking, rules: Rules[Any, Any, Any], state: Any, seat: int) -> SeatResult:
    """What an open round counts as. It shows in public, so it is never found by playing the round out."""
    if ranking.if_lost:
        return ranking.if_lost(state, seat)
    staked = rules.staked(state, seat)
    score = 0 if ranking.kind == "share" else -max(staked, WORST_SPREADS * ranking.spread)
    return SeatResult(seat, "lost", chips=-staked, score=score)


def begin_round(
    connection: Connection, player_id: str, session_id: str, game_id: str, board: str, now: float
) -> None:
    key = {"player_id": player_id}
    if not statements.LOCK_PLAYER.rows(connection, key):
        return
    latest_result, latest_place = statements.LATEST_PLACES.rows(connection, key)[0]
    place = max((latest_result or 0) * PLACES_A_RESULT, latest_place or 0) + 1
    opened = Opened(player_id, session_id, game_id, board, place, now, 1, None, now + SPARED_SECONDS)
    statements.SET_OPEN_ROUND.run(connection, opened._asdict())


def note_move(connection: Connection, player_id: str, session_id: str, now: float) -> None:
    """While a player keeps to one table, this writes nothing."""
    move = {"player_id": player_id, "session_id": session_id, "now": now}
    if statements.ANY_ROUND_TURNED.rows(connection, move):
        statements.LOCK_PLAYER.rows(connection, move)
        statements.TURN_ROUNDS.run(connection, move)


def recount_open(
    connection: Connection, games: Mapping[str, Game[Any]], player_id: str, changed: Iterable[Opened]
) -> None:
    """Bring the rows on which those rounds count into line with the player's open rounds."""
    player = statements.LOCK_PLAYER.rows(connection, {"player_id": player_id})
    still_open = open_rounds_of(connection, player_id)
    for game_id, names in {(each.game, each.ladders) for each in changed} if player else ():
        for name, row in stored_rows(connection, player_id, names).items():
            row.count_open(on_ladder(still_open, name))
            key = {"player_id": player_id, "ladder": name, "league": league_of(*player[0])}
            store_row(connection, key, row, games[game_id].ranking)
