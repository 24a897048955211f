import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from tapete.store import statements
from tapete.store.database import Database


def test_a_look_up_sees_every_write_that_its_task_has_heard_of(sqlite):
    """While other tasks keep a shared transaction open in every turn of the loop."""

    async def keep_looking(database):
        while True:
            await database.peek(statements.FACT, name="other")
            await asyncio.sleep(0)

    async def write_and_look(database, name):
        fact = {"name": name, "value": "here"}
        await database.write(lambda connection: statements.ADD_FACT.run(connection, fact))
        return await database.peek(statements.FACT, name=name)

    async def all_seen(database):
        lookers = [asyncio.create_task(keep_looking(database)) for _ in range(2)]
        seen = [await write_and_look(database, str(number)) for number in range(20)]
        for looker in lookers:
            looker.cancel()
        return seen

    with closing(Database(sqlite.fresh())) as database, ThreadPoolExecutor(1) as thread:
        assert thread.submit(asyncio.run, all_seen(database)).result() == [[("here",)]] * 20
