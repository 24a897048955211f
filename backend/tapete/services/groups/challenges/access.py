"""Finding a challenge, and who has its maker's controls."""

from sqlalchemy import Connection
from sqlmodel import col

from tapete.services.accounts.memberships import admit_by_link, membership_of
from tapete.services.common.refusals import NotFound
from tapete.store.models import Challenge
from tapete.store.rows import find


def may_manage(connection: Connection, challenge: Challenge, player_id: str | None) -> bool:
    """The one check of who sees a challenge's words and results, and changes it."""
    if challenge.club_id is None:
        return player_id == challenge.maker_id
    membership = membership_of(connection, challenge.club_id, player_id)
    if membership is None or membership.is_pupil:
        return False
    return membership.organises or player_id == challenge.maker_id


def require_challenge(connection: Connection, id: str, manager_id: str | None = None) -> Challenge:
    challenge = find(connection, Challenge, col(Challenge.id) == id)
    if challenge is None or (manager_id and not may_manage(connection, challenge, manager_id)):
        raise NotFound("There is no such challenge. Its maker may have deleted it.", "unknown_challenge")
    return challenge


def require_open_to(connection: Connection, id: str, player_id: str | None) -> Challenge:
    """A challenge is for anyone who has its link, but a club's only for its members."""
    challenge = require_challenge(connection, id)
    admit_by_link(connection, challenge.club_id, player_id)
    return challenge
