"""The statements of the move path."""

from functools import cache
from itertools import compress

from sqlalchemy import bindparam, case, delete, func, literal_column, select, update
from sqlmodel import col

from tapete.store.models import (
    Fact,
    GameSession,
    Member,
    Memory,
    OpenRound,
    Player,
    Result,
    Round,
    Standing,
    Statistic,
    StepBatch,
    Token,
    Transfer,
    TypedListRow,
)
from tapete.store.prepared import Prepared, binds, inserting, upserting

CHANNEL = "tapete"
SESSION_COLUMNS = tuple(GameSession.model_fields)

_this_session = col(GameSession.id) == bindparam("id")
_unchanged = (_this_session, col(GameSession.version) == bindparam("old_version"))
_MOVED = ("version", "progress", "state")

TOKEN_HOLDER = Prepared(
    lambda _: (
        select(col(Player.id), col(Player.name), col(Player.bot), col(Player.seen_at), col(Token.kind))
        .add_columns(
            col(Player.banned_at), col(Player.ban_reason), col(Player.class_id), col(Token.created_at)
        )
        .join_from(Token, Player)
        .where(col(Token.digest) == bindparam("digest"))
    )
)

TOKEN_STANDS = Prepared(
    lambda _: (
        select(literal_column("1"))
        .join_from(Token, Player)
        .where(col(Token.digest) == bindparam("digest"), col(Player.banned_at).is_(None))
    )
)

SESSION = Prepared(
    lambda _: select(*(getattr(GameSession, name) for name in SESSION_COLUMNS)).where(_this_session)
)
SESSION_VERSION = Prepared(lambda _: select(col(GameSession.version)).where(_this_session))
ADD_SESSION = inserting(GameSession)
# Most moves leave the indexed columns as they were, and naming those would rewrite their indexes.
ADVANCE_SESSION = Prepared(lambda _: update(GameSession).where(*_unchanged).values(binds(*_MOVED)))
RESCHEDULE_SESSION = Prepared(
    lambda _: update(GameSession).where(*_unchanged).values(binds(*_MOVED, "status", "listed", "due_at"))
)
DUE_SESSIONS = Prepared(
    lambda _: (
        select(col(GameSession.id))
        .where(col(GameSession.due_at) <= bindparam("now"))
        .order_by(col(GameSession.due_at))
        .suffix_with("LIMIT 256")
    )
)
NOTIFY = Prepared(lambda _: select(func.pg_notify(literal_column(f"'{CHANNEL}'"), bindparam("payload"))))

ROLE = Prepared(
    lambda _: select(col(Member.role)).where(
        col(Member.session_id) == bindparam("session_id"), col(Member.player_id) == bindparam("player_id")
    )
)
SET_ROLE = upserting(Member, ("session_id", "player_id"), keep=("once",))

ADD_STEPS = inserting(StepBatch)
STEPS_BETWEEN = Prepared(
    lambda _: (
        select(col(StepBatch.version), col(StepBatch.steps))
        .where(col(StepBatch.session_id) == bindparam("id"))
        .where(col(StepBatch.version) > bindparam("after"), col(StepBatch.version) <= bindparam("until"))
        .order_by(col(StepBatch.version), col(StepBatch.round))
    )
)
ADD_ROUND = inserting(Round)
ADD_RESULT = inserting(Result)
ADD_TRANSFER = inserting(Transfer)

# The lock makes one player's rounds count one after another, whichever servers they end on.
LOCK_PLAYER = Prepared(
    lambda _: (
        select(col(Player.bot), col(Player.hidden) | col(Player.banned_at).is_not(None))
        .where(col(Player.id) == bindparam("player_id"))
        .with_for_update(key_share=True)
    )
)
TALLIES = Prepared(
    lambda _: (
        select(col(Statistic.period), col(Statistic.tally))
        .where(col(Statistic.player_id) == bindparam("player_id"), col(Statistic.game) == bindparam("game"))
        .where(col(Statistic.period).in_([bindparam("all"), bindparam("day")]))
    )
)
SET_STATISTIC = upserting(Statistic, ("player_id", "game", "period"))
ADVANCE_STATISTIC = Prepared(
    lambda _: (
        update(Statistic)
        .where(col(Statistic.player_id) == bindparam("player_id"), col(Statistic.game) == bindparam("game"))
        .where(col(Statistic.period) == bindparam("period"))
        .values(binds("tally"))
    )
)

STANDING_COUNTS = ("established", "wins", "best_streak", "chips_per_round")  # A round may leave them alone.
_their_standings = col(Standing.player_id) == bindparam("player_id")
_this_standing = (_their_standings, col(Standing.ladder) == bindparam("ladder"))
STANDINGS = Prepared(
    lambda _: (
        select(col(Standing.ladder), col(Standing.tally), col(Standing.unfinished))
        .add_columns(*(getattr(Standing, name) for name in STANDING_COUNTS))
        .where(_their_standings, col(Standing.ladder).in_([bindparam(p) for p in ("all", "week", "today")]))
    )
)
SET_STANDING = upserting(Standing, ("player_id", "ladder"), keep=("league",))
DROP_STANDING = Prepared(lambda _: delete(Standing).where(*_this_standing))


@cache
def move_standing(changed: tuple[bool, ...]) -> Prepared:
    """Naming a column rewrites its index, and most rounds move a player in only one or two of the orders."""
    columns = binds("bound", "tally", "unfinished", *compress(STANDING_COUNTS, changed))
    return Prepared(lambda _: update(Standing).where(*_this_standing).values(columns))


_their_open_rounds = col(OpenRound.player_id) == bindparam("player_id")
_at_this_table = col(OpenRound.session_id) == bindparam("session_id")
_latest = case((_at_this_table, literal_column("1")), else_=literal_column("0"))
# The round that a move turns away from, and the one that it returns to.
_turned = (col(OpenRound.latest) != _latest) | (_at_this_table & col(OpenRound.loss).is_not(None))
OPEN_ROUNDS = Prepared(lambda _: select(OpenRound).where(_their_open_rounds))
SET_OPEN_ROUND = upserting(OpenRound, ("player_id", "session_id"))
DROP_OPEN_ROUND = Prepared(lambda _: delete(OpenRound).where(_their_open_rounds, _at_this_table))
ANY_ROUND_TURNED = Prepared(lambda _: select(col(OpenRound.place)).where(_their_open_rounds, _turned))
TURN_ROUNDS = Prepared(
    lambda _: (
        update(OpenRound).where(_their_open_rounds, _turned).values(latest=_latest, due_at=bindparam("now"))
    )
)
LATEST_PLACES = Prepared(
    lambda _: select(
        select(func.max(Result.id)).where(col(Result.player_id) == bindparam("player_id")).scalar_subquery(),
        select(func.max(OpenRound.place)).where(_their_open_rounds).scalar_subquery(),
    )
)
DUE_OPEN_ROUNDS = Prepared(
    lambda _: select(col(OpenRound.player_id), col(OpenRound.session_id), col(OpenRound.game)).where(
        col(OpenRound.due_at) <= bindparam("now")
    )
)

_this_memory = (col(Memory.player_id) == bindparam("player_id"), col(Memory.name) == bindparam("name"))
MEMORY = Prepared(
    lambda _: select(col(Memory.version), col(Memory.shape), col(Memory.data)).where(*_this_memory)
)
MEMORY_VERSION = Prepared(lambda _: select(col(Memory.version)).where(*_this_memory))
ADD_MEMORY = inserting(Memory)
ADVANCE_MEMORY = Prepared(
    lambda _: (
        update(Memory)
        .where(*_this_memory, col(Memory.version) == bindparam("old_version"))
        .values(binds("version", "shape", "data"))
    )
)

LIST = Prepared(
    lambda _: select(col(TypedListRow.entries), col(TypedListRow.typed)).where(
        col(TypedListRow.id) == bindparam("id")
    )
)
ADD_LIST = upserting(TypedListRow, ("id",), keep=("entries", "typed"))

FACT = Prepared(lambda _: select(col(Fact.value)).where(col(Fact.name) == bindparam("name")))
ADD_FACT = upserting(Fact, ("name",), keep=("value",))
