"""A release records what competitions store, and a later change to it is noticed."""

import json
import sqlite3
from contextlib import closing

from tests.shapes.checking import competition_faults, versions_of
from tests.shapes.competitions import competitions_in, play_competitions
from tests.support.api import Api


def test_every_shape_is_recorded_and_a_field_that_goes_is_named(tmp_path):
    with closing(Api(f"sqlite:///{tmp_path}/room.db")) as api:
        play_competitions(api)
    with closing(sqlite3.connect(tmp_path / "room.db")) as database:
        database.row_factory = sqlite3.Row
        golden = competitions_in(database) | {"versions": versions_of("competitions")}
    assert all(golden["texts"].values())
    assert list(competition_faults(golden)) == []

    golden["outlines"]["league"]["pairings.venue"] = "string"
    golden["texts"]["roster"].append(json.dumps(json.loads(golden["texts"]["roster"][0]) | {"prize": 1}))
    gone, unknown = competition_faults(golden)
    assert "league: pairings.venue is gone" in gone
    assert "prize: unknown field" in unknown
