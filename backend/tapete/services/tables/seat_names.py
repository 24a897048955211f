"""A name belongs to its seat: a round and a ledger line keep the one under which they were earned."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection

from sqlalchemy import Connection, delete, func, select
from sqlmodel import col

from tapete.store.models import Player, Round, SeatName
from tapete.store.rows import add


def keep_name(connection: Connection, session_id: str, player_id: str, name: str) -> None:
    """For every round that is still to end."""
    ended = select(func.max(Round.number)).where(col(Round.session_id) == session_id)
    first_round = (connection.scalar(ended) or 0) + 1
    theirs = (col(SeatName.session_id) == session_id, col(SeatName.player_id) == player_id)
    connection.execute(delete(SeatName).where(*theirs, col(SeatName.first_round) == first_round))
    add(connection, SeatName(session_id=session_id, player_id=player_id, first_round=first_round, name=name))


class SeatNames:
    """What these players have been called at one table. A deleted player has no name."""

    def __init__(self, connection: Connection, session_id: str, player_ids: Collection[str | None]) -> None:
        query = select(col(SeatName.player_id), col(SeatName.first_round), col(SeatName.name))
        query = query.join_from(SeatName, Player).where(
            col(SeatName.session_id) == session_id,
            col(SeatName.player_id).in_([id for id in player_ids if id]),
            col(Player.deleted_at).is_(None),
        )
        self._names: dict[str | None, list[tuple[int, str]]] = defaultdict(list)
        for player_id, first_round, name in connection.execute(query.order_by(col(SeatName.first_round))):
            self._names[player_id].append((first_round, name))

    def in_round(self, player_id: str | None, number: int) -> str | None:
        names = self._names[player_id]
        begun = bisect_right(names, number, key=lambda each: each[0])
        return names[max(begun - 1, 0)][1] if names else None

    def last(self, player_id: str | None) -> str | None:
        names = self._names[player_id]
        return names[-1][1] if names else None
