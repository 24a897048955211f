"""Bring a database up to this release's format, once, however many servers start together."""

import logging
import sqlite3
import time

from sqlalchemy import Connection, Engine, inspect
from sqlalchemy.exc import DBAPIError

from tapete.paths import shipped
from tapete.store.connect import BUSY_SECONDS, driver
from tapete.store.errors import UnusableDatabase

log = logging.getLogger(__name__)

_MIGRATION_LOCK = 0x7A9E7E
_PATIENCE_MILLISECONDS = 3_600_000  # For another server's migration, which may rewrite every row.


def known_revisions() -> list[str]:
    """Oldest first. Read from the file names, since importing Alembic would slow every start."""
    return sorted(
        file.name.partition("_")[0] for file in (shipped("migrations") / "versions").glob("[0-9]*.py")
    )


def migrate(engine: Engine, revision: str | None = None) -> None:
    revision = revision or known_revisions()[-1]
    try:
        with engine.connect() as connection:
            stored = stored_revision(connection)
            if engine.dialect.name == "sqlite":
                _use_write_ahead_log(driver(connection))
            elif connection.exec_driver_sql("SHOW server_encoding").scalar() != "UTF8":
                raise UnusableDatabase("Names need a database whose encoding is UTF8: createdb -E UTF8.")
            if stored != revision:
                if stored:
                    log.warning(
                        "Upgrading the database from format %s to %s. The earlier release cannot open that.",
                        stored,
                        revision,
                    )
                _upgrade(connection, revision)
    except (DBAPIError, sqlite3.Error) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        raise UnusableDatabase(f"Cannot open the database: {cause}") from error


def stored_revision(connection: Connection, what: str = "The database") -> str | None:
    """None for an empty database. One from a newer release is refused."""
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    if revision is not None and revision not in known_revisions():
        raise UnusableDatabase(
            f"{what} has format {revision}, from a newer Tapete. It was left untouched: "
            "run that release, or restore a backup made by this one."
        )
    return revision


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    # This pragma does not wait for a lock as other statements do.
    give_up_at = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > give_up_at:
                raise
            time.sleep(0.05)


def apply_migrations(connection: Connection, revision: str) -> None:
    """Within the caller's transaction."""
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(shipped("migrations")).replace("%", "%%"))
    command.upgrade(config, revision)


def _upgrade(connection: Connection, revision: str) -> None:
    if connection.dialect.name == "sqlite":
        # With foreign keys on, rebuilding a table would delete the rows that cascade from it.
        opening = [
            "PRAGMA foreign_keys=OFF",
            f"PRAGMA busy_timeout={_PATIENCE_MILLISECONDS}",
            "BEGIN IMMEDIATE",
        ]
    else:
        opening = ["BEGIN", f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"]
    try:
        for statement in opening:
            connection.exec_driver_sql(statement)
        apply_migrations(connection, revision)
        connection.exec_driver_sql("COMMIT")
    finally:
        connection.invalidate()  # Closing it rolls back a failure, and forgets the pragmas.
