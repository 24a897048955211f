"""Puts a backup in the place of a database. What was there is set aside, never deleted."""

import os
import sqlite3
import tempfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import Connection, Engine, text

from tapete.store.backup import (
    copy_file,
    copy_rows,
    draft_beside,
    engine_on,
    explained,
    put_in_place,
    tables_of,
    transaction,
)
from tapete.store.connect import APPLICATION_NAME, make_engine, sqlite_file
from tapete.store.errors import UnusableDatabase
from tapete.store.migrate import apply_migrations, known_revisions, migrate, stored_revision

_IN_USE = "The database is in use. Stop every server on it first."
_NOT_EMPTY = "The database is not empty. With --replace it is set aside, and the backup takes its place."
_OTHER_SERVERS = text(
    "SELECT count(*) FROM pg_stat_activity "
    "WHERE datname = current_database() AND application_name = :name AND pid != pg_backend_pid()"
)


def restore(url: str, backup: Path, replace: bool) -> str | None:
    """Says where the former contents are now, if there were any."""
    engine = make_engine(url)
    file = sqlite_file(engine.url)
    aside = f"before_restore_{datetime.now(UTC):%Y%m%d_%H%M%S_%f}"
    scratch = file.resolve() if file else Path(tempfile.gettempdir()) / backup.name
    with explained("The restore failed"), draft_beside(scratch) as draft:
        copy_file(backup, draft, f"The backup {backup}")
        copy = engine_on(draft)
        migrate(copy)
        copy.dispose()
        if file:
            return _replace_file(file.resolve(), draft, aside, replace)
        return _replace_tables(engine, copy, aside, replace)


def _replace_file(file: Path, draft: Path, aside: str, replace: bool) -> str | None:
    existed = file.exists()
    if existed and _holds_anything(file) and not replace:
        raise UnusableDatabase(_NOT_EMPTY)
    if os.name == "posix" and os.geteuid() == 0:  # The server may run as another user.
        owner = (file if existed else file.parent).stat()
        os.chown(draft, owner.st_uid, owner.st_gid)
    kept = file.with_stem(f"{file.stem}.{aside}")
    # A log that was left behind would be played into the new file.
    for ending in ("-wal", "-shm", ""):
        if (part := Path(f"{file}{ending}")).exists():
            part.rename(f"{kept}{ending}")
    put_in_place(draft, file)
    return str(kept) if existed else None


def _holds_anything(file: Path) -> bool:
    """Refuses a file that is in use: every open connection holds a lock that bars an exclusive one."""
    with closing(sqlite3.connect(file, timeout=1, isolation_level=None)) as connection:
        try:
            connection.execute("PRAGMA locking_mode=EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
            return connection.execute("SELECT 1 FROM players LIMIT 1").fetchone() is not None
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
                raise UnusableDatabase(_IN_USE) from error
            return file.stat().st_size > 0  # Damaged, or not Tapete's.


def _replace_tables(engine: Engine, copy: Engine, aside: str, replace: bool) -> str | None:
    """All in one transaction, so that a failure leaves the database as it was."""
    with transaction(copy, "SERIALIZABLE") as source, transaction(engine, "READ COMMITTED") as target:
        if target.scalar(_OTHER_SERVERS, {"name": APPLICATION_NAME}):
            raise UnusableDatabase(_IN_USE)
        tables = tables_of(source)
        existed = _holds_room(target)
        if existed:
            if not replace and target.exec_driver_sql("SELECT 1 FROM players LIMIT 1").first():
                raise UnusableDatabase(_NOT_EMPTY)
            target.exec_driver_sql(f"CREATE SCHEMA {aside}")
            for name in ("alembic_version", *(table.name for table in tables)):
                target.exec_driver_sql(f'ALTER TABLE IF EXISTS "{name}" SET SCHEMA {aside}')
        apply_migrations(target, known_revisions()[-1])
        copy_rows(tables, source, target)
        for table in tables:
            if table.autoincrement_column is not None:
                name, column = table.name, table.autoincrement_column.name
                sequence = f"pg_get_serial_sequence('{name}', '{column}')"
                target.exec_driver_sql(f"SELECT setval({sequence}, max({column})) FROM {name}")
    return f"the schema {aside}" if existed else None


def _holds_room(connection: Connection) -> bool:
    try:
        return stored_revision(connection) is not None
    except UnusableDatabase as error:
        raise UnusableDatabase(
            "The database is from a newer Tapete, and was left untouched. Restore into a new, empty one."
        ) from error
