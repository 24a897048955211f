import asyncio
import threading

from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from tapete.store import statements
from tapete.store.database import Database
from tapete.store.models import Fact


def test_a_job_that_fails_writes_nothing_and_spares_its_batch(api):
    database, all_queued = api.room.database, threading.Event()

    def job(name):
        def write(connection):
            statements.ADD_FACT.run(connection, {"name": name, "value": "test"})
            if name == "bad":
                raise LookupError
            return name

        return write

    async def together():
        jobs = [
            database.writer.submit(work)
            for work in (lambda _: all_queued.wait(), *map(job, ("a", "bad", "b")))
        ]
        all_queued.set()
        return await asyncio.gather(*jobs, return_exceptions=True)

    _, first, bad, last = api.call(together)
    assert (first, type(bad), last) == ("a", LookupError, "b")
    assert sorted(api.sql("SELECT name FROM facts WHERE value = 'test'")) == [("a",), ("b",)]


def test_the_migrations_give_the_tables_that_the_models_describe(databases):
    database = Database(databases.empty())
    with database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Fact.metadata) == []
    database.close()


def test_sqlite_commits_to_the_disk_itself(sqlite):
    database = Database(sqlite.fresh())
    with database.engine.connect() as connection:
        pragmas = [
            connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in ("journal_mode", "synchronous")
        ]
    database.close()
    assert pragmas == ["wal", 2]
