"""Records what this release stores, as `golden/<release>/<game>.json`, `room.json` and `competitions.json`.

Run `python -m tests.shapes.record` once for each release. A released file is never changed.
"""

import base64
import json
import re
import sqlite3
import sys
import tempfile
from contextlib import closing
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from random import Random

from tapete.engine.steps import SeatResult
from tapete.games import all_games
from tapete.games.blackjack.progress import Progress as BlackjackMemory
from tapete.games.rps.adaptive.memory import Memory as RpsMemory
from tapete.services.scoring.standings import Unfinished
from tapete.services.scoring.totals import Tally
from tapete.services.tables.events import SeatEvent, TableEvent
from tapete.services.tables.table import Progress
from tests.fifth_game.high_card import HighCard
from tests.shapes.competitions import competitions_in, play_competitions
from tests.shapes.outlines import outline, outlines_by_tag
from tests.support.api import Api
from tests.support.players import random_action

GOLDEN = Path(__file__).parent / "golden"
MOVES = 150  # At each table.


def games():
    return all_games() | {"highcard": HighCard()}


def game_outlines(game):
    optional = {part: getattr(game, f"{part}_type", None) for part in ("draw", "list")}
    return {
        "settings": outline(game.settings_type),
        "state": outline(game.state_type),
        **outlines_by_tag("action", game.action_type),
        **outlines_by_tag("event", game.event_type),
        **{part: outline(type) for part, type in optional.items() if type},
    }


def room_outlines():
    return {
        "progress": outline(Progress),
        "tally": outline(Tally),
        "result": outline(SeatResult),
        "unfinished": outline(Unfinished),
        **outlines_by_tag("event", SeatEvent | TableEvent),
    }


def meaning_of(game_id, memory):
    """A memory is bytes that only its game can read, so what it read there is recorded with it."""
    if game_id == "blackjack":
        situations = BlackjackMemory(memory).report().situations
        return {name: [each.decisions, each.correct, each.mistake_cost] for name, each in situations.items()}
    if game_id == "rps":
        read = RpsMemory.load(memory)
        return {"rounds": read.rounds.hex(), "purse": read.purse, "written_alike": read.dump() == memory}
    return json.loads(memory)


def _play(api, game_id, settings, random):
    players = [api.player()]
    session = players[0].open(game_id, **settings)
    while len(players[0].read(session)["seats"]) < min(session["capacity"], 5) and session["shared"]:
        players.append(api.player())
        players[-1].join(session)
    for move in range(MOVES):
        seen = [(player, player.read(session)) for player in players]
        side = "side_actions" if move % 15 == 14 else "legal_actions"
        if movers := [(player, view[side]) for player, view in seen if view[side]]:
            player, offers = random.choice(movers)
            player.act(session, **random_action(offers, random))
        if seen[0][1]["status"] == "finished":
            return
        if (now := players[0].read(session))["deadline"] and (move % 25 == 24 or not now["waiting_for"]):
            api.run_out(now)
    if session["shared"]:
        players[0].leave(session)


def _novel(items):
    """Those that show a field, or a kind of event or action, that none before them did."""
    seen = set()
    for item in items:
        text = json.dumps(item).replace("\\", "")
        if signs := set(re.findall(r'"(?:type|kind)":"\w+"|"\w+":(?:null|\[\]|)', text)) - seen:
            seen |= signs
            yield item


def _rows(database, query, *values):
    return [dict(row) for row in database.execute(query, values)]


def _of_game(database, game):
    sessions = _rows(database, "SELECT * FROM game_sessions WHERE game = ? ORDER BY rowid", game.id)
    moves = "SELECT opening, steps FROM moves WHERE session_id = ? AND round = ? ORDER BY version"
    rounds = [
        {"session": place, "moves": _rows(database, moves, session["id"], round["number"])}
        for place, session in enumerate(sessions)
        for round in _rows(database, "SELECT number FROM rounds WHERE session_id = ?", session["id"])
    ]
    memories = _rows(database, "SELECT * FROM memories WHERE name LIKE ? ORDER BY rowid", f"{game.id}%")
    lists = [
        row["entries"]
        for session in sessions
        if session.get("list_id")
        for row in _rows(database, "SELECT entries FROM lists WHERE id = ?", session["list_id"])
    ]
    return {
        "rules_version": game.rules_version,
        "outlines": game_outlines(game),
        "sessions": [{name: session[name] for name in ("settings", "state")} for session in sessions],
        "rounds": list(_novel(rounds)),
        "lists": lists,
        "memories": [
            {
                "name": memory["name"],
                "shape": memory.get("shape", 1),
                "data": base64.b64encode(memory["data"]).decode(),
                "meaning": meaning_of(game.id, memory["data"]),
            }
            for memory in memories
        ],
    }


def _of_room(database):
    def texts(query):
        return list(_novel(row[0] for row in database.execute(query)))

    steps = (step for (text,) in database.execute("SELECT steps FROM moves") for step in json.loads(text))
    return {
        "outlines": room_outlines(),
        "progress": texts("SELECT progress FROM game_sessions"),
        "tally": texts("SELECT tally FROM statistics"),
        "result": texts("SELECT result FROM results"),
        "unfinished": texts("SELECT unfinished FROM standings WHERE unfinished IS NOT NULL"),
        "steps": list(_novel(json.dumps(s, separators=(",", ":")) for s in steps if s["kind"] == "table")),
    }


def record(folder, versions_of):
    with tempfile.TemporaryDirectory() as scratch:
        api = Api(f"sqlite:///{scratch}/room.db", registry=games())
        for id in games():
            tables = [{}] if id == "highcard" else import_module(f"tests.contract.worlds.{id}").SETTINGS
            for settings in tables:
                _play(api, id, settings, Random(1))
        play_competitions(api)
        api.close()
        with closing(sqlite3.connect(f"{scratch}/room.db")) as database:
            database.row_factory = sqlite3.Row
            files = {id: _of_game(database, game) for id, game in games().items()}
            files["room"] = _of_room(database)
            files["competitions"] = competitions_in(database)
    folder.mkdir()
    for name, golden in files.items():
        golden = {"versions": versions_of(name)} | golden
        (folder / f"{name}.json").write_text(json.dumps(golden, indent=1, ensure_ascii=False) + "\n", "utf-8")


if __name__ == "__main__":
    from tests.shapes.checking import versions_of

    record(Path(sys.argv[1]) if sys.argv[1:] else GOLDEN / version("tapete"), versions_of)
