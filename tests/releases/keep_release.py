"""Saves this release's public surface and a small database, which every later release is held to.

Run it once for each release: `python -m tests.releases.keep_release NAME [WORD_LIST ...]`.
"""

import sys
import tempfile
from pathlib import Path

from tapete.store.backup import back_up
from tests.ops.helpers import opened
from tests.releases import files, replies
from tests.releases.filling import fill
from tests.releases.surface import public_python_names, surface_of
from tests.support.players import ok

TYPED_LIST = "word;clue\r\n1. pingüino;Un ave\r\nr2d2\r\naño"


def keep_database(name, word_lists, folder):
    with opened(url := f"sqlite:///{folder}/room.db") as api:
        checked = {
            file.name: api.post("/hangman/words/check", content=file.read_bytes()) for file in word_lists
        }
        texts = {file: ok(reply)["source"] for file, reply in checked.items() if reply.is_success}
        players, notes = fill(api, {"typed": TYPED_LIST} | texts)
        notes["players"] = [
            {"id": each.id, "token": each.token, "replies": replies.answers(each, replies.own_paths(each))}
            for each in players
        ]
        notes["public"] = replies.answers(api, replies.public_paths(notes))
        notes["leaderboards"] = replies.answers(api, replies.leaderboard_paths(api))
        tables = (table for player in players[:-1] for table in replies.sessions_of(player))
        live = (table for table in tables if table["status"] != "finished" and not table["competition_id"])
        notes["live"] = sorted({table["id"] for table in live} - {notes["groups"]["race"]["id"]})
        assert api.differences() == []
        back_up(url, copy := folder / "copy.db")
        for ids in notes["lists"].values():
            ids["dealt"] = replies.words_dealt(api, players[-1], ids)
    files.write(f"{name}.sqlite3", copy.read_bytes())
    files.write_json(f"{name}.json", notes)


def keep_surface(name, folder):
    with opened(f"sqlite:///{folder}/surface.db", metrics=True) as api:
        files.write_json(f"{name}.surface.json", surface_of(api, public_python_names()))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        keep_database(sys.argv[1], map(Path, sys.argv[2:]), Path(scratch))
        keep_surface(sys.argv[1], Path(scratch))
