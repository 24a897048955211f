"""Alembic's entry point. The server hands it a connection; the `alembic` command uses the settings."""

from alembic import context
from sqlalchemy import Connection

from tapete.settings import Settings
from tapete.store.connect import make_engine
from tapete.store.models import Player


def run(connection: Connection) -> None:
    context.configure(connection=connection, target_metadata=Player.metadata, render_as_batch=True)
    context.run_migrations()


if given := context.config.attributes.get("connection"):
    run(given)
else:
    with make_engine(Settings().database_url).connect() as opened:
        if opened.dialect.name == "sqlite":
            opened.exec_driver_sql("PRAGMA foreign_keys=OFF")
        run(opened)
