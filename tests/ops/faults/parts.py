"""What a fault run plays side by side. Each part takes its crowd and a number of clients."""

import asyncio
from collections import Counter, defaultdict
from itertools import cycle

from tests.ops.faults import nights
from tests.ops.faults.crowd import together
from tests.ops.faults.tables import play_tables

CLUB_GAMES = ("blackjack", "hangman", "holdem", "rps")
CLUB_FIGURES = ("played", "chips", "points", "wins", "rounds", "rounds_won")


async def _again_and_again(crowd, count, night):
    """New clients each time: a lost reply can leave a maker with one more open table than they know of."""
    while not (crowd.closing and crowd.counts["played"]):
        await night(await crowd.sign_up(count))
        crowd.counts["played"] += 1


async def play_races(crowd, count):
    await _again_and_again(crowd, count, lambda clients: nights.race(crowd, clients, min(count, 5)))


async def play_blackjack(crowd, count):
    """At several tables, since at one the hands are played in turn and the faults would wait for it."""
    seats = min(count, 4)
    await together(
        _again_and_again(crowd, seats, lambda clients: nights.blackjack(crowd, clients, 2 * seats))
        for _ in range(count // seats)
    )


async def play_tournaments(crowd, count):
    table_size = -(-count // 3)
    await _again_and_again(crowd, count, lambda clients: nights.tournament(crowd, clients, table_size))


async def play_leagues(crowd, count):
    games = cycle(["holdem", "rps"])
    await _again_and_again(crowd, count, lambda clients: nights.league(crowd, clients, next(games), count))


async def play_club(crowd, count):
    """One club, whose members play a night of each kind at once, then look at the standings."""
    owner, *others = members = await crowd.sign_up(count)
    club = await crowd.ask(owner, "POST", "/clubs", {"name": "The Survivors"})
    id, path = club["id"], f"/clubs/{club['id']}"
    await together(crowd.ask(m, "POST", f"{path}/members", {"code": club["invite_code"]}) for m in others)
    totals = {game: defaultdict(Counter) for game in CLUB_GAMES}

    async def play(game, night, *how):
        # Any of them hosts, so that the nights whose reply was lost do not pile up on one.
        clients = crowd.random.sample(members, count)
        for player, earned in (await night(crowd, clients, *how, club=id)).items():
            totals[game][player].update(earned)
        crowd.counts["played"] += 1

    async def hold_nights():
        while not (crowd.closing and crowd.counts["played"]):
            await together(
                [
                    play("blackjack", nights.blackjack, count),
                    play("hangman", nights.race, 2),
                    play("holdem", nights.holdem, count),
                    play("holdem", nights.tournament, max(count // 2, 3)),
                    play("rps", nights.league, "rps", count),
                ]
            )
            for game, due in totals.items():
                rows = (await crowd.ask(owner, "GET", f"{path}/standings/{game}"))["items"]
                _compare(crowd, game, {row["player"]["id"]: row for row in rows}, due)

    await together([hold_nights(), _browse(crowd, owner, path)])


async def _browse(crowd, client, path):
    """A reading adds up the scores that have changed, so the faults must fall on readings too."""
    while not crowd.closing:
        await crowd.ask(client, "GET", f"{path}/standings/{crowd.random.choice(CLUB_GAMES)}")
        await asyncio.sleep(0.2)


def _compare(crowd, game, rows, totals):
    crowd.expect(f"the club's {game} standings list", rows.keys(), totals.keys())
    for player in rows.keys() & totals.keys():
        found, due = rows[player], totals[player]
        if any(abs(found[name] - due[name]) > 0.1 for name in CLUB_FIGURES):  # Points are rounded.
            crowd.faults.append(f"the club's {game} standings have {found} for play that gives {due}")


PARTS = {
    "tables": play_tables,
    "races": play_races,
    "shared Blackjack": play_blackjack,
    "tournaments": play_tournaments,
    "leagues": play_leagues,
    "club nights": play_club,
}
