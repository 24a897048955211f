"""`tapete bot`, as a process of its own beside a real server."""

import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from tapete.cli import main
from tapete.client import Client
from tests.support.server import PATIENCE_SECONDS, Server, environment, wait_until

# It notes each event that it is told of, and every tenth decision fails.
WITNESS = """
import os
asked = 0
def decide(turn):
    global asked
    asked += 1
    with open(f"{turn.id}.{turn.seat}.log", "a") as log:
        log.writelines(event["type"] + "\\n" for event in turn.events)
    if asked % 10 == 0:
        return "raise", {"amount": 1}
    return ("check" if turn.offer("check") else "call"), {}
"""
SHOVER = """
def decide(turn):
    offer = turn.offer("raise") or turn.offer("call") or turn.offer("check")
    return offer["type"], {"amount": offer["amount"]["max"]} if "amount" in offer else {}
"""


@pytest.fixture
def start(tmp_path):
    with ExitStack() as stack:

        def start(server, *arguments):
            process = subprocess.Popen(
                [sys.executable, "-m", "tapete", "bot", *arguments, "--server", server.url],
                cwd=tmp_path,
                env=environment("unused") | {"HOME": str(tmp_path), "XDG_CONFIG_HOME": str(tmp_path)},
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                text=True,
            )
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        yield start


def finished(process):
    output, warnings = process.communicate(timeout=PATIENCE_SECONDS)
    assert process.returncode == 0, warnings
    return output, warnings


def test_a_file_meets_itself_and_carries_on_after_either_side_restarts(sqlite, tmp_path, start):
    (tmp_path / "witness.py").write_text(WITNESS)
    with Server(sqlite.fresh()) as server, Client(server.url) as host:
        host.register()
        settings = {"seats": 2, "bots": 0, "deal_seconds": 0, "reset_stacks": True, "turn_seconds": 600}
        table = host.host("holdem", seated=False, rounds=10, **settings)
        command = ("witness.py", "--join", table.session.invite_code)
        first = start(server, *command)
        wait_until(lambda: table.refresh(1).seats, "one has sat down")
        second = start(server, *command)
        players = wait_until(lambda: table.refresh(1).seats[1:] and table.session.seats, "both have")
        second.kill()
        second.wait()
        table.start()  # It cannot get far without the second.
        server.restart()
        second = start(server, *command)
        output, warnings = finished(first)
        finished(second)
        session = table.refresh()

    assert (session.status, session.round) == ("finished", 10)
    assert [(seat.player_id, seat.kind) for seat in session.seats] == [(s.player_id, "bot") for s in players]
    assert re.search(r"Rounds: 10\. Forfeits: [1-9]", output)
    assert "witness.py, line 10: answered ('raise', {'amount': 1})" in warnings
    assert "It was offered: fold" in warnings
    told = (tmp_path / f"{session.id}.0.log").read_text().split()
    assert [told.count(type) for type in ("hand_started", "hole_cards_dealt", "hand_ended")] == [10, 10, 9]
    assert "cards_shown" in told


def test_it_follows_a_tournament_to_its_end(server, tmp_path, start):
    (tmp_path / "shover.py").write_text(SHOVER)
    with Client(server.url) as director:
        director.register()
        settings = {"table_size": 2, "stack": 500, "deal_seconds": 0, "turn_seconds": 600, "rebuys": 1}
        competition = director.direct("holdem", "tournament", **settings)
        bots = [start(server, "shover.py", "--join", competition.state.invite_code) for _ in range(2)]
        wait_until(lambda: len(competition.refresh(1).standings) == 2, "both have entered")
        competition.start()
        outputs = [finished(bot) for bot in bots]
        assert competition.refresh().standings[0].chips >= 3 * 500  # The loser bought in again.
    assert sum("Finished in place 1 of 2" in output for output, _ in outputs) == 1
    assert [warnings for _, warnings in outputs] == [""] * 2


def test_it_says_what_became_of_its_entry_and_its_pairings(server, tmp_path, start):
    with Client(server.url) as director:
        director.register("Dee")
        league = director.direct("holdem", "league", approval=True, turn_seconds=600)
        bots = {}
        for name in ("approved", "declined", "overlooked"):
            (tmp_path / f"{name}.py").write_text(SHOVER)
            bots[name] = start(server, f"{name}.py", "--join", league.state.invite_code)
        wait_until(lambda: len(league.refresh(1).standings) == 3, "all have entered")
        ids = {row.name: row.player_id for row in league.enter().standings}
        league.approve(ids["approved"])
        league.remove(ids["declined"])
        league.start()
        league.leave()
        output, _ = finished(bots["approved"])
        assert "waits for the director's approval.\nThe entry is approved." in output
        assert "Against Dee: +100 bb/100, by forfeit. Dee left." in output
        for name, told in (
            ("declined", "has declined this entry"),
            ("overlooked", "not approved by the start"),
        ):
            assert told in bots[name].communicate(timeout=PATIENCE_SECONDS)[1]
            assert bots[name].returncode == 1


@pytest.fixture
def tapete(server, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("TAPETE_TOKEN", raising=False)
    for variable in ("HOME", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(variable, str(tmp_path))

    monkeypatch.setattr("tapete.client.bots.seat.TURN_SECONDS", 600)

    def run(*arguments):
        main([*arguments, *(["--server", server.url] if arguments[0] == "bot" else [])])
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize("game", ["blackjack", "hangman", "rps", "holdem"])
def test_each_starter_builds_one_record_against_the_ranked_house(tapete, game):
    tapete("starter", game)
    for total in (2, 4):
        output = tapete("bot", f"{game}_bot.py", "--game", game, "--rounds", "2")
        assert f"Playing {game}, ranked," in output
        assert "Forfeits: 0." in output
        assert f"In all: {total} played" in output
        assert f"/leaderboards?game={game}&players=bots" in output


def test_it_saves_its_hands_against_the_house(tapete, tmp_path):
    tapete("starter", "holdem")
    tapete("bot", "holdem_bot.py", "--game", "holdem", "--rounds", "2", "--hands", "own.phhs")
    assert (tmp_path / "own.phhs").read_text().count("variant") == 2


def test_it_joins_a_club_to_play_at_its_table(tapete, server):
    tapete("starter", "rps")
    with Client(server.url) as host:
        host.register("rps_bot")
        club = host.make_club("Bots")
        table = club.host("rps", opponent="player", rounds=1)
        joining = ("bot", "rps_bot.py", "--join", table.session.invite_code)
        with pytest.raises(SystemExit, match="Add --club"):
            tapete(*joining)

        def throw():
            wait_until(lambda: table.refresh(1).status == "playing", "the bot has sat down")
            table.act("throw", choice="rock")

        with ThreadPoolExecutor(1) as thread:
            thread.submit(throw)
            output = tapete(*joining, "--club", club.invite_code)
        assert re.search(r"In the club Bots as rps_bot \w+\.", output)
        assert [row.played for row in club.standings("rps")] == [1, 1]


def test_a_link_names_its_server_but_is_not_trusted_with_a_token(tapete, server, monkeypatch):
    tapete("starter", "rps")
    monkeypatch.setattr("tapete.commands.bot.LOCAL_SERVER", f"{server.url}/elsewhere")
    joining = ["bot", "rps_bot.py", "--join", f"{server.url}/join/FIG-OWL-0000"]
    with pytest.raises(SystemExit, match="No table or competition has that invite"):
        main(joining)
    monkeypatch.setenv("TAPETE_TOKEN", "secret")
    with pytest.raises(SystemExit, match="name the token's server"):
        main(joining)


def test_what_cannot_be_played_is_named(tapete, tmp_path, capsys):
    tapete("starter", "rps")
    with pytest.raises(SystemExit, match=r"rps_bot\.py is already there"):
        tapete("starter", "rps")
    with pytest.raises(SystemExit, match="No table or competition has that invite"):
        tapete("bot", "rps_bot.py", "--join", "FIG-OWL-0000")
    with pytest.raises(SystemExit, match=r"rps_bot\.py, line \d+: forfeited 10 decisions in a row"):
        tapete("bot", "rps_bot.py", "--game", "hangman")
    with pytest.raises(SystemExit, match="would overwrite"):
        tapete("bot", "rps_bot.py", "--game", "holdem", "--hands", "rps_bot.py")
    (tmp_path / "mute.py").write_text("def decide(turn): pass")
    capsys.readouterr()
    with pytest.raises(SystemExit):
        tapete("bot", "mute.py", "--game", "rps")
    assert "Forfeited a decision in round 1:" in capsys.readouterr().err
    with pytest.raises(SystemExit, match=r"gone\.py: there is no such file"):
        tapete("bot", "gone.py", "--game", "rps")
