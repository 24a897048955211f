from random import Random

import pytest

from tapete.games import all_games
from tapete.services.common.times import DAY, HOUR
from tapete.services.records import standings_upgrade
from tapete.services.scoring.open_rounds import SPARED_SECONDS
from tests.fifth_game.dice import Dice
from tests.fifth_game.high_card import HighCard
from tests.support.api import Api
from tests.support.players import ok, random_action
from tests.support.tables import SIXTEEN_AGAINST_TEN, blackjack_hand

TWENTY_AGAINST_NINETEEN = ["Ts", "Kd", "Th", "9c"]
GAMES = all_games() | {"highcard": HighCard(), "dice": Dice()}


@pytest.fixture
def room(sqlite):
    api = Api(sqlite.fresh(), GAMES)
    yield api
    api.close()


def you(player, game="blackjack", **query):
    return ok(player.get(f"/leaderboards/{game}", **query))["you"]


def begin(api, player, game):
    """A table with a round open, at which one more has perhaps been played."""
    session, random = player.open(game), Random(1)
    while True:
        table = api.call(api.room.tables.read, session["id"])
        if table.rules.in_round(table.state, session["seat"]):
            return session
        session = player.act(session, **random_action(session["legal_actions"][:1], random))


@pytest.mark.parametrize("game", ["blackjack", "hangman", "holdem", "highcard", "dice"])
def test_an_open_round_is_worth_no_more_than_leaving_it_on_any_board(room, game):
    ana = room.player()
    tables = [begin(room, ana, game) for _ in range(3)]
    ended = ana.stats(game)["played"]
    assert you(ana, game)["played"] == ended + 2
    room.now += SPARED_SECONDS
    (card,) = [card for card in ok(room.get("/games"))["items"] if card["id"] == game]
    boards = [{"metric": m, "period": p} for m in card["metrics"] for p in ("all", "week", "today")]
    parked = [you(ana, game, **board) for board in boards]
    assert {(row["played"], row["unfinished"]) for row in parked} == {(ended + 3, 3)}
    assert (ana.stats(game)["played"], room.differences()) == (ended, [])
    for table in tables:
        ana.leave(table)
    for board, row in zip(boards, parked, strict=True):
        left = you(ana, game, **board)
        assert row["value"] <= left["value"] + 1e-9, board
        assert (left["played"], left["unfinished"]) == (ended + 3, 0)
    assert room.differences() == []


def test_only_the_round_last_moved_in_is_spared_and_for_ten_minutes(api):
    ana = api.player()
    hand = blackjack_hand(api, ana, ["2s", "Kd", "2h", "9c"])
    api.now += SPARED_SECONDS - 1
    assert you(ana) is None
    api.now += 1
    assert you(ana, metric="chips_per_round")["value"] == -10

    api.draws.append("2d")
    ana.act(hand, "split")
    assert you(ana) is None
    api.now += SPARED_SECONDS - 1
    api.draws.append("3d")
    ana.act(hand, "hit")
    api.now += SPARED_SECONDS - 1
    assert you(ana) is None
    ana.act(ana.open("rps", practice=True), "throw", choice="rock")
    assert you(ana, metric="chips_per_round")["value"] == -20
    assert api.differences() == []

    api.sql("UPDATE open_rounds SET loss = NULL")
    assert "do not count its open round" in str(api.differences())


def test_a_round_finished_late_takes_its_own_place_in_the_streak_and_its_own_day(api):
    ana = api.player()

    def win():
        ana.act(blackjack_hand(api, ana, TWENTY_AGAINST_NINETEEN), "stand")

    api.now += 11 * HOUR
    win()
    good = blackjack_hand(api, ana, TWENTY_AGAINST_NINETEEN)
    win()
    bad = blackjack_hand(api, ana, SIXTEEN_AGAINST_TEN)
    api.now += 2 * HOUR
    win()
    assert (you(ana, metric="best_streak")["value"], api.differences()) == (1, [])
    for session in (good, bad):
        ana.act(session, "stand")
    assert you(ana, metric="best_streak")["value"] == 3
    assert [you(ana, metric="wins", period=period)["value"] for period in ("today", "week")] == [1, 4]
    assert (ana.stats("blackjack")["best_streak"], api.differences()) == (4, [])
    api.now += 20 * DAY
    assert api.differences() == []


def test_a_word_with_a_hint_is_a_win_on_the_profile_only(room):
    ana = room.player()
    session = ana.act(ana.open("hangman"), "hint")
    ana.act(session, "guess_word", word=room.call(room.room.tables.read, session["id"]).state.word)
    assert (ana.stats("hangman")["won"], you(ana, "hangman")["rate"]) == (1, 0)
    assert [you(ana, "hangman", metric=count)["value"] for count in ("wins", "best_streak")] == [0, 0]
    assert room.differences() == []


def test_a_move_within_a_round_and_a_settled_board_write_nothing_extra(room):
    ana = room.player()
    hand = blackjack_hand(room, ana, ["2s", "Kd", "3h", "9c"])
    before = room.sql("SELECT total_changes()")[0][0]
    room.draws.append("2d")
    ana.act(hand, "hit")
    you(ana)
    assert room.sql("SELECT total_changes()")[0][0] - before == 2  # The table, and its steps.


def test_a_deleted_player_leaves_no_open_round(room):
    ana = room.player()
    for _ in range(2):
        begin(room, ana, "hangman")
    ok(ana.delete("/me"))
    assert ok(room.get("/leaderboards/hangman"))["items"] == room.sql("SELECT * FROM open_rounds") == []


def test_what_the_first_release_left_open_counts_after_the_upgrade(api, monkeypatch):
    monkeypatch.setattr(standings_upgrade, "PLAYERS_AT_A_TIME", 1)
    monkeypatch.setattr(standings_upgrade, "RESULTS_AT_A_TIME", 2)
    players = [api.player(), api.player()]
    for cards in [TWENTY_AGAINST_NINETEEN, SIXTEEN_AGAINST_TEN] * 3:
        for player in players:
            api.now += 1
            hand = blackjack_hand(api, player, cards)
            if cards == TWENTY_AGAINST_NINETEEN:
                player.act(hand, "stand")
    for as_it_was_stored in (
        "DELETE FROM open_rounds",
        "UPDATE results SET place = NULL, began_at = NULL",
        "UPDATE standings SET unfinished = NULL, best_streak = 3, bound = 1",
        f"INSERT INTO facts VALUES ('{standings_upgrade.FACT}', '')",
    ):
        api.sql(as_it_was_stored)
    api.restart()
    for waited, played in ((0, 5), (SPARED_SECONDS, 6)):
        api.now += waited
        rows = ok(api.get("/leaderboards/blackjack", metric="best_streak"))["items"]
        assert [(row["value"], row["played"]) for row in rows] == [(1, played)] * 2
    assert api.differences() == []
