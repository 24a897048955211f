"""Games that have an end. Each is played to it and checked, and gives what it earns a club's members.

The first client hosts, and plays too.
"""

import asyncio
from collections import Counter
from math import comb
from statistics import fmean

from tapete.services.scoring.places import points_of, usual_payouts
from tests.ops.faults.crowd import together
from tests.support.players import random_action

# No clock runs out, which would unstick a table, and no rest waits for a restart's extra time.
BRISK = {"turn_seconds": 600, "deal_seconds": 0}
WORDS = "banana\ntreat\nnotion\nrelease\nstreet"
STACK = 1000
REBUY_REFUSALS = ("no_rebuy", "competition_finished")  # Of a repeat; of one that came too late.


async def race(crowd, clients, rounds, club=None):
    settings = BRISK | {"seats": len(clients), "words": WORDS, "rounds": rounds}
    id, results = await _table(crowd, clients, "hangman", settings, club, _guess)
    marks = await crowd.ask(clients[0], "GET", f"/hangman/races/{id}/results")
    crowd.expect(
        f"race {id} has the points and misses",
        {each["id"]: [each["points"], each["misses"]] for each in marks["entrants"]},
        {
            player: [sum(result["detail"][name] for result in own) for name in ("points", "misses")]
            for player, own in results.items()
        },
    )
    del results[clients[0].id]  # Whoever typed the words earns nothing by them.
    return _earned_at_table(results)


async def blackjack(crowd, clients, rounds, club=None):
    settings = BRISK | {"seats": len(clients), "rounds": rounds, "stack": 100 * STACK}
    return await _table_with_chips(crowd, clients, "blackjack", settings, club)


async def holdem(crowd, clients, rounds, club=None):
    settings = BRISK | {"seats": len(clients), "bots": 0, "rounds": rounds, "reset_stacks": True}
    return await _table_with_chips(crowd, clients, "holdem", settings, club)


async def tournament(crowd, clients, table_size, club=None):
    """With one rebuy each."""
    settings = BRISK | {"table_size": table_size, "stack": STACK, "rebuys": 1}
    path = await _start(crowd, clients, "holdem", "tournament", settings, club)
    rebought = set()

    def choose(offers, random):
        return _play_poker(offers, random, all_in=0.7 if crowd.closing else 0.15)

    async def follow(client):
        seen = await crowd.read(client, path)
        while seen["status"] != "finished":
            if len(seen["your_sessions"]) > 1:
                crowd.faults.append(f"{path} seats one player at {seen['your_sessions']}")
            if seen["you"]["can_rebuy"]:
                reply = await crowd.ask(client, "POST", f"{path}/rebuys", may_get=REBUY_REFUSALS)
                if reply.get("code") != "competition_finished":
                    rebought.add(client)
            for id in seen["your_sessions"]:
                await crowd.sit(client, id, choose)
            seen = await crowd.read(client, path, seen["version"])
        return seen

    standings = (await together(map(follow, clients)))[0]["standings"]
    stacks = len(clients) + len(rebought)
    chips, places = ([row[name] for row in standings] for name in ("chips", "place"))
    crowd.expect(f"{path} ended with the chips", chips, [stacks * STACK] + [0] * (len(clients) - 1))
    if None in places or places[:2] != [1, 2] or any(places.index(each) + 1 != each for each in places):
        crowd.faults.append(f"{path} ended with the places {places}")
    return _earned_by_places(standings)


async def league(crowd, clients, game, rounds, club=None):
    """Each has two tables at a time, so that tables open and close all the way through."""
    settings = {"rounds": rounds, "turn_seconds": 600, "tables_at_once": 2}
    path = await _start(crowd, clients, game, "league", settings, club)

    async def follow(client):
        async with asyncio.TaskGroup() as group:
            seen, known = await crowd.read(client, path), set()
            while seen["status"] != "finished":
                for id in set(seen["your_sessions"]) - known:
                    known.add(id)
                    group.create_task(crowd.sit(client, id))
                seen = await crowd.read(client, path, seen["version"])
        return seen, [result for id in known for result in await _results(crowd, client, id, rounds)]

    ends = await together(map(follow, clients))
    last = ends[0][0]
    crowd.expect(
        f"{path} ended with the pairings",
        [(p["status"], p["rounds"], [s["forfeit"] for s in p["sides"]]) for p in last["league"]["pairings"]],
        [("finished", rounds, [None, None])] * comb(len(clients), 2),
    )
    crowd.leagues[last["id"]] = {pairing["session_id"] for pairing in last["league"]["pairings"]}
    scores = {row["player"]["id"]: row["score"] for row in last["standings"]}
    for client, (_, results) in zip(clients, ends, strict=True):
        due = fmean(_league_score(game, last["settings"], result) for result in results)
        if abs(scores[client.id] - due) > 0.01:
            crowd.faults.append(f"{path} has the score {scores[client.id]} for rounds that give {due}")
    return _earned_by_places(last["standings"])


async def _table(crowd, clients, game, settings, club, choose=None):
    """Gives its id, and each player's results."""
    host, *guests = clients
    made = await crowd.ask(host, "POST", "/sessions", {"game": game, "settings": settings, "club": club})
    id = made["id"]
    await together(crowd.ask(guest, "POST", "/join", {"code": made["invite_code"]}) for guest in guests)
    await crowd.ask(host, "POST", f"/sessions/{id}/start")

    async def play(client):
        await crowd.sit(client, id, choose)
        return client.id, await _results(crowd, client, id, settings["rounds"])

    return id, dict(await together(map(play, clients)))


async def _table_with_chips(crowd, clients, game, settings, club):
    id, results = await _table(crowd, clients, game, settings, club)
    earned = _earned_at_table(results)
    ledger = await crowd.ask(clients[0], "GET", f"/sessions/{id}/ledger")
    crowd.expect(
        f"the ledger of {id} has the nets",
        {line["player_id"]: line["net"] for line in ledger["lines"]},
        {player: figures["chips"] for player, figures in earned.items()},
    )
    return earned


async def _results(crowd, client, id, rounds):
    """A player's results at a finished table, which must include all that they were shown there."""
    listed = (await crowd.ask(client, "GET", f"/sessions/{id}/rounds?limit=200"))["items"]
    results = {each["round"]: each["result"] for each in listed}
    crowd.expect(f"{id} has the rounds", [each["round"] for each in listed], list(range(rounds, 0, -1)))
    shown = crowd.results_shown[id, client.id]
    crowd.expect(f"{id} has the results", {number: results.get(number) for number in shown}, shown)
    return list(results.values())


async def _start(crowd, clients, game, format, settings, club):
    """Gives the competition's path."""
    request = {"game": game, "format": format, "settings": settings, "club": club}
    made = await crowd.ask(clients[0], "POST", "/competitions", request)
    path, entry = f"/competitions/{made['id']}", {"code": made["invite_code"]}
    await together(crowd.ask(client, "POST", f"{path}/entries", entry) for client in clients)
    await crowd.ask(clients[0], "POST", f"{path}/start", may_get=["already_started"])
    return path


def _guess(offers, random):
    """Often well enough to solve a word."""
    for offer in offers if random.random() < 0.85 else ():
        if offer["type"] == "guess_letter":
            likely = [letter for letter in offer["letter"]["options"] if letter.lower() in WORDS]
            return {"type": "guess_letter", "letter": random.choice(likely)}
    return random_action(offers, random)


def _play_poker(offers, random, all_in):
    offers = {offer["type"]: offer for offer in offers}
    if random.random() < 0.15:
        return {"type": "fold"}
    if (bet := offers.get("raise") or offers.get("bet")) and random.random() < all_in:
        return {"type": bet["type"], "amount": bet["amount"]["max"]}
    return {"type": "call" if "call" in offers else "check"}


def _league_score(game, settings, result):
    if game == "holdem":
        return 100 * result["chips"] / settings["big_blind"]
    return {"won": 1, "drawn": 0, "lost": -1}[result["outcome"]]


def _earned_at_table(results):
    return {
        player: Counter(
            played=1,
            rounds=len(own),
            rounds_won=sum(result["outcome"] == "won" for result in own),
            chips=sum(result["chips"] for result in own),
        )
        for player, own in results.items()
    }


def _earned_by_places(standings):
    places = {row["player"]["id"]: row["place"] for row in standings}
    points = points_of(places, usual_payouts(len(places)))
    return {
        player: Counter(played=1, wins=int(place == 1), points=points[player])
        for player, place in places.items()
    }
