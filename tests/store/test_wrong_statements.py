"""A fault of ours is a logged 500, and is never passed off as an outage or a lost race."""

import pytest

from tapete.store.connect import driver
from tapete.store.errors import Conflict
from tests.support.players import refusal

WAYS = {
    "prepared": lambda connection, statement: driver(connection).execute(statement),
    "built": lambda connection, statement: connection.exec_driver_sql(statement),
}


def test_a_wrong_statement_is_a_logged_500_that_quotes_no_row(api, caplog):
    @api.http.app.post("/api/v1/wrong")
    async def run(door: str, way: str, statement: str) -> None:
        await getattr(api.room.database, door)(lambda connection: WAYS[way](connection, statement))

    for way in WAYS:
        for door, statement, cause in (
            ("read", "SELECT nmae FROM facts", "nmae"),
            ("write", "UPDATE facts SET nmae = 'x'", "nmae"),
            ("write", "INSERT INTO facts (name, value) VALUES ('hid' || 'den', NULL)", "null"),
        ):
            caplog.clear()
            reply = api.post("/wrong", params={"door": door, "way": way, "statement": statement})
            assert refusal(reply) == (500, "internal_error")
            assert cause in caplog.text.lower()
            assert "hidden" not in caplog.text


def test_a_key_that_is_taken_is_a_lost_race(api):
    twice = "INSERT INTO facts (name, value) VALUES ('same', ''), ('same', '')"
    for way in WAYS.values():
        with pytest.raises(Conflict):
            api.call(api.room.database.write, lambda connection, way=way: way(connection, twice))
