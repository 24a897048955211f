from dataclasses import replace
from random import Random

import pytest

from tapete.games.rps.game import RockPaperScissors
from tapete.services.common.times import DAY, HOUR
from tests.support.players import ok, refusal
from tests.support.tables import SIXTEEN_AGAINST_TEN, blackjack_hand, play_out, poker_night, throws


@pytest.fixture
def established_at_five(monkeypatch):
    monkeypatch.setattr(RockPaperScissors, "ranking", replace(RockPaperScissors.ranking, established=5))


def names(visitor, game="rps", **query):
    return [row["player"]["name"] for row in ok(visitor.get(f"/leaderboards/{game}", **query))["items"]]


def test_a_record_counts_rounds_and_a_draw_keeps_the_streak(api):
    ana = api.player()
    assert ana.stats("rps")["win_rate"] == 0
    throws(api, ana, "wwdwl")
    api.advance(DAY)
    throws(api, ana, "wdl" + "ww", practice=True)
    record = ana.stats("rps")
    assert [record[name] for name in ("played", "won", "lost", "drawn")] == [10, 6, 2, 2]
    assert (record["win_rate"], record["streak"], record["best_streak"]) == (0.6, 2, 3)
    today = ok(api.get(f"/players/{ana.id}/stats/rps/days", limit=1))
    yesterday = ok(api.get(f"/players/{ana.id}/stats/rps/days", cursor=today["next"]))
    days = [(day["day"], day["played"], day["best_streak"]) for day in today["items"] + yesterday["items"]]
    assert days == [("2030-01-17", 5, 2), ("2030-01-16", 5, 3)]


@pytest.mark.usefixtures("established_at_five")
def test_a_long_good_record_beats_a_short_perfect_one_and_newcomers_come_last(api):
    records = {"Long": "wwwwwwwwwwl" * 2, "Short": "wwwww", "Poor": "lllll", "New": "wwww"}
    players = {name: api.player(name) for name in records}
    for name, outcomes in records.items():
        throws(api, players[name], outcomes)
    rows = ok(api.get("/leaderboards/rps"))["items"]
    assert [(row["player"]["name"], row["provisional"]) for row in rows] == [
        ("Long", False),
        ("Short", False),
        ("Poor", False),
        ("New", True),
    ]
    assert rows[0]["value"] < rows[0]["rate"] == pytest.approx(18 / 22)
    for count, values in (("best_streak", [10, 5, 4, 0]), ("wins", [20, 5, 4, 0])):
        board = ok(players["New"].get("/leaderboards/rps", metric=count))
        assert ([row["value"] for row in board["items"]], board["you"]["rank"]) == (values, 3)
    for rank, player in enumerate(players.values(), 1):
        assert ok(player.get("/leaderboards/rps", limit=1))["you"] == rows[rank - 1]
    assert (
        ok(api.get("/leaderboards/rps", cursor=ok(api.get("/leaderboards/rps", limit=3))["next"]))["items"]
        == rows[3:]
    )
    assert refusal(api.get("/leaderboards/rps", metric="luck")) == (422, "malformed")


def test_boards_are_apart_by_period_opponent_and_kind_of_player(api):
    throws(api, api.player("Last week"), "w")
    api.advance(5 * DAY)  # To Monday.
    throws(api, api.player("Monday"), "ww")
    api.advance(DAY)
    throws(api, api.player("Today"), "www")
    throws(api, api.player("Robot", bot=True), "w")
    throws(api, api.player("Reader"), "w", opponent="adaptive")
    assert names(api, period="today") == ["Today"]
    assert names(api, period="week") == ["Today", "Monday"]
    assert names(api) == ["Today", "Monday", "Last week"]
    assert (names(api, players="bots"), names(api, board="adaptive")) == (["Robot"], ["Reader"])
    assert api.differences() == []


def test_leaving_a_losing_round_loses_it(api):
    ana = api.player()
    ana.leave(blackjack_hand(api, ana, SIXTEEN_AGAINST_TEN))
    word = ana.open("hangman")
    ana.leave(ana.act(word, "guess_letter", letter="Q"))
    poker = ana.act(ana.open("holdem"), "next")
    ana.leave(poker)
    assert [ana.stats(game)["lost"] for game in ("blackjack", "hangman")] == [1, 1]
    assert [
        ok(ana.get(f"/leaderboards/{game}"))["you"]["played"] for game in ("blackjack", "hangman", "holdem")
    ] == [1] * 3


def test_finishing_only_the_good_game_sessions_gains_nothing(api):
    picky, honest = api.player(), api.player()
    for player in (picky, honest):
        for cards in (SIXTEEN_AGAINST_TEN, SIXTEEN_AGAINST_TEN, ["Ts", "Kd", "Th", "9c"]):
            session = blackjack_hand(api, player, cards)
            if player is honest or cards != SIXTEEN_AGAINST_TEN:
                player.act(session, "stand")
    api.advance(DAY + HOUR)
    for metric in ("accuracy", "wins", "chips_per_round"):
        first, second = ok(api.get("/leaderboards/blackjack", metric=metric))["items"]
        assert (first["value"], first["played"]) == (second["value"], 3)


def test_a_rebuy_is_no_winning(api):
    ana = api.player()
    session = ana.open("blackjack")
    for _ in range(2):
        api.draws.append(SIXTEEN_AGAINST_TEN)
        ana.act(session, "bet", amount=500)
        ana.act(session, "stand")
    assert ana.act(session, "rebuy")["seats"][0]["chips"] == 1000
    assert ok(ana.get("/leaderboards/blackjack", metric="chips_per_round"))["you"]["value"] == -500
    assert api.differences() == []


def test_own_words_easier_settings_and_friends_chips_reach_no_board(api):
    session, players = poker_night(api)
    play_out(session, players)
    ana = players[0]
    ana.act(ana.open("hangman", words="easy"), "guess_word", word="easy")
    ana.play_rounds(ana.open("holdem", bot_level="easy"), 1, Random(1))
    ana.play_rounds(ana.open("blackjack", preset="classic"), 1, Random(1))
    ben = players[1]
    ben.join(match := ana.open("rps", opponent="player"))
    ana.act(match, "throw", choice="paper")
    ben.act(match, "throw", choice="rock")
    for game in ("holdem", "hangman", "blackjack", "rps"):
        assert ana.stats(game)["played"] > 0
        assert names(api, game) == []
