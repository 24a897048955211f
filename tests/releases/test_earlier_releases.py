"""Every release opens the databases of those before it, and play goes on where it stood."""

import gzip
import json
from random import Random

import pytest

from tests.ops.helpers import opened, returning
from tests.ops.plain_play import plain_action
from tests.releases.keep_release import RELEASES
from tests.support.players import ok

KEPT = sorted(file.name.removesuffix(".sqlite3.gz") for file in RELEASES.glob("*.sqlite3.gz"))


def as_much_as(then, now):
    """`now`, without the fields that have been added since."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {name: as_much_as(then[name], now[name]) for name in then if name in now}
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return list(map(as_much_as, then, now))
    return now


def finish_round(players, session_id, random):
    table = {"id": session_id}
    seated = [player for player in players if player.get(f"/sessions/{session_id}").is_success]
    before = seated[0].read(table)["last_result"]
    while seated[0].read(table)["last_result"] == before:
        mover, session = next((each, seen) for each in seated if (seen := each.read(table))["legal_actions"])
        mover.act(session, **plain_action(session, random))


def test_the_first_release_is_kept():
    assert "1.0.0" in KEPT


@pytest.mark.parametrize("release", KEPT)
def test_a_database_of_an_earlier_release_opens_and_plays_on(release, databases, tapete, tmp_path):
    notes = json.loads(gzip.decompress((RELEASES / f"{release}.json.gz").read_bytes()))
    file = tmp_path / "room.db"
    file.write_bytes(gzip.decompress((RELEASES / f"{release}.sqlite3.gz").read_bytes()))
    if (url := databases.empty()).startswith("sqlite"):
        url = f"sqlite:///{file}"
    else:
        tapete(url, "restore", file)

    with opened(url) as api:
        players = [returning(api.http, each["id"], each["token"]) for each in notes["players"]]
        askers = zip(
            (*players, api), (*(each["replies"] for each in notes["players"]), notes["public"]), strict=True
        )
        for asker, replies in askers:
            for path, then in replies.items():
                assert as_much_as(then, ok(asker.get(path))) == then, path
        assert ok(api.post("/login", notes["login"]))["id"] == players[0].id
        for session_id in notes["live"]:
            finish_round(players, session_id, Random(1))
        assert api.differences() == []
