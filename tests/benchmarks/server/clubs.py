"""The standings of a club with 200 members, at 100 nights and at 1,000, all in one season."""

import argparse
import time
from collections import defaultdict
from contextlib import ExitStack
from random import Random
from statistics import median

import uvloop
from sqlalchemy import insert

from tapete.store.models import ClubNight, ClubScore
from tests.benchmarks.server.measuring import print_table, scratch_database
from tests.ops.helpers import opened
from tests.ops.wire import Wire
from tests.services.groups.clubs.driving import Club
from tests.support.server import Server

STANDINGS = "/standings/holdem?limit=200"
# What is read, the season's `best_nights`, and whether a hand ends just before.
CASES = {
    "This season": (STANDINGS, None, False),
    "All time": (f"{STANDINGS}&season=all", None, False),
    "Just after a hand": (STANDINGS, None, True),
    "The club's page": ("", None, False),
    "The chart": ("/standings/holdem/chart", None, False),
    "Best 10 nights": (STANDINGS, 10, False),
    "Best 10 nights, just after a hand": (STANDINGS, 10, True),
}


def made_up_nights(club_id, members, count, field, random):
    """Cash tables and tournaments by turns. Their scores are stale, so the server adds them up itself."""
    nights, scores = [], []
    for number in range(1, count + 1):
        id, cash = f"night{number}", number % 2
        kind = "table" if cash else "tournament"
        nights.append(
            ClubNight(
                id=id, club_id=club_id, number=number, season=1, game="holdem", kind=kind, began_at=number
            )
        )
        for place, member in enumerate(random.sample(members, field), 1):
            score = ClubScore(
                source_id=id,
                player_id=member["player"]["id"],
                club_id=club_id,
                night_id=id,
                member_id=member["member_id"],
                stale=True,
            )
            if cash:
                score.rounds, score.chips = 80, random.randint(-2000, 2000)
            else:
                score.place, score.entrants, score.points = place, field, 100 / place
            scores.append(score)
    return {ClubNight: nights, ClubScore: scores}


def populate(url, members, nights, field):
    """Gives the club, and a table that two of its members are playing at."""
    with opened(url) as api:
        api.now = time.time()
        club = Club(api, [f"Member {number}" for number in range(members)])
        rows = made_up_nights(club.id, club.get("/members", limit=200)["items"], nights, field, Random(1))

        def write(connection):
            for model, made in rows.items():
                connection.execute(insert(model), [row.model_dump() for row in made])

        api.call(api.room.database.write, write)
        return club, club.table(club.players[:2], reset_stacks=True)


async def end_a_hand(wire, club, table):
    seen = await wire.ask("GET", at := f"/sessions/{table['id']}")
    wire.token = club.players[seen["waiting_for"][0]].token
    await wire.ask("POST", f"{at}/actions", {"type": "fold"})


async def measure(rooms, requests):
    waits, wires = defaultdict(list), [Wire(server.port) for server, _, _ in rooms]

    async def timed(name, wire, path):
        sent_at = time.perf_counter()
        reply = await wire.ask("GET", path)
        waits[name, wire].append(1000 * (time.perf_counter() - sent_at))
        assert reply.get("items") or reply.get("lines") or reply["live"]

    for name, (path, best_nights, after_a_hand) in CASES.items():
        for wire, (_, club, _) in zip(wires, rooms, strict=True):
            wire.token = club.owner.token
            await wire.ask("GET", club.path + STANDINGS)
            await wire.ask("PATCH", f"{club.path}/seasons/1", {"best_nights": best_nights})
            await timed("The first after a change of rules", wire, club.path + STANDINGS)
        for _ in range(requests):
            for wire, (_, club, table) in zip(wires, rooms, strict=True):
                if after_a_hand:
                    await end_a_hand(wire, club, table)
                await timed(name, wire, club.path + path)
    for wire in wires:
        wire.close()
    names = [*CASES, "The first after a change of rules"]
    medians = {name: [median(waits[name, wire]) for wire in wires] for name in names}
    return [[name, f"{few:.1f}", f"{many:.1f}", f"{many / few:.2f}"] for name, (few, many) in medians.items()]


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--members", type=int, default=200, help="at most 200")
    parser.add_argument("--nights", type=int, default=1000)
    parser.add_argument("--field", type=int, default=20, help="members who play each night")
    parser.add_argument("--requests", type=int, default=100, help="for each case and size")
    options = parser.parse_args(arguments)
    sizes, rooms = (options.nights // 10, options.nights), []
    with ExitStack() as stack:
        for nights in sizes:
            url = stack.enter_context(scratch_database())
            club, table = populate(url, options.members, nights, options.field)
            rooms.append((stack.enter_context(Server(url)), club, table))
        rows = uvloop.run(measure(rooms, options.requests))
    print_table("Median ms for a reply", ["", *(f"{nights:,} nights" for nights in sizes), "Ratio"], rows)


if __name__ == "__main__":
    main()
