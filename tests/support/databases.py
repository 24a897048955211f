"""Fresh databases, copied from one that is already migrated and has done its studies."""

import asyncio
import os
import shutil
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from sqlalchemy import create_engine

from tapete.games import all_games
from tapete.services.room import Room, World
from tapete.settings import Settings
from tapete.store.connect import parse_url
from tests.support.needs import missing

POSTGRES_VARIABLE = "TAPETE_TEST_POSTGRES_URL"

# For a test whose statements another test already runs on PostgreSQL.
sqlite_only = pytest.mark.parametrize("databases", ["sqlite"], indirect=True)


def prepare(url):
    async def study():
        room = Room(Settings(database_url=url), all_games(), World(make_pool=lambda: ThreadPoolExecutor(1)))
        await room.rulebook.prepare_defaults()
        room.close()

    with ThreadPoolExecutor(1) as thread:  # Playwright keeps a loop running in the main one.
        thread.submit(asyncio.run, study()).result()


class SqliteDatabases:
    def __init__(self, folder):
        self._folder = folder
        prepare(f"sqlite:///{folder}/template.db")

    def empty(self):
        return f"sqlite:///{self._folder}/{uuid.uuid4().hex}.db"

    def fresh(self):
        url = self.empty()
        shutil.copy(self._folder / "template.db", parse_url(url).database)
        return url


class PostgresDatabases:
    def __init__(self):
        if POSTGRES_VARIABLE not in os.environ:
            missing(f"{POSTGRES_VARIABLE} does not name a PostgreSQL server")
        self._server = parse_url(os.environ[POSTGRES_VARIABLE])
        self._engine = create_engine(self._server, isolation_level="AUTOCOMMIT", pool_pre_ping=True)
        self._made = []
        prepare(self.empty())

    def empty(self):
        return self._create("template0")

    def fresh(self):
        return self._create(self._made[0])

    @contextmanager
    def dropping(self):
        """Drops those made meanwhile. That is several times quicker before their files reach the disk."""
        kept = len(self._made)
        yield self
        self._drop_after(kept)

    def drop_all(self):
        self._drop_after(0)
        self._engine.dispose()

    def _drop_after(self, kept):
        while len(self._made) > kept:
            self._run(f"DROP DATABASE {self._made.pop()} WITH (FORCE)")

    def _create(self, template):
        self._made.append(f"tapete_test_{uuid.uuid4().hex}")
        self._run(f"CREATE DATABASE {self._made[-1]} TEMPLATE {template} STRATEGY FILE_COPY")
        return self._server.set(drivername="postgresql", database=self._made[-1]).render_as_string(False)

    def _run(self, statement):
        with self._engine.connect() as connection:
            connection.exec_driver_sql(statement)
