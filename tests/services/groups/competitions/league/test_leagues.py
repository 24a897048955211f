import json
import tomllib
from itertools import combinations
from random import Random
from types import SimpleNamespace

import pytest

from tapete.engine.steps import SeatResult
from tapete.games import all_games
from tapete.services.groups.competitions.league.schedule import round_robin
from tapete.services.groups.competitions.league.scores import scores_of
from tapete.services.groups.competitions.league.state import Pairing
from tapete.services.tables.scoresheet import Scoresheet
from tests.services.groups.competitions.league.driving import Season, calling, folding, raising, throwing
from tests.support.players import ok, refusal

ROCK, PAPER = throwing("rock"), throwing("paper")


def ranking(league):
    return [(row["player"]["name"], row["place"], row["score"]) for row in league["standings"]]


@pytest.mark.parametrize("count", [2, 3, 8, 39])
def test_everyone_meets_everyone_once_and_the_first_lap_leaves_at_most_one_idle(count):
    pairs = list(round_robin(range(count)))
    assert sorted(map(sorted, pairs)) == list(map(list, combinations(range(count), 2)))
    assert len({each for pair in pairs[: count // 2] for each in pair}) == count - count % 2


def test_the_interval_holds_the_true_score_19_times_in_20():
    random, held = Random(1), 0
    entrants = [SimpleNamespace(gone=None)] * 2
    league = SimpleNamespace(game=all_games()["rps"], roster=SimpleNamespace(entrants=entrants))
    for _ in range(600):
        sheet = Scoresheet(1)
        for score in random.choices([1, 0, -1], [5, 2, 3], k=40):
            sheet = sheet.with_round([SeatResult(0, "won", score=score), SeatResult(1, "won", score=-score)])
        _, low, high = scores_of(league, Pairing((0, 1), sheet=sheet))[0].interval()
        held += low <= 0.2 <= high
    assert 0.92 < held / 600 < 0.98


def test_holdem_is_played_side_by_side_and_scored_by_the_mean_over_pairings(api):
    season = Season(api, "holdem", 3)
    raiser, folder, other = season.players
    assert [len(season.read(player)["your_sessions"]) for player in season.players] == [2, 2, 2]
    assert refusal(folder.send(season.pairing(raiser, folder), "sit_out")) == (409, "illegal_action")
    season.play({raiser: raising, folder: folding}, rounds=2)
    assert (season.standing(raiser)["score"], season.standing(raiser)["place"]) == (75, None)
    api.restart(down_for=600)
    season.play({raiser: raising, folder: folding})
    season.play({raiser: raising, other: folding})
    season.play({folder: folding, other: folding})
    league = season.read()
    assert league["status"] == "finished"
    assert ranking(league) == [("Player 0", 1, 75), ("Player 1", 2, -37.5), ("Player 2", 2, -37.5)]
    assert all(
        row["low"] < row["score"] < row["high"] and row["chips"] is None for row in league["standings"]
    )
    lines = season.director.get(f"{season.path}/standings.csv").text.splitlines()
    assert lines[0].endswith("place,name,kind,status,score,low,high")
    assert lines[1].startswith("1,Player 0,bot,in,75,")
    assert api.differences() == []


def test_a_person_plays_one_pairing_at_a_time(room):
    season = Season(room, "rps", 4, bots=False, rounds=1)
    for _ in range(3):
        assert [len(season.read(player)["your_sessions"]) for player in season.players] == [1] * 4
        for pair in [p for p in combinations(season.players, 2) if season.pairing(*p)["status"] == "playing"]:
            season.play(dict(zip(pair, (PAPER, ROCK), strict=True)))
    assert [row["score"] for row in season.read()["standings"]] == [1, 0.333333, -0.333333, -1]


def test_own_hands_hide_the_opponents_cards_and_the_director_gets_all_only_at_the_end(room):
    season = Season(room, "holdem", 3, rounds=12)
    ana, ben, cai = season.players
    path, director = f"/holdem{season.path}/hands.phhs", season.director
    table = season.play({ana: raising, ben: folding}, rounds=11)
    in_play = ben.read(table)["view"]
    own = list(tomllib.loads(ana.get(path).text).values())
    assert len(own) == 11
    for hand in own:
        dealt = dict(zip(hand["players"], hand["actions"], strict=False))
        assert "????" in dealt[ben.name]
        assert "?" not in dealt[ana.name]
        assert hand["starting_stacks"] == [2000, 2000]
    assert [hand["players"] for hand in own[:-1]] == [hand["players"][::-1] for hand in own[1:]]
    assert cai.get(path).text == ""
    assert director.read(table)["view"] != in_play
    assert refusal(director.get(path, whose="all")) == (409, "not_finished")
    assert refusal(director.get(path)) == (403, "not_entered")
    ok(cai.delete(f"{season.path}/entries/me"))
    for pair in combinations(season.players, 2):
        season.play(dict.fromkeys(pair, folding))
    assert season.read()["status"] == "finished"
    assert refusal(ana.get(path, whose="all")) == (403, "not_director")
    every = director.get(path, whose="all").text
    assert "?" not in every
    assert len([hand for hand in tomllib.loads(every).values() if cai.name not in hand["players"]]) == 12


def test_a_throw_that_waits_for_its_answer_is_in_no_download(room):
    season = Season(room, "rps", 2)
    ana, ben = season.players
    ana.act(season.play({ana: ROCK, ben: ROCK}, rounds=1), "throw", choice="scissors")
    text = ben.get(f"{season.path}/rounds.jsonl").text
    assert json.loads(text)["events"][-1]["throws"] == ["rock", "rock"]
    assert "scissors" not in text
    assert refusal(ben.get(f"/holdem{season.path}/hands.phhs")) == (409, "not_a_league")


@pytest.mark.parametrize(("ahead", "score"), [(True, -100), (False, -175)])
def test_leaving_a_table_keeps_the_losses_and_not_the_winnings(room, ahead, score):
    season = Season(room, "holdem", 3, rounds=4)
    ana, ben, cai = season.players

    def betting(table):
        return {"type": "raise", "amount": 80} if table["view"]["street"] == "preflop" else raising(table)

    def giving_up(table):
        return calling(table) if table["view"]["street"] == "preflop" else folding(table)

    table = season.play({ana: betting, ben: giving_up} if ahead else {ana: giving_up, ben: betting}, rounds=1)
    ana.leave(table)
    if ben.read(table)["legal_actions"]:
        ben.act(table, "call")
    lost = -sum(row["result"]["chips"] for row in ok(ben.get(f"/sessions/{table['id']}/rounds"))["items"])
    expected = score if ahead else 100 * (lost / 20 - 2) / 4
    assert ahead or lost in (-90, -100)
    assert season.outcome(ana, ben) == [(expected, "left"), (-expected, None)]
    assert season.standing(ana)["status"] == "in"
    assert season.pairing(ana, cai)["status"] == "playing"


def test_conceding_and_being_slow_forfeit_even_when_ahead(room):
    season = Season(room, "rps", 3, rounds=10, turn_seconds=30, think_seconds=50)
    ana, ben, cai = season.players
    ana.act(season.play({ana: PAPER, ben: ROCK}, rounds=9), "concede")
    assert season.outcome(ana, ben) == [(-1, "conceded"), (1, None)]
    season.play({ben: ROCK, cai: ROCK})
    table = season.pairing(cai, ana)
    for _ in range(2):
        ana.act(table, "throw", choice="rock")
        season.advance(28)
        cai.act(table, "throw", choice="paper")
    assert season.outcome(cai, ana) == [(-1, "too_slow"), (1, None)]
    assert [side["seconds"] for side in season.pairing(cai, ana)["sides"]] == [56, 0]
    assert season.read()["status"] == "finished"


def test_a_pause_and_an_outage_cost_no_thinking_time_and_no_round(room):
    season = Season(room, "rps", 2, think_seconds=5)
    ana, ben = season.players
    ana.act(season.pairing(ana, ben), "throw", choice="rock")
    ok(season.director.patch(season.path, {"paused": True}))
    season.advance(2 * 86_400)
    ok(season.director.patch(season.path, {"paused": False}))
    room.suspend(600)
    season.play({ben: ROCK, ana: ROCK})
    assert season.outcome(ana, ben) == [(0, None), (0, None)]


@pytest.mark.parametrize(("game", "way", "stated"), [("holdem", raising, -100), ("rps", ROCK, -1)])
def test_two_time_outs_forfeit_and_two_who_are_away_both_lose(room, game, way, stated):
    season = Season(room, game, 3, rounds=10, turn_seconds=5)
    ana, ben, cai = season.players
    for _ in range(4):
        for id in season.read(ana)["your_sessions"]:
            while (table := ana.read({"id": id}))["legal_actions"]:
                ana.act(table, **way(table))
        season.advance(6)
    assert season.outcome(ana, ben) == [(-stated, None), (stated, "timed_out")]
    assert season.outcome(ben, cai) == [(stated, "timed_out")] * 2
    assert season.read()["status"] == "finished"


def test_an_absent_entrant_holds_nobody_up_and_is_placed_below_one_who_lost_more(room):
    season = Season(room, "holdem", 3, start=False, rounds=2, absent_seconds=20)
    ana, ben, absent = season.players
    season.advance(100, present=[ana, ben])
    assert len(season.start()["tables"]) == 1

    def betting(table):
        return {"type": "raise", "amount": 400} if table["view"]["street"] == "preflop" else raising(table)

    season.play({ana: betting, ben: lambda t: calling(t) if t["view"]["street"] == "preflop" else folding(t)})
    assert season.advance(19)["status"] == "playing"
    league = season.advance(2)
    assert season.outcome(absent, ana) == [(-100, "absent"), (100, None)]
    assert ranking(league) == [("Player 0", 1, 1050), ("Player 1", 2, -950), ("Player 2", 3, -100)]


def test_pairings_wait_until_the_closing_time_and_a_last_minute_visit_wins_nothing(room):
    season = Season(room, "rps", 4, start=False, closes_in=5000, rounds=2, turn_seconds=3000)
    patient, late, never, prompt = season.players
    season.advance(100, present=[patient])
    assert season.start()["tables"] == []
    for _ in range(3):
        season.advance(60, present=[patient])
    season.advance(10, present=[prompt])
    season.play({patient: ROCK, prompt: PAPER})
    season.advance(100)
    assert season.advance(4600, present=[late])["tables"] == []
    assert season.advance(11)["status"] == "finished"
    assert season.outcome(patient, late) == [(1, None), (-1, "absent")]
    assert season.outcome(late, never) == [(1, None), (-1, "absent")]
    assert season.outcome(patient, prompt) == [(-1, None), (1, None)]


def test_entries_wait_for_approval_and_those_still_pending_only_watch(room):
    season = Season(room, "rps", 4, start=False, approval=True)
    ana, ben, declined, unanswered = season.players
    entries, director = f"{season.path}/entries", season.director
    assert season.standing(ana)["status"] == "pending"
    assert refusal(ana.post(f"{entries}/{ana.id}/approval")) == (403, "not_director")
    assert refusal(director.post(f"{season.path}/start")) == (409, "too_few_players")
    for player in (ana, ben):
        ok(director.post(f"{entries}/{player.id}/approval"))
    ok(director.delete(f"{entries}/{declined.id}"))
    assert refusal(declined.post(entries, {"code": season.code})) == (403, "removed")
    assert [row["status"] for row in season.start()["standings"]] == ["in", "in"]
    assert season.read(unanswered)["you"] is None


def test_a_disqualification_reaches_back_and_a_replay_reopens_the_league(room):
    season = Season(room, "rps", 3, rounds=2)
    ana, ben, cheat = season.players
    director = season.director
    struck = season.play({ana: PAPER, ben: ROCK}, rounds=1)
    replay = f"{season.path}/pairings/{struck['number']}/replay"
    assert refusal(ana.post(replay)) == (403, "not_director")
    assert refusal(director.post(f"{season.path}/pairings/4/replay")) == (404, "unknown_pairing")
    ok(director.post(replay))
    assert ana.read(struck)["status"] == "finished"
    season.play({ana: ROCK, ben: ROCK})
    gift = season.play({cheat: PAPER, ana: ROCK})
    season.play({cheat: PAPER, ben: ROCK})
    assert ranking(season.read())[0] == ("Player 2", 1, 1)

    ok(director.delete(f"{season.path}/entries/{cheat.id}"))
    assert ranking(season.read()) == [("Player 0", 1, 0.5), ("Player 1", 1, 0.5), ("Player 2", 3, -1)]
    assert refusal(director.post(f"{season.path}/pairings/{gift['number']}/replay")) == (409, "entrant_gone")
    assert ok(director.post(replay))["status"] == "playing"
    season.play({ana: ROCK, ben: PAPER})
    assert ranking(season.read())[:2] == [("Player 1", 1, 1), ("Player 0", 2, 0)]
    assert season.pairing(ana, ben)["replays"] == 2
    assert room.differences() == []


def test_ending_it_counts_pairings_as_they_stand(room):
    season = Season(room, "holdem", 3, tables_at_once=1)
    ana, ben = next(p for p in combinations(season.players, 2) if season.pairing(*p)["status"] == "playing")
    season.play({ana: raising, ben: folding}, rounds=1)
    assert ok(season.director.post(f"{season.path}/end"))["status"] == "playing"
    season.play({ana: raising, ben: folding})
    league = season.read()
    assert [(row["place"], row["score"]) for row in league["standings"]] == [(1, 75), (2, -75), (None, None)]
    assert sorted(each["status"] for each in league["league"]["pairings"]) == [
        "finished",
        *["not_played"] * 2,
    ]


def test_a_deleted_player_forfeits_and_the_check_finds_a_result_that_was_changed(room):
    season = Season(room, "rps", 3, rounds=2)
    ana, ben, cai = season.players
    season.play({ana: PAPER, ben: ROCK})
    season.play({cai: PAPER, ben: ROCK}, rounds=1)
    room.call(room.room.erasure.erase, cai.id)
    assert ranking(season.read()) == [("Player 0", 1, 1), ("Player 1", 2, 0), ("", 3, -1)]
    assert room.differences() == []
    room.sql("""UPDATE competitions SET play = replace(play, '"total":2.0', '"total":3.0')""")
    assert "does not have the result" in room.differences()[0]


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"game": "hangman"}, "not played as a league"),
        ({"settings": {"rounds": 0}}, "settings.rounds"),
        ({"settings": {"rounds": "5"}}, "settings.rounds"),
        ({"settings": {"stack": 20}}, "more than big_blind"),
        ({"game": "rps", "settings": {"stack": 200}}, "settings.stack: unknown key"),
        ({"closes_at": "2020-01-01T00:00:00Z"}, "a time to come"),
        ({"closes_at": "2030-06-01T00:00:00Z", "starts_at": "2030-07-01T00:00:00Z"}, "after starts_at"),
        ({"closes_at": "2030-06-01T00:00:00Z", "format": "tournament"}, "no closing time"),
    ],
)
def test_a_bad_league_is_refused_with_its_cause(room, asked, cause):
    refused = room.player().post("/competitions", {"game": "holdem", "format": "league"} | asked)
    assert refused.status_code == 422
    assert cause in refused.json()["detail"]
