"""What `tapete check` asks of challenges and saved lists."""

from collections.abc import Iterator, Mapping
from typing import Any

from sqlalchemy import Connection, exists, select
from sqlmodel import col

from tapete.engine.game import Game
from tapete.engine.shapes import UnreadableShape
from tapete.engine.stored import shapes_of
from tapete.store.models import (
    Challenge,
    ChallengeTry,
    GameSession,
    Member,
    Player,
    SavedListRow,
    TypedListRow,
)


def challenge_differences(connection: Connection, games: Mapping[str, Game[Any]]) -> Iterator[str]:
    entered = select(col(GameSession.id)).join_from(GameSession, Member).join(Player)
    entered = entered.join(Challenge, col(Challenge.id) == col(GameSession.challenge_id))
    listed = exists().where(col(ChallengeTry.session_id) == col(GameSession.id))
    standing = (col(Member.once).is_not(None), col(Player.deleted_at).is_(None))
    for id in connection.scalars(entered.where(*standing, ~listed)):
        yield f"game session {id}: it is missing from its challenge's results"

    saved = select(
        col(SavedListRow.id), col(SavedListRow.game), col(SavedListRow.settings), col(TypedListRow.entries)
    )
    for id, game, settings, entries in connection.execute(saved.join_from(SavedListRow, TypedListRow)):
        try:
            shapes_of(games[game]).settings.read(settings)
            shapes_of(games[game]).list.read(entries)
        except UnreadableShape:
            yield f"saved list {id}: it cannot be read"
