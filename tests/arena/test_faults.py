import os
import subprocess
import sys

import pytest

from tapete.arena import ArenaError, run
from tapete.client.bots import process

FAULTY = """import os, signal, sys, time
from pathlib import Path
def decide(turn):
    if turn.round == 2 and not Path("once").exists():
        Path("once").touch()
        {fault}
    return "throw", dict(choice="paper")
"""


def play(folder, source, **options):
    (folder / "faulty.py").write_text(source)
    return run("rps", ["faulty.py", "house:random"], rounds=6, seed=1, **options)


def row_of(result, bot):
    return next(row for row in result.standings if row.bot == bot)


@pytest.mark.parametrize(
    ("fault", "line", "cause"),
    [
        ("1 / 0", 6, "raised ZeroDivisionError: division by zero"),
        ("sys.exit(3)", 6, "exited (SystemExit: 3)"),
        ("input()", 6, "raised EOFError"),
        ("os._exit(3)", 3, "exited with status 3"),
        ("return None", 6, "answered None, which is not (type, parameters)"),
        ("return 'throw', dict(choice=object())", 6, "cannot be sent as JSON"),
        ("return 'throw', dict(choice='x' * 20000)", 6, "is longer than"),
        ("return 'throw', dict(choice='lizard')", 6, "answered ('throw', {'choice': 'lizard'}). choice:"),
        ("return 'concede', {}", 6, "You cannot concede now"),
        ("signal.raise_signal(signal.SIGALRM)", 6, "took more than 600 s"),
    ],
)
def test_a_fault_costs_one_decision_and_is_reported_with_its_place(folder, fault, line, cause):
    result = play(folder, FAULTY.format(fault=fault))
    faulty = row_of(result, "faulty.py")
    assert (faulty.rounds, faulty.forfeits, row_of(result, "house:random").forfeits) == (6, 1, 0)
    (report,) = faulty.faults
    assert (report.round, report.count) == (3, 1)
    assert report.report.startswith(f"faulty.py, line {line}: ")
    assert cause in report.report
    assert 'offered: throw choice {"options":["rock","paper","scissors"]}' in report.report


@pytest.mark.parametrize("deaf", ["", "signal.signal(signal.SIGALRM, signal.SIG_IGN); "])
def test_a_bot_that_always_hangs_loses_every_throw_and_is_soon_no_longer_asked(folder, monkeypatch, deaf):
    if deaf:
        monkeypatch.setattr(process, "GRACE_SECONDS", 0.05)
    source = f"import signal, time\ndef decide(turn):\n    {deaf}time.sleep(600)"
    faulty = row_of(play(folder, source, turn_seconds=0.05), "faulty.py")
    assert (faulty.score, faulty.rounds, faulty.forfeits) == (-1, 6, 6)
    assert "took more than 0.05 s" in faulty.faults[0].report
    assert "no longer asked" in faulty.faults[-1].report


def test_forfeits_sit_nobody_out_at_poker_and_are_never_right_at_blackjack(folder):
    (folder / "broken.py").write_text("def decide(turn): raise ValueError")
    broken = row_of(run("holdem", ["broken.py", "raiser.py"], rounds=20), "broken.py")
    assert (broken.score, broken.forfeits) == (-75, 20)
    assert run("blackjack", ["broken.py"], rounds=20, settings={"preset": "classic"}).standings[0].score == 0


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("\ndef decide(turn:", "faulty.py, line 2: raised SyntaxError"),
        ("\n\nimport no_such_module", "faulty.py, line 3: raised ModuleNotFoundError"),
        ("x = 1", r"faulty.py: defines no function decide\(turn\)"),
        ("\nasync def decide(turn): pass", "faulty.py, line 2: decide must return its answer"),
    ],
)
def test_a_file_that_cannot_be_loaded_stops_the_contest(folder, source, cause):
    with pytest.raises(ArenaError, match=cause):
        play(folder, source)


@pytest.mark.parametrize("sent", [b"", b'{"file": "caller.py", "seed": 1}\n'])
def test_a_bots_process_whose_parent_was_stopped_ends_in_silence(sent):
    gone, answers = os.pipe()
    os.close(gone)
    command = [sys.executable, "-m", "tapete.client.bots.child"]
    ended = subprocess.run(command, input=sent, stdout=answers, stderr=subprocess.PIPE, check=False)
    os.close(answers)
    assert ended.stderr == b""
