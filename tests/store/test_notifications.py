import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor

import pytest

from tapete.store import notifications
from tapete.store.connect import parse_url
from tapete.store.statements import CHANNEL
from tests.ops.helpers import sql
from tests.support.server import wait_until


class WindowsLoop(asyncio.SelectorEventLoop):
    """Like the default there, it cannot watch a library's socket."""

    def add_reader(self, *_):
        raise NotImplementedError

    add_writer = add_reader


def listen_until(url, heard, condition):
    async def run():
        listening = asyncio.create_task(notifications.listen(url, lambda *news: heard.append(news)))
        try:
            await asyncio.to_thread(wait_until, condition, "the listener has done its part")
        finally:
            listening.cancel()

    def on_its_own_loop():
        with asyncio.Runner(loop_factory=WindowsLoop) as runner:
            runner.run(run())

    with ThreadPoolExecutor(1) as thread:  # Playwright keeps a loop running in the main one.
        thread.submit(on_its_own_loop).result()


@pytest.mark.parametrize("oddity", ["password", "options"])
def test_it_listens_at_any_address_that_the_engine_takes(postgres, oddity):
    url, heard = parse_url(plain := postgres.empty()), []
    if oddity == "options":
        url = url.update_query_dict({"options": "-c statement_timeout=60000"})
    else:
        url = url.set(password=url.password or "two words+@/%")
    listen_until(url, heard, lambda: sql(plain, f"NOTIFY {CHANNEL}, 'table 7'") or heard)
    assert heard[0] == ("table", 7)


def test_a_failure_to_listen_is_a_warning(postgres, caplog):
    url = parse_url(postgres.empty())
    with caplog.at_level(logging.WARNING):
        listen_until(url.set(database=f"{url.database}_gone"), [], lambda: "_gone" in caplog.text)
    assert "Not listening to the database" in caplog.text
