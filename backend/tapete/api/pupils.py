"""A roster pupil's token opens only their class. A route that is not named here is shut to it."""

from starlette.requests import HTTPConnection

from tapete.services.accounts.tokens import Caller
from tapete.services.common.refusals import ClassOnly
from tapete.services.room import Room

# These keep to the caller's own things, to clubs that they are in, or ask `Caller.require_within`.
_OPEN = {
    "read_room",
    "read_me",
    "export_me",
    "list_mutes",
    "list_clubs",
    "read_club",
    "list_nights",
    "read_night",
    "read_club_standings",
    "read_class_grid",
    "list_sessions",
    "preview_invite",
    "preview_club",  # Their own class's link leads them in.
    "join_table",
    "play_action",  # It takes a seat, which they can have only in their class.
}
_AT_ITS_TABLES = {
    "read_session",
    "follow_session",
    "take_seat",
    "wait_in_line",
    "stand_up",
    "leave_session",
    "use_time_bank",
    "read_chat",
}
_IN_ITS_CHALLENGES = {"read_challenge", "enter_challenge", "read_own_hangman_words"}


async def confine(connection: HTTPConnection, room: Room, pupil: Caller) -> None:
    route = connection.scope["route"].name
    if route in _AT_ITS_TABLES:
        table = await room.access.read_for(connection.path_params["session_id"], pupil.id)
        pupil.require_within(table.club_id)
    elif route in _IN_ITS_CHALLENGES:
        pupil.require_within(await room.challenges.club_of(connection.path_params["challenge_id"]))
    elif route not in _OPEN:
        raise ClassOnly
