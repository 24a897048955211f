"""Every release opens the databases of those before it, and play goes on where it stood."""

import hashlib

import pytest

from tapete.paths import shipped
from tests.ops.helpers import opened
from tests.releases import files
from tests.releases.old_rooms import assert_unchanged, changes, kept_replies, players_of, put_back
from tests.releases.playing_on import play_groups_on, play_tables_on
from tests.releases.replies import answer, words_dealt
from tests.support.players import ok

KEPT = files.kept("sqlite3")
FULL = [name for name in KEPT if name != "1.0.0"]  # The first one kept has only replies and open tables.


def test_the_first_release_is_kept_and_its_migration_is_untouched():
    assert {"1.0.0", "1.0.0-full"} <= set(KEPT)
    source = (shipped("migrations") / "versions" / "0001_first_format.py").read_text(encoding="utf-8")
    assert hashlib.sha256(source.encode()).hexdigest().startswith("55abd66fb16477c9")


def test_a_changed_or_missing_value_is_found_and_a_new_field_is_not():
    then = {"seats": [{"chips": 5, "name": "Ana"}], "steps": [1, 2]}
    now = {"seats": [{"chips": 0, "club": None}], "steps": []}
    assert list(changes("it", then, now)) == [
        "it seats 0 chips: 5 is now 0",
        "it seats 0 name is gone",
        "it steps: [1, 2] is now []",
    ]


@pytest.mark.parametrize("release", KEPT)
def test_it_answers_as_it_did_and_plays_on(release, databases, tmp_path):
    """The replies include every round's replay, as each of its players saw it."""
    notes = files.read_json(f"{release}.json")
    with opened(put_back(release, databases, tmp_path)) as api:
        api.call(api.room.clocks.grant_extra_time)  # As the start does, which might not have got to it yet.
        players = players_of(api, notes)
        assert_unchanged(kept_replies(api, notes))
        assert api.differences() == []
        assert ok(api.post("/login", notes["login"]))["id"] == players[0].id
        if "groups" in notes:  # Release 1.0.0 had none.
            play_groups_on(api, notes["groups"])
        play_tables_on(api, players, notes)
        assert api.differences() == []


@pytest.mark.parametrize("release", FULL)
def test_word_lists_turns_clocks_and_leaderboards_carry_over(release, sqlite, tmp_path):
    notes = files.read_json(f"{release}.json")
    with opened(put_back(release, sqlite, tmp_path)) as api:
        players = players_of(api, notes)
        for path, then in notes["leaderboards"].items():  # Their figures and order may be corrected.
            rows = [{row["player"]["id"] for row in board["items"]} for board in (then, answer(api, path))]
            assert rows[0] == rows[1], path

        for name, ids in notes["lists"].items():
            assert words_dealt(api, players[-1], ids) == ids["dealt"], name

        table = players[0].read({"id": notes["repeat"]["session"]})
        assert players[0].act(table, **notes["repeat"]["action"])["version"] == table["version"]

        api.call(api.room.clocks.grant_extra_time)
        table = players[1].read({"id": notes["clocked"]})
        api.run_out(table)
        events = players[1].read(table, after=table["version"])["events"]
        assert [event["seat"] for event in events if event["type"] == "timed_out"] == table["waiting_for"]


@pytest.mark.parametrize("release", FULL)
def test_it_is_restored_as_a_backup_and_checks_clean(release, databases, tapete, tmp_path):
    notes = files.read_json(f"{release}.json")
    (file := tmp_path / "backup.db").write_bytes(files.read(f"{release}.sqlite3"))
    tapete(url := databases.empty(), "restore", file)
    assert "all agree" in tapete(url, "check")
    with opened(url) as api:
        assert_unchanged(each for each in kept_replies(api, notes) if each[1] == "/me/export")
        ids = next(iter(notes["lists"].values()))
        assert words_dealt(api, players_of(api, notes)[-1], ids) == ids["dealt"]
