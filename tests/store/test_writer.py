import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from tapete.store import statements, writer
from tapete.store.database import Database
from tapete.store.models import Fact


async def queued_together(database, works, brief):
    """They wait behind another job, and so make one batch."""
    begun, all_queued = threading.Event(), threading.Event()
    database.writer.submit(lambda _: (begun.set(), all_queued.wait()))
    await asyncio.to_thread(begun.wait)
    jobs = [database.writer.submit(work, brief) for work in works]
    await asyncio.sleep(0)
    all_queued.set()
    return jobs


@pytest.mark.parametrize("brief", [False, True])
def test_a_job_that_fails_writes_nothing_and_spares_its_batch(api, brief):
    database = api.room.database

    def job(name):
        def write(connection):
            statements.ADD_FACT.run(connection, {"name": name, "value": "test"})
            if name == "bad":
                raise LookupError
            return name

        return write

    async def together():
        jobs = await queued_together(database, map(job, ("a", "bad", "b", "c")), brief)
        return await asyncio.gather(*jobs, return_exceptions=True)

    first, bad, *rest = api.call(together)
    assert (first, type(bad), rest) == ("a", LookupError, ["b", "c"])
    assert sorted(api.sql("SELECT name FROM facts WHERE value = 'test'")) == [("a",), ("b",), ("c",)]


@pytest.mark.parametrize(("brief", "on_loop"), [(True, True), (False, False)])
def test_only_a_crowd_of_brief_jobs_runs_on_the_loop(sqlite, monkeypatch, brief, on_loop):
    monkeypatch.setattr(writer, "LOOP_PATIENCE_SECONDS", 60)

    async def threads(database):
        crowd = [lambda _: threading.get_ident()] * writer.ON_LOOP_FROM
        return threading.get_ident(), await asyncio.gather(*await queued_together(database, crowd, brief))

    with closing(Database(sqlite.fresh())) as database, ThreadPoolExecutor(1) as thread:
        loop_thread, used = thread.submit(asyncio.run, threads(database)).result()
    assert [each == loop_thread for each in used] == [on_loop] * writer.ON_LOOP_FROM


def test_brief_jobs_are_written_once_while_the_loop_waits_for_the_writer_to_close(sqlite):
    runs = []

    async def close_at_once(database):
        jobs = await queued_together(database, [runs.append] * writer.ON_LOOP_FROM, brief=True)
        database.close()
        await asyncio.gather(*jobs)

    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, close_at_once(Database(sqlite.fresh()))).result()
    assert len(runs) == writer.ON_LOOP_FROM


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
