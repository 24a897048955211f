import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random

import httpx
import pytest

from tapete.client import Client, Refused, StaleTurn, Unreachable
from tests.support.players import random_action

LOST_REPLY = httpx.ReadError("connection reset")
NO_CONNECTION = httpx.ConnectError("connection refused")


def busy(status, retry_after):
    problem = {"status": status, "code": "busy", "detail": "Wait."}
    return httpx.Response(status, json=problem, headers={"Retry-After": str(retry_after)})


def test_it_imports_nothing_of_the_server():
    code = "import sys, tapete.client.terminal.visit; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    packages = {".".join(name.split(".")[: 1 + name.startswith("tapete.")]) for name in loaded.split()}
    assert {name for name in packages if name.startswith("tapete.")} == {"tapete.client"}
    assert not packages & {"fastapi", "pydantic", "sqlalchemy", "numpy"}


@pytest.mark.parametrize("game", ["blackjack", "hangman", "rps", "holdem"])
def test_one_loop_plays_every_game(client, game):
    table, random = client.open(game), Random(1)
    for turn in table.turns():
        if turn.last_result and turn.last_result.round == 2:
            table.leave()
        else:
            action = random_action(turn.legal_actions, random)
            table.act(action.pop("type"), **action)
    assert table.session.status == "finished"
    assert client.stats()[game]["played"] == 2


def test_two_programs_wait_for_each_other(server, client):
    def play(table, choice):
        for _ in table.turns():
            table.act("throw", choice=choice)
        return table.session.view["score"]

    mine = client.open("rps", opponent="player", first_to=3, turn_seconds=None)
    with ThreadPoolExecutor(1) as pool, Client(server.url) as rival:
        my_score = pool.submit(play, mine, "paper")
        rival.register("Rival")
        assert play(rival.join(mine.session.invite_url), "rock") == {"you": 0, "opponent": 3}
        assert my_score.result() == {"you": 3, "opponent": 0}


def test_an_action_brings_the_events_that_came_before_it(server, client):
    table = client.open("rps", opponent="player", turn_seconds=None)
    rival = server.player()
    joined = rival.join(table.session.raw)
    table.wait()
    rival.act(joined, "throw", choice="rock")
    events = table.act("throw", choice="paper").events
    assert [event["type"] for event in events] == ["throw_made", "throws_shown"]


def test_a_decision_left_alone_comes_again_only_after_a_change(server, client, wire):
    table = client.open("holdem", seats=4, bots=1)
    turns = table.turns()
    assert len(next(turns).seats) == 2
    server.player().join(table.session.raw)
    again = next(turns)
    assert (len(again.seats), again.offer("start")) == (3, {"type": "start"})
    assert wire.requests[-1].url.params["wait"] == "25"


def test_a_refused_decision_comes_again_at_once(client):
    table = client.open("blackjack")
    turns = table.turns()
    first = next(turns)
    with pytest.raises(Refused) as refused:
        table.act("bet", amount=15)
    assert (refused.value.status, refused.value.code) == (409, "illegal_action")
    assert "steps of 10" in str(refused.value)
    assert next(turns).turn == first.turn


def test_waiting_can_time_out(client):
    with pytest.raises(TimeoutError):
        client.open("rps", opponent="player").wait(timeout=0)


def test_a_decision_that_has_passed_is_not_answered_blind(client):
    table = client.open("rps")
    client.table(table.session.id).act("throw", choice="rock")
    with pytest.raises(StaleTurn):
        table.act("throw", choice="paper")
    assert table.session.last_result.detail["you"] == "rock"
    assert table.act("throw", choice="paper").last_result.round == 2


@pytest.mark.parametrize(
    "faults", [[LOST_REPLY, LOST_REPLY], [NO_CONNECTION, httpx.Response(502, html="Bad Gateway"), LOST_REPLY]]
)
def test_an_action_whose_reply_is_lost_is_played_once(client, wire, faults):
    table = client.open("rps")
    wire.faults += faults
    session = table.act("throw", choice="rock")
    assert not wire.faults
    assert session.last_result.round == client.stats()["rps"]["played"] == 1
    assert [event["type"] for event in session.events].count("throws_shown") == 1


def test_what_could_happen_twice_is_not_sent_again(client, wire):
    wire.faults.append(LOST_REPLY)
    with pytest.raises(Unreachable, match="connection reset"):
        client.open("rps")
    assert len(client.tables()) == 1


def test_what_was_never_taken_is_sent_again_when_the_server_says(client, wire, clock):
    wire.faults += [NO_CONNECTION, busy(429, 7), busy(503, 2)]
    client.open("rps")
    assert clock.sleeps == [0.25, 7, 2]
    assert len(client.tables()) == 1


def test_patience_ends(client, wire, clock):
    wire.faults += [NO_CONNECTION] * 100
    with pytest.raises(Unreachable):
        client.me()
    assert 26 < sum(clock.sleeps) <= 30


@pytest.mark.parametrize(
    "reply",
    [
        httpx.Response(200, html="<h1>Welcome</h1>"),
        httpx.Response(404, json=["no"]),
        httpx.Response(301, headers={"Location": "https://example.org/"}),
    ],
)
def test_another_kind_of_server_is_named_as_such(client, wire, reply):
    wire.faults.append(reply)
    with pytest.raises(Unreachable, match="not from Tapete"):
        client.me()


@pytest.mark.parametrize(
    "arguments", [("room",), ("ftp://room",), ("http://room:99999",), ("http://room", "a\nb")]
)
def test_a_bad_address_or_token_is_refused_at_once(arguments):
    with pytest.raises(ValueError, match=r"address|token"):
        Client(*arguments)


def test_a_program_finds_its_tables_again(server, client):
    ids = [client.open(game).session.id for game in ("rps", "hangman", "rps")]
    with Client(f"{server.url}/", client.token) as restarted:
        assert [table.session.id for table in restarted.tables("rps")] == [ids[2], ids[0]]
        assert [each["id"] for each in restarted.items("sessions", limit=1)] == ids[::-1]


def test_logging_in_and_other_routes(server, client):
    client.request("PATCH", "/me", {"name": "Deep Green"})
    assert client.request("PUT", "me/password", {"password": "correct horse"}) is None
    with Client(server.url) as other:
        assert other.log_in("deep green", "correct horse") == client.me()
        table = other.open("hangman", practice=True)
        assert table.advice()["words_possible"] > 0
        assert (
            other.request("GET", f"sessions/{table.session.id}/ledger.csv")
            .lstrip("\ufeff")
            .startswith("name,")
        )
