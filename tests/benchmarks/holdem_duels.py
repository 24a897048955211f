"""How many big blinds per 100 hands a house bot wins, heads-up and alone against five of a kind.

Every deal is played once with the bot in each seat, and the mean of those is one sample. An all-in before the
river counts as its mean over 60 run-outs. The bot starts each duel knowing nothing of its rival.
"""

import argparse
import time
from statistics import quantiles

from tests.games.holdem.duels import PLAYERS, duel, per_100

# Hands heads-up and six-handed. The closer the match, the more it takes.
HANDS = {"medium": (12_000, 30_000), "easy": (6000, 9000), "best-tenth": (4000, 9000)}
FEWEST_HANDS = (2000, 1800)


def timed(player, seconds):
    def play(view, offers, random):
        started = time.thread_time()
        action = player(view, offers, random)
        seconds[bool(view.board)].append(time.thread_time() - started)
        return action

    return play


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bot", choices=PLAYERS, default="hard")
    parser.add_argument("--rivals", choices=PLAYERS, nargs="+", default=list(PLAYERS)[1:])
    parser.add_argument("--seats", type=int, choices=range(2, 10), nargs="+", default=[2, 6])
    parser.add_argument("--blinds", type=int, default=100, help="each stack, in big blinds")
    parser.add_argument("--ante", type=int, default=0, help="in chips, with blinds of 10 and 20")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of hands")
    parser.add_argument("--seed", default="report")
    args = parser.parse_args()

    seconds = ([], [])
    bot = timed(PLAYERS[args.bot], seconds)
    print(f"{args.bot + ' against':14} seats   hands   bb/100   95% interval")
    for rival in args.rivals:
        for seats in args.seats:
            deals = round(args.scale * HANDS.get(rival, FEWEST_HANDS)[seats > 2] / seats)
            won = duel(bot, PLAYERS[rival], seats, deals, args.seed, stack=20 * args.blinds, ante=args.ante)
            print(f"{rival:14} {seats:5} {deals * seats:7}   {per_100(won)}", flush=True)

    for name, times in (
        ("all", seconds[0] + seconds[1]),
        ("before the flop", seconds[0]),
        ("after", seconds[1]),
    ):
        if len(times) > 1:
            cuts = quantiles(times, n=100)
            print(f"CPU ms a decision, {name}: median {cuts[49] * 1e3:.2f}, p99 {cuts[98] * 1e3:.2f}")


if __name__ == "__main__":
    main()
