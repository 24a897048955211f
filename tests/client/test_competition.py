from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from tapete.client import Client


def test_programs_are_followed_from_table_to_table_and_rebuy(server):
    def shove(client):
        competition, tables = client.competitions()[0], set()
        for table, turn in competition.turns():
            tables.add(turn.id)
            offer = turn.offer("raise") or turn.offer("call") or turn.offer("check")
            table.act(offer["type"], **({"amount": offer["amount"]["max"]} if "amount" in offer else {}))
        return competition.wait_for_end().standing, tables

    with ExitStack() as stack:
        director, *players = (stack.enter_context(Client(server.url)) for _ in range(5))
        director.register()
        settings = {"table_size": 2, "stack": 500, "deal_seconds": 0, "turn_seconds": 600, "rebuys": 1}
        competition = director.direct("holdem", "tournament", title="Cup", **settings)
        for client in players:
            client.register(bot=True)
            client.enter(competition.state.raw["invite_url"])
        competition.start()
        with ThreadPoolExecutor(len(players)) as pool:
            results = list(pool.map(shove, players))

    winner = next(standing for standing, _ in results if standing.place == 1)
    assert winner.chips >= 7 * 500  # Everyone else was knocked out twice.
    assert any(len(tables) > 1 for _, tables in results)
