"""A new game gets clubs with no change outside its folder."""

from random import Random

from tapete.games import all_games
from tests.fifth_game.dice import Dice
from tests.fifth_game.high_card import HighCard
from tests.ops.helpers import opened
from tests.services.groups.clubs.driving import Club, nets
from tests.support.players import ok, random_action
from tests.support.tables import to_act


def test_games_that_know_nothing_of_clubs_have_nights_and_standings(sqlite):
    with opened(sqlite.fresh(), registry=all_games() | {"highcard": HighCard(), "dice": Dice()}) as api:
        club = Club(api, ["Ana"])
        ana = club.owner
        for _ in range(2):
            api.draws.append(["2c", "As"])
            ana.act(ana.act(club.open("highcard", settings={}), "deal"), "swap")
        assert club.get("/standings/highcard")["figures"] == ["rounds_won"]
        assert club.figures("rounds_won", "highcard") == club.figures("played", "highcard") == {"Ana": 2}

        ben, random = club.join("Ben"), Random(1)
        table = club.open("dice", settings={"seats": 3, "bots": 0})
        ok(ben.post(f"/sessions/{table['id']}/seats"))
        ana.act(table, "start")
        while not any(nets(ana, table).values()):
            player, seen = to_act(table, [ana, ben])
            if player:
                player.act(table, **random_action(seen["legal_actions"], random))
            else:
                api.run_out(seen)
        assert club.figures("chips", "dice") == nets(ana, table)
        assert club.get()["games"] == ["dice", "highcard"]
        assert api.differences() == []
