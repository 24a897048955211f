"""The arena gives a seat what the API gives it, and no more."""

import json
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from tapete.arena.formats import FORMATS
from tapete.arena.match import Fixture, Match
from tapete.client.bots.process import BotProcess
from tests.support.api import Api
from tests.support.players import ok

RECORDER = """
import json
def decide(turn):
    offer = turn.offer("check") or turn.offer("call") or turn.legal_actions[0]
    chosen = {name: d.get("min") or d["options"][turn.seat] for name, d in offer.items() if name != "type"}
    with open("turns.jsonl", "a") as log:
        print(json.dumps([turn.raw, {"type": offer["type"], **chosen}]), file=log)
    return offer["type"], chosen
"""
SAME = ("game", "status", "round", "shared", "coached", "capacity", "seat", "settings", "last_result")
OF_THE_MOMENT = ("view", "legal_actions", "side_actions", "waiting_for")


class Noting(Match):
    def record(self, kind, seat, given, step):
        if kind == "draw":
            self.draws.append(given)
        super().record(kind, seat, given, step)


@pytest.mark.parametrize(
    ("game", "seats", "asked"),
    [("holdem", 3, {}), ("rps", 2, {}), ("blackjack", 1, {"preset": "classic"}), ("hangman", 1, {})],
)
def test_a_turn_is_the_apis(sqlite, folder, game, seats, asked):
    (folder / "recorder.py").write_text(RECORDER)
    setup = FORMATS[game].setup(asked, seats, 3)
    match = Noting(Fixture(setup, ("recorder.py",) * seats, rounds=3, seed=1, number=0, turn_seconds=60))
    match.draws = []
    with ExitStack() as stack:
        bots = [BotProcess(Path("recorder.py"), 1, match.turns.fixed(seat)) for seat in range(seats)]
        match.play([stack.enter_context(closing(bot)) for bot in bots], lambda: None)
    turns = [json.loads(line) for line in (folder / "turns.jsonl").read_text().splitlines()]
    assert len(turns) >= 6

    with closing(Api(sqlite.fresh())) as api:
        api.draws.extend(match.draws)
        players = [api.player(bot=True) for _ in range(seats)]
        body = {"game": game, "settings": setup.settings.model_dump(mode="json")}
        session = ok(players[0].post("/sessions", body))
        path = f"/sessions/{session['id']}"
        for guest in players[1:]:
            ok(guest.post("/join", {"code": session["invite_code"]}))
        versions, waiting = [0] * seats, None
        for turn, action in turns:
            seat = turn["seat"]
            if (chore := ok(players[0].get(path))["legal_actions"]) and chore[0]["type"] in ("start", "next"):
                ok(players[0].post(f"{path}/actions", chore[0]))
            if game == "rps" and seat == 1:  # Both are asked before either throw is played.
                real = waiting
            else:
                real, waiting = (ok(players[s].get(path, after=versions[s])) for s in (seat, seats - 1))
            versions[seat] = real["version"]
            assert turn.keys() == real.keys()
            assert turn["seats"][seat].keys() == real["seats"][seat].keys()
            assert [each["chips"] for each in turn["seats"]] == [each["chips"] for each in real["seats"]]
            real["settings"] = {name: real["settings"][name] for name in turn["settings"]}
            for name in SAME + OF_THE_MOMENT:
                assert turn[name] == real[name], name
            assert without_arrivals(turn["events"]) == without_arrivals(real["events"])
            ok(players[seat].post(f"{path}/actions", action))


def without_arrivals(events):
    return [event for event in events if event["type"] != "seat_taken"]
