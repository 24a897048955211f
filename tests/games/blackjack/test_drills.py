from dataclasses import replace
from random import Random

import pytest

from tapete.engine.refusals import Malformed
from tapete.games.blackjack import drills, packing
from tapete.games.blackjack.progress import Progress
from tapete.games.blackjack.ranks import ranks_of
from tapete.games.blackjack.settings import RuleChoice
from tests.games.blackjack.table import Table, rules_of, settings_of


def next_mistake(progress, after=None):
    return drills.ask("mistakes", RuleChoice(), progress, after, Random(0))


def answer(progress, question, play):
    rules = rules_of(preset=question.preset, rules=question.rules.model_dump())
    grade = drills.mark(question.hand, question.upcard, question.plays, play, rules.strategy)
    progress.record([grade], rules.settings)
    return grade


@pytest.mark.parametrize("preset", ["casino", "classic"])
@pytest.mark.parametrize("drill", ["hard", "soft"])
def test_a_drill_asks_its_own_kind_and_never_the_same_twice_running(drill, preset):
    random, progress, asked = Random(1), Progress(None), [None]
    for _ in range(60):
        question = drills.ask(drill, RuleChoice(preset=preset), progress, asked[-1], random)
        assert question.situation.startswith(drill)
        assert question.situation != asked[-1]
        assert answer(progress, question, "hit").advice.situation == question.situation
        asked.append(question.situation)
    assert sum(progress.tally(situation)[0] for situation in set(asked[1:])) == 60


def test_pairs_are_drilled_only_where_they_can_be_split():
    assert "split" in drills.ask("pairs", RuleChoice(), Progress(None), None, Random(1)).plays
    with pytest.raises(Malformed, match="no splits"):
        drills.ask("pairs", RuleChoice(preset="classic"), Progress(None), None, Random(1))


def test_mistakes_come_back_costliest_first_until_they_are_put_right():
    table = Table().deal("T 2", "2 T", "9").play("stand").deal("6 5", "6 T", "5").play("stand")
    progress = Progress(table.memory)
    first = next_mistake(progress)
    assert (first.situation, ranks_of(first.hand)) == ("hard-11-6", (6, 5))
    assert next_mistake(progress, after="hard-11-6").situation == "hard-12-2"

    assert not answer(progress, first, "hit").correct
    assert next_mistake(progress).cost > first.cost
    assert answer(progress, first, "double").correct
    assert progress.tally("hard-11-6") == (3, 1)
    answer(progress, next_mistake(progress, after="hard-12-2"), "hit")
    assert next_mistake(Progress(bytes(progress))) is None


def test_a_mistake_comes_back_with_its_own_rules_and_plays():
    table = Table(chips=10, rules={"decks": 1}).deal("8 8", "6 T", "T").play("hit")
    question = next_mistake(Progress(table.memory))
    assert (question.rules.decks, question.plays) == (1, ("hit", "stand", "surrender"))


def test_a_mistake_with_insurance_comes_back_too():
    progress = Progress(Table().deal("A K", "A 9").play("insure").memory)
    assert answer(progress, next_mistake(progress), "decline_insurance").correct
    assert next_mistake(progress) is None


def test_only_the_play_that_was_missed_puts_a_mistake_right():
    table = Table().deal("T 6", "9 T").play("stand")
    table.deal("T 4", "9 T", "2 T").play("hit", "hit")
    assert Progress(table.memory).tally("hard-16-9") == (2, 1)
    assert list(Progress(table.memory).mistake_costs()) == ["hard-16-9"]
    assert Progress(table.deal("9 7", "9 T").play("surrender").memory).mistake_costs() == {}


def test_counters_and_costs_never_overflow():
    table = Table().deal("T T", "6 T", "T").play("hit")
    wrong = replace(table.view.grades[0], cost=10**6)
    progress = Progress(None)
    progress.record([wrong] * 5 + [replace(wrong, correct=True)] * 66_000, RuleChoice())
    decisions, correct = progress.tally(wrong.advice.situation)
    assert 30_000 < correct < decisions < 2**16
    assert len(bytes(progress)) == len(table.memory)


def test_the_stored_codes_round_trip_and_do_not_change():
    table = settings_of(preset="maverick", rules={"decks": 8, "blackjack_pays": 1.2, "max_hands": 3})
    assert packing.unpack_table(packing.pack_table(table)).house == table.house
    assert packing.unpack_hand(packing.pack_hand((1,) * 20)) == (1,) * 20
    assert (packing.pack_hand((10, 6)), packing.pack_table(RuleChoice())) == (8_421_600, 245)
