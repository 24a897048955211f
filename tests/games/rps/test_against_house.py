import hashlib
from collections import Counter
from dataclasses import asdict

import orjson
import pytest
from pydantic import ValidationError

from tapete.engine.waits import Decision, Draw, Over
from tapete.games.rps.actions import Throw
from tapete.games.rps.choices import BEATER, CHOICES, judge
from tapete.games.rps.settings import RpsSettings
from tests.games.rps.table import GAME, HouseTable, Player, rules_for


@pytest.mark.parametrize(
    ("winner", "loser"), [("rock", "scissors"), ("scissors", "paper"), ("paper", "rock"), ("rock", None)]
)
def test_what_beats_what(winner, loser):
    assert (judge(winner, loser), judge(loser, winner), judge(loser, loser)) == ("won", "lost", "drawn")


def test_a_win_scores_one_and_a_tie_nothing():
    table = HouseTable()
    table.throw(BEATER[table.sealed])
    table.throw(BEATER[table.sealed])
    table.throw(table.sealed)
    table.throw(BEATER[BEATER[table.sealed]])
    assert (asdict(table.view.score), table.view.ties) == ({"you": 2, "opponent": 1}, 1)
    assert table.view.outcomes == ("lost", "drawn", "won", "won")


def test_the_history_is_the_last_ten_rounds_newest_first():
    table, rounds = HouseTable(), []
    for choice in CHOICES * 5:
        rounds.insert(0, {"you": choice, "opponent": table.sealed})
        table.throw(choice)
    assert [asdict(past) for past in table.view.history] == rounds[:10]


def test_the_player_is_not_asked_until_the_throw_is_sealed():
    rules = rules_for()
    empty = rules.opening()
    thrown = rules.apply(empty, 1, Throw(choice="rock")).state
    sealed = rules.apply_draw(thrown, "00").state
    states = (empty, thrown, sealed)
    assert [rules.waits_for(state) for state in states] == [Decision((1,)), Draw(), Decision((0,))]
    assert [bool(rules.legal_actions(state, 0)) for state in states] == [False, False, True]


@pytest.mark.parametrize("opponent", ["random", "adaptive"])
def test_the_opened_throw_is_the_one_that_was_sealed(opponent):
    table, salts = HouseTable(opponent=opponent), set()
    for choice in CHOICES * 4:
        promised = table.view.commitment
        table.throw(choice)
        salt, thrown = table.view.opened.salt, table.view.history[0].opponent
        assert hashlib.sha256(f"{thrown}:{salt}".encode()).hexdigest() == promised
        assert len(bytes.fromhex(salt)) == 16
        salts.add(salt)
    assert len(salts) == 12


@pytest.mark.parametrize("seat", [0, None])
def test_only_the_commitment_depends_on_the_sealed_throw_and_its_salt(seat):
    rules, seen = rules_for(), set()
    for choice, salt in zip(CHOICES, ("aa", "bb", "cc"), strict=True):
        thrown = rules.apply(rules.opening(), 1, Throw(choice=choice))
        sealed = rules.apply_draw(thrown.state, salt)
        shown = orjson.dumps([(rules.view(step.state, seat), step.events) for step in (thrown, sealed)])
        seen.add(shown.replace(sealed.state.commitment.encode(), b""))
    assert len(seen) == 1


def test_the_random_house_throws_evenly_whatever_the_player_does():
    table, pairs = HouseTable(Player(seed=3)), Counter()
    for _ in range(4500):
        before = table.sealed
        table.throw("rock")
        pairs[before, table.sealed] += 1
    assert len(pairs) == 9
    assert sum((count - 500) ** 2 / 500 for count in pairs.values()) < 26  # Chi-square at 0.1%.


def test_reaching_first_to_ends_the_match():
    table = HouseTable(first_to=2)
    table.throw(BEATER[table.sealed])
    table.throw(table.sealed)
    assert table.view.ending is None
    table.throw(BEATER[table.sealed])
    assert asdict(table.view.ending) == {"winner": "you", "reason": "score"}
    assert table.rules.waits_for(table.state) == Over()
    assert not table.rules.legal_actions(table.state, 0)


def test_leaving_before_a_throw_has_nothing_to_settle():
    table = HouseTable()
    assert not table.rules.in_round(table.state, 0)
    assert not table.rules.close(table.state).results


def test_the_state_stays_small():
    table = HouseTable()
    for _ in range(300):
        table.throw("scissors")
    stored = orjson.dumps(table.state)
    assert len(stored) < 700
    assert GAME.states.validate_json(stored) == table.state


@pytest.mark.parametrize(
    ("settings", "board"),
    [
        ({}, "random"),
        ({"opponent": "adaptive"}, "adaptive"),
        ({"first_to": 3}, None),
        ({"practice": True}, None),
        ({"opponent": "player"}, None),
    ],
)
def test_only_endless_games_against_the_house_are_ranked(settings, board):
    assert rules_for(**settings).plan.board == board


def test_only_solo_practice_is_coached():
    assert rules_for(practice=True).plan.coached
    assert not rules_for().plan.coached
    assert not rules_for(practice=True, opponent="player").plan.coached


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"opponent": "psychic"}, "opponent"),
        ({"first_to": 0}, "first_to"),
        ({"first_to": True}, "first_to"),
        ({"first_to": 10_001}, "first_to"),
        ({"turn_seconds": 10}, "needs opponent: player"),
        ({"opponent": "player", "turn_seconds": 0}, "turn_seconds"),
        ({"opponent": "player", "practice": True, "seed": 1}, "against the house"),
    ],
)
def test_bad_settings_are_refused_by_name(settings, cause):
    with pytest.raises(ValidationError, match=cause):
        RpsSettings.model_validate_json(orjson.dumps(settings))


@pytest.mark.parametrize(("given", "seconds"), [({}, 30), ({"turn_seconds": None}, None)])
def test_two_players_get_a_clock_unless_they_decline_it(given, seconds):
    stored = RpsSettings(opponent="player", **given).model_dump_json()
    assert RpsSettings.model_validate_json(stored).turn_seconds == seconds


def test_a_result_scores_net_wins_and_counts_the_throw():
    rules = rules_for()
    sealed = rules.apply_draw(rules.apply(rules.opening(), 1, Throw(choice="paper")).state, "00").state
    player, house = rules.apply(sealed, 0, Throw(choice="rock")).results
    assert (player.outcome, player.score, player.counts) == ("lost", -1, {"rock": 1})
    assert (house.outcome, house.score, house.counts) == ("won", 1, {"paper": 1})
    assert player.detail == {"you": "rock", "opponent": "paper"}


def test_throw_shares():
    figures = GAME.figures({"rock": 3.0, "paper": 1.0}, {})
    assert figures["throws"] == {"rock": 3, "paper": 1, "scissors": 0}
    assert figures["throw_shares"] == {"rock": 0.75, "paper": 0.25, "scissors": 0}
    assert GAME.figures({}, {})["throw_shares"] == dict.fromkeys(CHOICES, 0)
