"""An upgrade that is killed, or that meets a row which cannot be read, loses nothing."""

import re
import signal
import subprocess

from sqlalchemy import MetaData, NullPool, create_engine

from tapete.store.connect import parse_url
from tapete.store.migrate import known_revisions
from tests.ops.helpers import opened, sql, tapete_after
from tests.releases import files
from tests.releases.old_rooms import assert_unchanged, format_of, kept_replies, players_of, put_back
from tests.releases.replies import answer, words_dealt
from tests.support.server import PATIENCE_SECONDS, environment, free_port

RELEASE = "1.0.0-full"
NOTES = files.read_json(f"{RELEASE}.json")
LISTS = list(NOTES["lists"].values())
KILLER = """
import os, signal, sqlalchemy
seen = []
def count(connection, cursor, statement, *rest):
    if statement.lstrip().startswith({beginning!r}):
        seen.append(statement)
    if len(seen) == {times}:
        os.kill(os.getpid(), signal.SIGKILL)
sqlalchemy.event.listen(sqlalchemy.Engine, "after_cursor_execute", count)"""


def start_and_kill(url, beginning, times):
    """`kill -9` of a starting server, as soon as it has run that many such statements."""
    command = [
        *tapete_after(KILLER.format(beginning=beginning, times=times)),
        "serve",
        "--port",
        str(free_port()),
    ]
    ended = subprocess.run(command, env=environment(url), capture_output=True, timeout=PATIENCE_SECONDS)
    assert ended.returncode == -signal.SIGKILL, ended.stderr


def contents(url):
    with create_engine(parse_url(url), poolclass=NullPool).connect() as connection:
        (found := MetaData()).reflect(connection)
        return {name: set(connection.execute(table.select())) for name, table in found.tables.items()}


def test_a_killed_upgrade_loses_nothing_and_the_next_start_finishes_it(databases, tmp_path):
    url = put_back(RELEASE, databases, tmp_path)
    before = contents(url)
    half_of_the_lists = ("UPDATE game_sessions", len(LISTS) // 2)
    all_but_the_commit = ("UPDATE alembic_version", len(known_revisions()) - 1)
    for moment in (half_of_the_lists, all_but_the_commit):
        start_and_kill(url, *moment)
        assert contents(url) == before

    with opened(url) as api:
        assert format_of(url) == known_revisions()[-1]
        assert_unchanged(each for each in kept_replies(api, NOTES) if each[1] == "/me/export")
        assert words_dealt(api, players_of(api, NOTES)[-1], LISTS[0]) == LISTS[0]["dealt"]


def test_unreadable_rows_stop_neither_the_upgrade_nor_the_other_tables(databases, tmp_path):
    url = put_back(RELEASE, databases, tmp_path)
    played = NOTES["repeat"]["session"]
    damage = [
        ("game_sessions", "id", LISTS[0]["solo"], "state", "{"),
        ("game_sessions", "id", LISTS[1]["solo"], "settings", "not JSON"),
        ("game_sessions", "id", LISTS[2]["solo"], "progress", "[]"),
        ("game_sessions", "id", LISTS[3]["solo"], "settings", '{"words": 7}'),
        ("game_sessions", "id", NOTES["clocked"], "progress", '{"seats": 1}'),
        ("challenges", "id", LISTS[4]["challenge"], "settings", '{"words": "\\ud800"}'),
        ("challenges", "id", LISTS[5]["challenge"], "settings", ""),
        ("moves", "session_id", played, "steps", "[{"),
    ]
    for table, key, id, column, value in damage:
        sql(url, f"UPDATE {table} SET {column} = '{value}' WHERE {key} = '{id}'")
    damaged = [id for _, _, id, _, _ in damage]

    with opened(url) as api:
        assert format_of(url) == known_revisions()[-1]
        whole = []
        for asker, path, then in kept_replies(api, NOTES):
            if any(id in path for id in damaged) or re.search(r"/(sessions|challenges|players)/.+/", path):
                continue  # Of the other tables, the table itself is enough.
            if any(id in str(then) for id in damaged):
                answer(asker, path)  # A list that holds a damaged row must still be given.
            else:
                whole.append((asker, path, then))
        assert_unchanged(whole)
        assert words_dealt(api, players_of(api, NOTES)[-1], LISTS[-1]) == LISTS[-1]["dealt"]
        reported = "\n".join(api.differences())
        assert [id for id in damaged[:5] if id not in reported] == []

    for table, key, id, column, value in damage:  # Each is left as it was, for someone to mend.
        assert set(sql(url, f"SELECT {column} FROM {table} WHERE {key} = '{id}'")) == {(value,)}
