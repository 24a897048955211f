"""Backups. Whichever database it came from, a backup is one SQLite file, and either database can take it."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, MetaData, NullPool, Table, create_engine, insert, select
from sqlalchemy.exc import DBAPIError

from tapete.store.connect import BUSY_SECONDS, make_engine, parse_url, sqlite_file, this_user
from tapete.store.errors import UnusableDatabase
from tapete.store.migrate import migrate, stored_revision

ROWS_AT_A_TIME = 500


def back_up(url: str, file: Path) -> None:
    """Copy the database as it stands at one moment, without holding up a server or migrating anything."""
    if file.exists():
        raise UnusableDatabase(f"{file} exists already. A backup never overwrites a file.")
    with explained("The backup failed, and no file was left"), draft_beside(file) as draft:
        if source := sqlite_file(parse_url(url)):
            copy_file(source, draft, f"The database {source}")
        else:
            _copy_postgres(make_engine(url), draft)
        put_in_place(draft, file)


def copy_file(source: Path, draft: Path, what: str) -> None:
    """Copy a SQLite file, if it is a sound Tapete database that this release can read."""
    _require_readable(source, what)
    address = f"{source.resolve().as_uri()}?mode=rw"  # Falls back to reading, and never creates.
    engine = create_engine(
        "sqlite://",
        creator=lambda: sqlite3.connect(address, timeout=BUSY_SECONDS, uri=True),
        poolclass=NullPool,
        isolation_level="AUTOCOMMIT",
    )
    try:
        with engine.connect() as connection:
            if stored_revision(connection, what) is None:
                raise UnusableDatabase(f"{what} holds no Tapete room.")
            if (finding := connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar_one()) != "ok":
                raise UnusableDatabase(f"{what} is damaged: {finding.splitlines()[-1]}.")
            connection.exec_driver_sql("VACUUM INTO ?", (str(draft),))
    except DBAPIError as error:
        if type(error.orig) is sqlite3.DatabaseError:
            raise UnusableDatabase(f"{what} is damaged: {error.orig}.") from error
        raise


def _require_readable(source: Path, what: str) -> None:
    """SQLite says only "unable to open database file"."""
    try:
        if not source.is_file():
            raise UnusableDatabase(f"{what} does not exist.")
        readable = os.access(source, os.R_OK)
    except PermissionError:
        readable = False
    if not readable:
        raise UnusableDatabase(
            f"{what} cannot be read by {this_user()}. Give it to that user with chown, "
            "and keep it in a folder that they may enter."
        )


def engine_on(file: Path) -> Engine:
    """The path is quoted, since a `?` or a `%` in it would otherwise name another file."""
    return make_engine(URL.create("sqlite", database=str(file)).render_as_string())


def tables_of(connection: Connection) -> list[Table]:
    """As they are in that SQLite database, whatever its format; parents come before their children."""
    found = MetaData()
    found.reflect(connection)
    return [table for table in found.sorted_tables if table.name != "alembic_version"]


def copy_rows(tables: list[Table], source: Connection, target: Connection) -> None:
    for table in tables:
        rows = source.execute(select(table).execution_options(yield_per=ROWS_AT_A_TIME))
        for some in rows.mappings().partitions():
            target.execute(insert(table), [dict(row) for row in some])


@contextmanager
def transaction(engine: Engine, isolation_level: str) -> Iterator[Connection]:
    try:
        with (
            engine.connect().execution_options(isolation_level=isolation_level) as connection,
            connection.begin(),
        ):
            yield connection
    finally:
        engine.dispose()


@contextmanager
def draft_beside(file: Path) -> Iterator[Path]:
    """An empty file that only this user can read, since a room holds secrets. It is gone afterwards."""
    with tempfile.TemporaryDirectory(prefix=".tapete-", dir=file.parent) as folder:
        draft = Path(folder) / "draft.db"
        draft.touch(0o600)
        yield draft


def put_in_place(draft: Path, file: Path) -> None:
    with draft.open("rb+") as written:
        os.fsync(written.fileno())
    draft.replace(file)
    if os.name == "posix":
        folder = os.open(file.parent, os.O_RDONLY)
        os.fsync(folder)
        os.close(folder)


@contextmanager
def explained(outcome: str) -> Iterator[None]:
    try:
        yield
    except DBAPIError as error:
        raise UnusableDatabase(f"{outcome}: {error.orig}") from error
    except (OSError, sqlite3.Error) as error:
        raise UnusableDatabase(f"{outcome}: {error}") from error


def _copy_postgres(engine: Engine, draft: Path) -> None:
    with transaction(engine, "REPEATABLE READ") as source:
        revision = stored_revision(source)
        if revision is None:
            raise UnusableDatabase("The database holds no Tapete room.")
        copy = engine_on(draft)
        migrate(copy, revision)
        with transaction(copy, "SERIALIZABLE") as target:
            copy_rows(tables_of(target), source, target)
    with closing(sqlite3.connect(draft)) as finished:
        finished.execute("PRAGMA journal_mode=DELETE")  # So that it can be read from a read-only folder.
