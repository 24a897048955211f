"""A new game gets leagues and tournaments, in a club or not, with no change outside its folder."""

import pytest

from tapete.games import all_games
from tests.fifth_game.contested_dice import ContestedDice
from tests.fifth_game.high_card import HighCard
from tests.ops.helpers import opened
from tests.services.groups.clubs.driving import Club
from tests.support.players import ok, refusal


@pytest.fixture(scope="module")
def api(sqlite):
    with opened(
        sqlite.fresh(), registry=all_games() | {"dice": ContestedDice(), "highcard": HighCard()}
    ) as api:
        yield api
        assert api.differences() == []


def start(club, format, **settings):
    asked = {"game": "dice", "format": format, "club": club.id, "settings": settings}
    path = f"/competitions/{ok(club.owner.post('/competitions', asked))['id']}"
    for player in club.players:
        ok(player.post(f"{path}/entries"))
    ok(club.owner.post(f"{path}/start"))
    return path


def play_out(club, path):
    """Everyone stakes the most that they may. Gives the competition, and each table as it was asked."""
    asked = []
    for _ in range(200):
        if (competition := club.attend(path))["status"] == "finished":
            return competition, asked
        for player in club.players:
            for id in ok(player.get(path))["your_sessions"]:
                if offers := (table := player.read({"id": id}))["legal_actions"]:
                    asked.append(table)
                    player.act(table, "stake", chips=offers[0]["chips"]["max"])
        club.api.advance(2)
    raise AssertionError("It never finished.")


def test_a_game_without_those_parts_is_refused_in_plain_words(api):
    for format in ("league", "tournament"):
        refused = api.player().post("/competitions", {"game": "highcard", "format": format})
        assert refusal(refused) == (422, "unknown_format")
        assert f"highcard is not played as a {format}" in refused.json()["detail"]


def test_a_game_without_house_bots_is_not_asked_to_fill_a_field(api, monkeypatch):
    monkeypatch.setattr(ContestedDice.tournaments, "has_house_bots", False)
    asked = {"game": "dice", "format": "tournament", "settings": {"fill_to": 4}}
    refused = api.player().post("/competitions", asked)
    assert refusal(refused) == (422, "malformed")
    assert "no house bots" in refused.json()["detail"]


def test_it_has_a_league_with_its_own_options_whose_places_count_in_the_club(api):
    club = Club(api)
    league, asked = play_out(club, start(club, "league", rounds=3, sides=20))
    assert {table["settings"]["sides"] for table in asked} == {20}
    assert len(asked) == 3 * 3 * 2
    for row in league["standings"]:
        player = next(each for each in club.players if each.id == row["player"]["id"])
        chips = [each["chips"] for each in ok(player.get("/me/rounds"))["items"]]
        assert row["score"] == pytest.approx(100 * sum(chips) / 6)
    points = club.figures("points", "dice")
    assert max(points, key=points.get) == league["standings"][0]["player"]["name"]


def test_it_has_a_tournament_whose_stakes_rise_and_whose_tables_merge(api):
    club = Club(api, ["Ana", "Ben", "Cyd", "Dee"])
    path = start(club, "tournament", stack=20, level_seconds=4, payouts=[5, 2], fill_to=5)
    assert [table["players"] for table in club.attend(path)["tables"]] == [3, 2]
    tournament, asked = play_out(club, path)
    assert [row["chips"] for row in tournament["standings"]] == [100, 0, 0, 0, 0]
    least = [table["legal_actions"][0]["chips"]["min"] for table in asked]
    assert least[0] == 1 < max(least)
    people = {row["player"]["name"]: row["score"] for row in tournament["standings"] if row["player"]["id"]}
    assert club.figures("points", "dice") == people
    assert sum(row["score"] for row in tournament["standings"]) == 7
