"""Who a bot file is at a server: the same player on every run."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from tapete.client import Client, Refused
from tapete.client.terminal.memory import Memory

FIRST_CONTACT_SECONDS = 5  # Whoever has mistyped an address wants to know soon.


@contextmanager
def kept_token(
    server: str, file: Path, name: str | None, errand: object, invite: str | None
) -> Iterator[str]:
    """A player goes with a `name`, or else with the file.

    A second copy that runs on the same `errand` at the same time is a second player, so that a file can
    meet itself at a table.
    """
    memory, who = Memory(server), name or str(file.resolve())
    with ExitStack() as held:
        for copy in count(1):
            with suppress(Timeout):
                held.enter_context(FileLock(memory.place_for("bot-running", who, errand, copy), timeout=0))
                break
        with (
            FileLock(memory.place_for("bot-arriving", who, copy)),
            Client(server, memory.recall("bot-token", who, copy), patience=FIRST_CONTACT_SECONDS) as client,
        ):
            if not client.is_known():
                _register(client, name, file, invite)
                memory.keep("bot-token", who, copy, value=client.token or "")
        yield client.token or ""


def _register(client: Client, name: str | None, file: Path, invite: str | None) -> None:
    try:
        client.register(name or file.stem, bot=True, invite=invite)
    except Refused as refused:
        if name or refused.status != 422:
            raise
        client.register(bot=True, invite=invite)  # The file's name will not do for a player.
