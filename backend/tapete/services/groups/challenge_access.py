"""Finding a challenge, and who has its maker's controls."""

from sqlalchemy import Connection
from sqlmodel import col

from tapete.services.common.refusals import NotFound
from tapete.store.models import Challenge
from tapete.store.rows import find


def may_manage(connection: Connection, challenge: Challenge, player_id: str | None) -> bool:
    """The one check of who sees a challenge's words and results, and changes it."""
    return player_id == challenge.maker_id


def require_challenge(connection: Connection, id: str, manager_id: str | None = None) -> Challenge:
    challenge = find(connection, Challenge, col(Challenge.id) == id)
    if challenge is None or (manager_id and not may_manage(connection, challenge, manager_id)):
        raise NotFound("There is no such challenge. Its maker may have deleted it.", "unknown_challenge")
    return challenge
