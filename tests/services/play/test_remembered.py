"""A move trusts what this process last knew of the token and the memory, and checks both as it is written."""

from random import Random

import pytest

from tests.support.players import ok, refusal

LOSSES = {
    "DELETE FROM tokens": (401, "unauthenticated"),
    "UPDATE players SET banned_at = 1": (403, "banned"),
}


@pytest.mark.parametrize("loss", LOSSES)
def test_a_token_that_another_server_has_ended_gets_no_answer(api, loss):
    players = [api.player() for _ in range(4)]
    tables = [player.open("rps") for player in players]
    for player, table in zip(players, tables, strict=True):
        player.act(table, "throw", choice="rock", turn=table["turn"])
    stored = api.sql("SELECT id, version FROM game_sessions ORDER BY id")
    api.sql(loss)
    moves = {
        "a new one": {"choice": "rock"},
        "a repeat": {"choice": "rock", "turn": tables[1]["turn"]},
        "a stale one": {"choice": "paper", "turn": tables[2]["turn"]},
        "a malformed one": {"choice": "rock", "turn": 7},
    }
    for player, table, (kind, move) in zip(players, tables, moves.items(), strict=True):
        assert refusal(player.send(table, "throw", **move)) == LOSSES[loss], kind
    assert api.sql("SELECT id, version FROM game_sessions ORDER BY id") == stored


def test_a_memory_that_another_server_has_changed_is_read_again(api):
    ana = api.player()
    session = ana.play_rounds(ana.open("blackjack"), 5, Random(1))
    before = ok(ana.get("/blackjack/progress"))["decisions"]
    api.sql("DELETE FROM memories")
    ana.play_rounds(session, 5, Random(2))
    after = ok(ana.get("/blackjack/progress"))["decisions"]
    assert min(before, after) > 0
    assert before + after == ana.stats("blackjack")["decisions"]


def test_a_change_that_only_reads_a_memory_checks_it_too(api):
    ana = api.player()
    session = ana.play_rounds(ana.open("blackjack"), 5, Random(1))
    assert api.sql("SELECT name FROM memories") == [("blackjack",)]
    api.sql("DELETE FROM memories")
    ana.act(session, "bet", amount=10)
    assert api.room.memories.take_kept(ana.id, "blackjack").data is None
