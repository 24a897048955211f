"""Heads-up Hold'em with both sides always calling, beside RLCard and PyPokerEngine.

python -m tests.benchmarks.arena_speed [HANDS]
"""

import os
import resource
import subprocess
import sys
import time
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from tapete import arena
from tapete.arena.formats import FORMATS
from tapete.arena.match import Fixture, Match
from tapete.client import Client
from tapete.games.holdem.actions import Call, Check
from tests.support.server import Server, environment, wait_until

CALLER = 'def decide(turn):\n    return ("check" if turn.offer("check") else "call"), {}\n'
REPEATS = 3
SEEDS = count()  # New deals each time, which no cache has seen.


def our_loop(hands):
    """Each decision gets its view and offers, as RLCard's gets its encoded state."""
    answers = {"check": Check(), "call": Call()}
    fixture = Fixture(FORMATS["holdem"].setup({}, 2, hands), ("house:caller",) * 2, hands, next(SEEDS), 0, 5)
    Match(fixture).play([lambda view, offers: answers[offers[1]["type"]]] * 2, lambda: None)


def rlcard_loop(hands):
    import rlcard
    from rlcard.games.nolimitholdem.round import Action

    table = rlcard.make("no-limit-holdem", config={"seed": 1})
    for _ in range(hands):
        table.reset()
        while not table.is_over():
            table.step(Action.CHECK_CALL.value)
        table.get_payoffs()


def pypokerengine_loop(hands):
    from pypokerengine.api.game import setup_config, start_poker
    from pypokerengine.players import BasePokerPlayer

    class Caller(BasePokerPlayer):
        def declare_action(self, valid_actions, hole_card, round_state):
            return "call", valid_actions[1]["amount"]

        def ignore(self, *_):
            pass

        receive_game_start_message = receive_round_start_message = receive_street_start_message = ignore
        receive_game_update_message = receive_round_result_message = ignore

    config = setup_config(max_round=hands, initial_stack=10**6, small_blind_amount=10)
    for name in "ab":
        config.register_player(name, Caller())
    start_poker(config, verbose=0)


def cpu_seconds():
    whose = (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)
    return sum(usage.ru_utime + usage.ru_stime for usage in map(resource.getrusage, whose))


def offline(file, hands):
    """They take turns, so that a change in the machine's load falls on all alike. Each keeps its best."""
    contenders = {
        "Our loop": our_loop,
        "RLCard": rlcard_loop,
        "Two bot files": lambda hands: arena.run("holdem", [file, file], rounds=hands, jobs=os.cpu_count()),
        "PyPokerEngine": pypokerengine_loop,
    }
    rates = {name: [] for name in contenders}
    for _ in range(REPEATS):
        for name, play in contenders.items():
            play(2)
            cpu, wall = cpu_seconds(), time.perf_counter()
            play(hands)
            rates[name].append((hands / (cpu_seconds() - cpu), hands / (time.perf_counter() - wall)))
    for name, runs in rates.items():
        by_cpu, by_wall = map(max, zip(*runs, strict=True))
        print(f"{name:16}{by_cpu:8,.0f} hands a CPU second{by_wall:8,.0f} a second", flush=True)


def online(file, hands):
    import psutil

    with Server(f"sqlite:///{file.parent}/room.db", rate_limits="on") as server, Client(server.url) as host:
        host.register()
        settings = {"seats": 2, "bots": 0, "deal_seconds": 0, "reset_stacks": True, "rounds": hands}
        table = host.host("holdem", seated=False, **settings)
        command = [sys.executable, "-m", "tapete", "bot", file, "--server", server.url]
        bots = [
            subprocess.Popen(
                [*command, "--join", table.session.invite_code, "--name", name],
                env=environment("unused") | {"XDG_CONFIG_HOME": str(file.parent)},
                stdout=subprocess.DEVNULL,
            )
            for name in ("One", "Two")
        ]
        wait_until(lambda: len(table.refresh(1).seats) == 2, "both bots have sat down")
        serving = psutil.Process(server.process.pid)
        cpu = cpu_seconds() + sum(serving.cpu_times()[:2])
        wall = time.perf_counter()
        table.start()
        assert [bot.wait() for bot in bots] == [0, 0]
        by_wall = hands / (time.perf_counter() - wall)
        by_cpu = hands / (cpu_seconds() + sum(serving.cpu_times()[:2]) - cpu)
        assert table.refresh().round == hands
    print(f"{'Two tapete bots':16}{by_cpu:8,.1f} hands a CPU second{by_wall:8,.1f} a second")


if __name__ == "__main__":
    hands = int(sys.argv[1]) if sys.argv[1:] else 5000
    with TemporaryDirectory() as folder:
        file = Path(folder) / "caller.py"
        file.write_text(CALLER)
        offline(file, hands)
        online(file, hands // 10)
