"""What the commands have in common."""

import asyncio
import json
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from tapete.commands.failure import Failure

if TYPE_CHECKING:
    from tapete.services.room import Room
    from tapete.settings import Settings

T = TypeVar("T")
AddParser = Callable[..., ArgumentParser]

LOCAL_SERVER = "http://127.0.0.1:8000"
A_DAY = 86_400  # The longest clock that a table takes.


def server_url(text: str) -> str:
    return text if "://" in text else f"http://{text}"


def json_object(text: str) -> dict[str, Any]:
    try:
        settings = json.loads(text)
    except (ValueError, RecursionError):
        settings = None
    if not isinstance(settings, dict):
        raise ArgumentTypeError("""must be a JSON object, such as '{"seats": 2}'""")
    return settings


def count(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise ArgumentTypeError("must be a whole number from 1")
    return int(text)


def seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) <= A_DAY:
            return float(text)
    raise ArgumentTypeError(f"must be a number of seconds, above 0 and up to {A_DAY}")


def require_hands_file(file: Path | None) -> None:
    if file and file.suffix.lower() == ".py":
        raise Failure(f"--hands names the file to write, and would overwrite {file}.")
    if file and not file.parent.is_dir():
        raise Failure(f"--hands: there is no folder {file.parent}.")


def read_settings() -> "Settings":
    from pydantic import ValidationError

    from tapete.games import all_games
    from tapete.settings import Settings

    try:
        settings = Settings()
    except ValidationError as error:
        finding = error.errors()[0]
        raise Failure(f"TAPETE_{str(finding['loc'][0]).upper()}: {finding['msg']}.") from None
    if settings.games and (unknown := set(settings.games) - set(all_games())):
        raise Failure(
            f"TAPETE_GAMES: there is no game {min(unknown)!r}. The games are {', '.join(all_games())}."
        )
    return settings


def in_room(work: Callable[["Room"], Awaitable[T]]) -> T:
    """Run `work` on the database of the settings. A server may be using it at the same time."""
    from tapete.engine.refusals import Refusal
    from tapete.games import all_games
    from tapete.services.room import Room, World
    from tapete.store.connect import parse_url, sqlite_file
    from tapete.store.errors import StoreUnavailable

    settings = read_settings()
    file = sqlite_file(parse_url(settings.database_url))
    if file and not file.exists():
        raise Failure(f"There is no database at {file}. Is TAPETE_DATABASE_URL the same as the server's?")

    async def run() -> T:
        room = Room(settings, all_games(settings.words_file), World())
        try:
            return await work(room)
        finally:
            room.close()

    try:
        return asyncio.run(run())
    except Refusal as refusal:
        raise Failure(refusal.detail) from None
    except StoreUnavailable as error:
        raise Failure(f"The database is unavailable: {error}") from None
