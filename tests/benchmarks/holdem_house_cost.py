"""The CPU that the five bots of the ranked table take to answer a move, beside another checkout's.

Each checkout plays in a fresh process, and they take turns. This file is all that they share, so it uses
only what every release has. Stacks and habits carry on from hand to hand, as they do on a server.
"""

import argparse
import os
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from random import Random
from statistics import mean, quantiles
from types import SimpleNamespace

TABLES = 64


class RankedTable:
    def __init__(self, seed, seconds):
        from tapete.games.holdem.rules import HoldemRules
        from tapete.games.holdem.settings import HoldemSettings

        self.rules, self.seconds = HoldemRules(HoldemSettings()), seconds
        self.luck = SimpleNamespace(random=Random(seed))
        self.state = self.rules.opening()
        for seat in range(self.rules.settings.seats):
            self.state = self.rules.sit(self.state, seat, seat > 0).state

    def move(self, folding):
        """The player's move, and all that follows from it."""
        from tapete.games.holdem import actions

        rules = self.rules
        offered = {offer["type"] for offer in rules.legal_actions(self.state, 0)}
        if "call" in offered:
            action = actions.Fold() if self.luck.random.random() < folding else actions.Call()
        elif "check" in offered:
            action = actions.Check()
        else:
            action = actions.HoldemRebuy() if "rebuy" in offered else actions.NextHand()
        state = rules.apply(self.state, 0, action).state
        while (hand := state.hand_in_play) and (hand.phase != "betting" or hand.to_act):
            if hand.phase != "betting":
                state = rules.apply_draw(state, rules.draw(state, self.luck)).state
                continue
            view, offers = rules.view(state, hand.to_act), rules.legal_actions(state, hand.to_act)
            started = time.thread_time()
            action = rules.house_action(view, offers, self.luck)
            self.seconds.append(time.thread_time() - started)
            state = rules.apply(state, hand.to_act, action).state
        self.state = state


def play(moves, folding):
    """For each line of input, plays so many moves and prints the seconds of each decision."""
    from tapete.games.holdem.game import Holdem

    getattr(Holdem(), "warm_up", list)()  # As a server does, since 1.0.0.
    seconds = []
    tables = [RankedTable(seed, seconds) for seed in range(TABLES)]
    for _ in sys.stdin:
        for move in range(moves):
            tables[move % TABLES].move(folding)
        print(*seconds, flush=True)
        seconds.clear()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkouts", type=Path, nargs="*", help="such as a `git worktree` of a release")
    parser.add_argument("--moves", type=int, default=5 * TABLES, help="in each turn")
    parser.add_argument("--turns", type=int, default=12, help="of which the first third warm up")
    parser.add_argument("--folding", type=float, default=0.4, help="how often the player folds to a bet")
    parser.add_argument("--play", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.play:
        play(args.moves, args.folding)
    else:
        compare(args)


def compare(args):
    checkouts = [Path(__file__).parents[2], *args.checkouts]
    command = [sys.executable, "-P", __file__, "--play", *sys.argv[1:]]
    turns = [[] for _ in checkouts]
    with ExitStack() as stack:
        sides = []
        for checkout in checkouts:
            env = os.environ | {"PYTHONPATH": str(checkout / "backend"), "OPENBLAS_NUM_THREADS": "1"}
            side = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=env, text=True
            )
            sides.append(stack.enter_context(side))
        for _ in range(args.turns):
            for side, played in zip(sides, turns, strict=True):
                print(file=side.stdin, flush=True)
                played.append([1000 * float(seconds) for seconds in side.stdout.readline().split()])

    for checkout, played in zip(checkouts, turns, strict=True):
        warm = [ms for turn in played[args.turns // 3 :] for ms in turn]
        moves, cuts = args.moves * len(played[args.turns // 3 :]), quantiles(warm, n=100)
        first = sum(played[0]) / args.moves
        print(
            f"{checkout.name}: {sum(warm) / moves:.2f} ms a move ({first:.2f} at first),"
            f" in {len(warm) / moves:.2f} decisions: mean {mean(warm):.3f}, median {cuts[49]:.3f},"
            f" p99 {cuts[98]:.2f}, longest {max(warm):.1f}, longest at first {max(played[0]):.1f}"
        )


if __name__ == "__main__":
    main()
