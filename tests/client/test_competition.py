from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from threading import Event

from tapete.client import Client
from tests.support.server import PATIENCE_SECONDS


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


def test_a_program_gets_the_turns_of_all_its_pairings_and_the_director_rules(server):
    second_table = Event()

    def play(client, choice):
        """The rocks sit still until paper has been given a turn at each of its tables."""
        competition, tables = client.competitions()[0], set()
        for table, turn in competition.turns():
            tables.add(turn.id)
            if choice == "paper" and len(tables) == 2:
                second_table.set()
            assert choice == "paper" or second_table.wait(PATIENCE_SECONDS)
            table.act("throw", choice=choice)
        return competition

    with ExitStack() as stack:
        director, *players = (stack.enter_context(Client(server.url)) for _ in range(4))
        director.register()
        league = director.direct("rps", "league", rounds=2, turn_seconds=600)
        ids = [client.register(bot=True).id for client in players]
        for client in players:
            client.enter(league.state.invite_code)
        league.start()
        with ThreadPoolExecutor(3) as pool:
            own, *_ = pool.map(play, players, ("paper", "rock", "rock"))
        assert (own.state.status, own.state.standing.score) == ("finished", 1)
        assert (len(own.rounds()), len(league.rounds("all"))) == (4, 6)
        assert league.replay(1).status == "playing"
        last = league.remove(ids[0]).standings[-1]
        assert (last.player_id, last.status) == (ids[0], "removed")
        league.end()
