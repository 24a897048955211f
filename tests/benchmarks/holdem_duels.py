"""How many big blinds per 100 hands a house bot wins, heads-up and alone against five of a kind.

Every deal is played once with the bot in each seat, and the mean of those is one sample. Against a script,
an all-in before the river counts as its mean over 60 run-outs. Between two levels, a deal is a board, and
counts as its mean over all hole cards. The bot starts each duel knowing nothing of its rival.
"""

import argparse
import time
from random import Random
from statistics import quantiles

from tests.games.holdem.duels import PLAYERS, House, Table, duel, per_100
from tests.games.holdem.every_hand import EveryHandTable

# Deals heads-up and six-handed. The closer the match, the more it takes.
DEALS = {"medium": (600, 200), "easy": (150, 40), "best-tenth": (1000, 500)}
FEWEST_DEALS = (300, 100)


def decision_seconds(bot, seats, seed, hands=300):
    """Before the flop and after it, at a table of these bots, whose stacks differ from hand to hand."""
    seconds = ([], [])

    def timed(view, offers, random):
        started = time.thread_time()
        action = bot(view, offers, random)
        seconds[bool(view.board)].append(time.thread_time() - started)
        return action

    table, random = Table([timed] * seats), Random(seed)
    for hand in range(hands):
        table.play(f"{seed} timed {hand}", [random.randint(1000, 3000) for _ in range(seats)])
    return seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bot", choices=PLAYERS, default="hard")
    parser.add_argument("--rivals", choices=PLAYERS, nargs="*", default=list(PLAYERS)[1:])
    parser.add_argument("--seats", type=int, choices=range(2, 10), nargs="+", default=[2, 6])
    parser.add_argument("--blinds", type=int, default=100, help="each stack, in big blinds")
    parser.add_argument("--ante", type=int, default=0, help="in chips, with blinds of 10 and 20")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of deals")
    parser.add_argument("--seed", default="report")
    args = parser.parse_args()

    bot = PLAYERS[args.bot]
    print(f"{args.bot + ' against':14} seats   deals   bb/100   95% interval")
    for rival in args.rivals:
        for seats in args.seats:
            deals = round(args.scale * DEALS.get(rival, FEWEST_DEALS)[seats > 2])
            table = EveryHandTable if isinstance(bot, House) and isinstance(PLAYERS[rival], House) else Table
            won = duel(
                bot,
                PLAYERS[rival],
                seats,
                deals,
                args.seed,
                table=table,
                stack=20 * args.blinds,
                ante=args.ante,
            )
            print(f"{rival:14} {seats:5} {deals:7}   {per_100(won)}", flush=True)

    seconds = decision_seconds(bot, args.seats[-1], args.seed)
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
