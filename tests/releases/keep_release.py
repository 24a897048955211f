"""Saves a database of this release for later ones to open: `python -m tests.releases.keep_release`.

Run it once for each release. What it saved for an earlier release is never made again.
"""

import gzip
import json
import tempfile
from importlib.metadata import version
from pathlib import Path
from random import Random

from tapete.store.backup import back_up
from tests.ops.helpers import opened, timeless
from tests.ops.plain_play import mid_round
from tests.support.players import ok

RELEASES = Path(__file__).parent / "kept"
LOGIN = {"name": "Ana", "password": "an old password"}


def lasting_replies(player, sessions):
    """What a later release must still answer, by path. It may add fields."""
    paths = [f"/players/{player.id}/stats", "/me/rounds", "/leaderboards/rps"]
    for session in sessions:
        here = f"/sessions/{session['id']}"
        paths += [here, f"{here}/rounds/1"] if session["last_result"] else [here]
        paths += [f"{here}/chat", f"{here}/ledger"] if session["shared"] else []
    replies = {path: timeless(ok(player.get(path))) for path in paths}
    for reply in replies.values():
        if reply.pop("deadline", None):
            del reply["version"]  # A restart gives extra time, which is a change.
    return replies


def fill(api):
    ana, bo, random = api.player("Ana"), api.player("Bo"), Random(1)
    ok(ana.put("/me/password", {"password": LOGIN["password"]}))
    solo = [ana.open(game) for game in ("blackjack", "hangman", "rps", "holdem")]
    solo += [ana.open("rps", opponent="adaptive"), ana.open("hangman", language="es")]
    solo = [mid_round(ana, ana.play_rounds(session, 2, random), random)[0] for session in solo]

    poker = ana.open("holdem", seats=3, bots=1)
    bo.join(poker)
    ana.act(poker, "start")
    ok(bo.post(f"/sessions/{poker['id']}/chat", {"text": "¡Suerte!"}))
    match = ana.open("rps", opponent="player", first_to=3)
    bo.join(match)
    ana.act(match, "throw", choice="paper")  # Sealed, and waiting for Bo's.

    finished = bo.play_rounds(bo.open("blackjack"), 1, random)
    bo.leave(finished)
    shared = ok(bo.post(f"/sessions/{finished['id']}/rounds/1/share"))
    challenge = ok(ana.post("/challenges", {"game": "hangman", "settings": {"words": "canción\naño"}}))
    entry = ok(bo.post(f"/challenges/{challenge['id']}/sessions", {}))
    public = [f"/replays/{shared['code']}", f"/challenges/{challenge['id']}"]
    return {
        "login": LOGIN,
        "players": [
            {"id": player.id, "token": player.token, "replies": lasting_replies(player, sessions)}
            for player, sessions in ((ana, [*solo, poker, match]), (bo, [poker, match, finished, entry]))
        ],
        "public": {path: ok(api.get(path)) for path in public},
        "live": [session["id"] for session in (*solo, poker, match, entry)],
    }


def main():
    name = version("tapete")
    with tempfile.TemporaryDirectory() as folder:
        with opened(url := f"sqlite:///{folder}/room.db") as api:
            notes = fill(api)
        back_up(url, copy := Path(folder) / "copy.db")
        (RELEASES / f"{name}.sqlite3.gz").write_bytes(gzip.compress(copy.read_bytes(), mtime=0))
    (RELEASES / f"{name}.json.gz").write_bytes(gzip.compress(json.dumps(notes).encode(), mtime=0))


if __name__ == "__main__":
    main()
