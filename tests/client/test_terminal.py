import io
import json
import re
import signal
import stat
import subprocess
import sys
from contextlib import nullcontext
from importlib.resources import files
from string import Formatter
from types import SimpleNamespace

import pytest

from tapete.cli import main
from tapete.client import Client
from tapete.client.terminal.games import TELLERS
from tapete.client.terminal.games.hangman import gallows
from tapete.client.terminal.menu import NotUnderstood, action_of, choices_of
from tapete.client.terminal.screen import Screen
from tapete.client.terminal.words import Words
from tests.support.players import ok
from tests.support.server import free_port


@pytest.fixture(autouse=True)
def home(monkeypatch, tmp_path):
    monkeypatch.setattr("tapete.client.terminal.memory.user_config_path", lambda _: tmp_path)
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.delenv("TAPETE_TOKEN", raising=False)
    return tmp_path


@pytest.fixture
def play(server, monkeypatch, capsys):
    """Runs the command with these lines typed, and gives what it printed."""

    def run(game, lines=(), *options, **settings):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        main(["play", game, "--server", server.url, "--settings", json.dumps(settings), *options])
        return capsys.readouterr().out

    return run


def who(output):
    return re.search(r"You are (.+)\.", output)[1]


def test_blackjack_draws_cards_and_hides_the_hole_card(play):
    output = play("blackjack", ["55", "50", "", "?", "hit", "q"], "--practice", seed=3)
    assert "from 10 to 500 in steps of 10" in output
    assert re.search(r"│10♣  ││A♦   │  You\n.*21\n.*Blackjack!", output)
    assert "│K♣   ││░░░░░│  Dealer" in output
    assert "Coach: hit." in output
    assert re.findall(r"\*\*\* (.+) \*\*\*", output) == ["You win (+75)", "You lose (-50)"]
    assert "This sitting: played 2, won 1, lost 1, drawn 0 (50% won)" in output


def test_hangman_in_spanish(play, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "es_MX")
    output = play("hangman", ["n", "N", "7", "q", "á", "n\u0303", "año"], words="año,Doce meses")
    assert "Pista: Doce meses" in output
    assert "Ya has probado la N." in output
    assert "Fallos: N Q" in output
    assert "A Ñ _" in output
    assert "En total: jugadas 1, ganadas 1, perdidas 0, empatadas 0 (100 % ganadas)" in output


def test_the_gallows_grows_head_body_arms_and_legs():
    drawn = [sorted(re.findall(r"[O|/\\]", "".join(gallows(misses)))) for misses in range(7)]
    assert drawn == [sorted("O|/\\/\\"[:misses]) for misses in range(7)]
    assert [line[5:] for line in gallows(6)[2:5]] == [" O", "/|\\", "/ \\"]


def test_rps_ends_with_the_record_that_the_server_has(server, play, monkeypatch):
    player = server.player()
    monkeypatch.setenv("TAPETE_TOKEN", player.token)
    output = play("rps", ["r", "lizard", "PAPER", "s"])
    assert "Type one of these: r, p, s, q" in output
    assert player.stats("rps")["throws"] == {"rock": 1, "paper": 1, "scissors": 1}
    share = ["0", "33.3", "66.7", "100"][player.stats("rps")["won"]]
    record = "played 3, won {won}, lost {lost}, drawn {drawn}".format(**player.stats("rps"))
    assert f"In all:       {record} ({share}% won)" in output


@pytest.mark.parametrize(("language", "lines"), [("en", ["", "?", "down"]), ("es", ["", "?", "final"])])
def test_holdem_plays_a_hand_to_its_end(play, language, lines):
    output = play("holdem", lines, "--practice", "--language", language, seats=3, seed=1)
    assert output.count("***") == 2
    assert re.search(r" (wins|gana) \d+", output)
    assert re.search(r"(Coach|Consejo): .*\d", output)


def test_a_game_with_no_teller_is_played_from_its_offers(play, monkeypatch):
    monkeypatch.delitem(TELLERS, "hangman")
    output = play("hangman", ["guess_word Sea lion"], words="sea lion")
    assert '"word": "SEA LION"' in output
    assert "*** You win ***" in output


def test_the_guest_and_an_unfinished_round_are_remembered_for_each_server(server, play, home):
    first = play("hangman", ["z"], "--name", "Tess", words="apple")
    second = play("hangman", ["apple"], words="apple")
    assert "Your round is kept" in first
    assert "Wrong: Z" in second
    assert (
        who(first)
        == who(second)
        != who(play("rps", [], "--server", server.url.replace("127.0.0.1", "localhost")))
    )
    assert {stat.S_IMODE(file.stat().st_mode) for file in (home / "play").iterdir()} == {0o600}


def test_a_guest_whom_the_server_has_forgotten_starts_afresh(server, play, home):
    first = play("rps")
    with Client(server.url, next((home / "play").glob("token-*")).read_text()) as client:
        client.request("DELETE", "me")
    assert who(play("rps")) != who(first)


def test_quitting_a_shared_table_gives_up_the_seat(server, play):
    host = server.player("Host")
    table = host.open("rps", opponent="player", turn_seconds=None)
    output = play("rps", ["q"], "--join", table["invite_code"])
    assert "You 0 - 0 Host" in output
    assert ok(host.get(f"/sessions/{table['id']}"))["status"] == "finished"


def test_text_from_others_cannot_command_the_terminal(capsys):
    Screen().say("Ana\x1b]0;owned\x07\x9b2J\u202e\r\nwins ♥")
    assert capsys.readouterr().out == "Ana]0;owned2Jwins ♥\n"


@pytest.mark.parametrize(
    ("game", "options", "message"),
    [
        ("chess", [], "must be one of blackjack"),
        ("holdem", ["--settings", '{"seats": 99}'], "seats"),
        ("rps", ["--join", "NO-SUCH-0000"], "No table has that invite code"),
        ("rps", ["--name", "\x1b[2J"], "1 to 32 visible characters"),
        ("rps", ["--server", "ftp://room"], "not an address"),
    ],
)
def test_a_mistake_ends_with_its_cause(play, game, options, message):
    with pytest.raises(SystemExit, match=message):
        play(game, [], *options)


def test_a_server_that_is_not_there(play):
    with pytest.raises(SystemExit, match=r"No room answers .*tapete serve"):
        play("rps", [], "--server", f"127.0.0.1:{free_port()}")


def test_ctrl_c_ends_with_the_record(server, monkeypatch, home):
    monkeypatch.setenv("TAPETE_TOKEN", server.player().token)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(home))
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    with subprocess.Popen(
        [sys.executable, "-m", "tapete", "play", "hangman", "--server", server.url],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # A background job ignores it.
    ) as process:
        assert any("+---+" in line for line in process.stdout)
        assert any("quit" in line for line in process.stdout)
        process.send_signal(signal.SIGINT)
        assert "In all:       played 0" in process.stdout.read()
    assert process.returncode == 0


@pytest.mark.parametrize(
    ("typed", "action"),
    [
        ("s 120", {"type": "raise", "amount": 120}),
        (" SUBIR  max ", {"type": "raise", "amount": 900}),
        ("raise min", {"type": "raise", "amount": 80}),
        ("95", {"type": "raise", "amount": 95}),
        ("retirarse", {"type": "fold"}),
        *[(typed, None) for typed in ("", "s", "s 79", "s -80", "s 80.5", "9" * 5000, "r 120", "♥")],
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_typed_becomes_an_action(typed, action):
    session = SimpleNamespace(game="holdem", coached=False)
    offers = [{"type": "fold"}, {"type": "raise", "amount": {"min": 80, "max": 900, "step": 1}}]
    choices = choices_of(session, offers, Words("es"))
    with nullcontext() if action else pytest.raises(NotUnderstood):
        assert action_of(typed, choices, Words("es")) == action


def test_both_languages_have_the_same_phrases():
    def placeholders(language):
        phrases = json.loads(
            (files("tapete.client.terminal") / f"locales/{language}.json").read_text("utf-8")
        )
        return {key: {part[1] for part in Formatter().parse(text)} - {None} for key, text in phrases.items()}

    assert placeholders("en") == placeholders("es")
