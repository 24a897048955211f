"""Engines for the two databases. Connections autocommit, and whoever needs a transaction begins one."""

import os
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from tapete.store.errors import StatementRefused, StoreUnavailable, UnusableDatabase

BUSY_SECONDS = 10
APPLICATION_NAME = "tapete"  # By which `tapete restore` knows that a server is connected.
# A host that vanishes sends no reset. With these, its silence is an error within about 15 s.
POSTGRES_OPTIONS: dict[str, Any] = {
    "application_name": APPLICATION_NAME,
    "connect_timeout": 5,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 5,
    "tcp_user_timeout": 15_000,
}

# PostgreSQL's codes.
_READ_ONLY, _IDLE_TOO_LONG, _DEADLOCK, _PAST_A_LIMIT = "25006", "25P03", "40P01", "54"
_KEY_TAKEN, _KEY_GONE = "23505", "23503"
# SQLite calls a misspelt column an OperationalError too, so only its codes tell.
_SQLITE_OUTAGES = (
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
)
_SQLITE_RACES = (
    sqlite3.SQLITE_CONSTRAINT_FOREIGNKEY,
    sqlite3.SQLITE_CONSTRAINT_PRIMARYKEY,
    sqlite3.SQLITE_CONSTRAINT_UNIQUE,
)


def parse_url(text: str) -> URL:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        url = None
    if url and url.drivername in ("postgresql", "postgres", "postgresql+psycopg"):
        return url.set(drivername="postgresql+psycopg")
    if url and url.drivername == "sqlite" and url.database and url.database != ":memory:":
        return url.set(database=str(Path(url.database).expanduser()))
    raise UnusableDatabase("TAPETE_DATABASE_URL must be sqlite:///FILE or postgresql://USER@HOST/NAME.")


def sqlite_file(url: URL) -> Path | None:
    return Path(url.database or "") if url.drivername == "sqlite" else None


def make_engine(text: str) -> Engine:
    url = parse_url(text)
    # Parameters hold cards and token digests, so they stay out of error messages.
    options: dict[str, Any] = {"isolation_level": "AUTOCOMMIT", "hide_parameters": True, "pool_size": 12}
    if file := sqlite_file(url):
        require_writable(file)
        arguments = {"timeout": BUSY_SECONDS, "check_same_thread": False}
        engine = create_engine(url, connect_args=arguments, **options)
        event.listen(engine, "connect", _set_pragmas)
        return engine
    try:
        return create_engine(url, connect_args=POSTGRES_OPTIONS, **options)
    except ImportError as error:
        raise UnusableDatabase('PostgreSQL needs the "postgres" extra: pip install ".[postgres]"') from error


def driver(connection: Connection) -> Any:
    """The sqlite3 or psycopg connection underneath."""
    return connection.connection.dbapi_connection


def is_outage(error: BaseException) -> bool:
    """Whether an error says that the database is unwell, not that the statement was wrong."""
    cause = _from_driver(error)
    if isinstance(cause, sqlite3.Error):
        return getattr(cause, "sqlite_errorcode", 0) & 0xFF in _SQLITE_OUTAGES
    state: str = getattr(cause, "sqlstate", None) or ""
    if state in (_READ_ONLY, _IDLE_TOO_LONG):
        return True
    if state.startswith((_DEADLOCK, _PAST_A_LIMIT)):
        return False
    # By name, since psycopg may not be installed.
    return any(kind.__name__ in ("OperationalError", "InterfaceError") for kind in type(cause).__mro__)


def is_lost_race(error: BaseException) -> bool:
    """Whether an error is a deadlock, or a key that another writer has added or deleted meanwhile."""
    cause = _from_driver(error)
    if isinstance(cause, sqlite3.Error):
        return getattr(cause, "sqlite_errorcode", 0) in _SQLITE_RACES
    return getattr(cause, "sqlstate", None) in (_DEADLOCK, _KEY_TAKEN, _KEY_GONE)


def fit_for_log(error: Exception) -> Exception:
    """PostgreSQL quotes the whole row that it refuses, hidden cards and all. Its first line does not."""
    if first_line := getattr(getattr(_from_driver(error), "diag", None), "message_primary", None):
        return StatementRefused(first_line).with_traceback(error.__traceback__)
    return error


def _from_driver(error: BaseException) -> BaseException | None:
    return error.orig if isinstance(error, DBAPIError) else error


def this_user() -> str:
    return f"this user (uid {os.getuid()})" if hasattr(os, "getuid") else "this user"


def watch_file(file: Path) -> Callable[[], None]:
    """Gives a check that the file is still there. SQLite itself would go on committing to a deleted one."""
    path, opened = str(file), file.stat()

    def require_in_place() -> None:
        try:
            in_place = os.path.samestat(os.stat(path), opened)  # noqa: PTH116 It runs with every commit.
        except OSError:
            in_place = False
        if not in_place:
            raise StoreUnavailable(f"{file} has been moved or deleted: put it back, or restart the server")

    return require_in_place


def require_writable(file: Path) -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        writable = os.access(file.parent, os.W_OK) and (not file.exists() or os.access(file, os.W_OK))
    except OSError:
        writable = False
    if not writable:
        raise UnusableDatabase(
            f"Cannot write to {file}. Let {this_user()} write to it and to its folder, "
            "or point TAPETE_DATABASE_URL somewhere else."
        )


def _set_pragmas(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("PRAGMA foreign_keys=ON")
    connection.execute("PRAGMA temp_store=MEMORY")  # Where a savepoint keeps the pages that it may restore.
    connection.execute("PRAGMA wal_autocheckpoint=4000")  # Busy pages are then copied back less often.
    connection.execute(f"PRAGMA journal_size_limit={32 * 2**20}")  # The log swells during a long backup.
