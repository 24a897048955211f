from random import Random

from tapete.games.rps.adaptive.memory import round_code
from tapete.games.rps.adaptive.reading import RpsHabit, reading_of
from tapete.games.rps.choices import BEATER, CHOICES, judge


def rounds_of(habit, count, seed=0):
    random, rounds = Random(seed), [("rock", "rock")]
    while len(rounds) < count:
        rounds.append((habit(*rounds[-1]) or random.choice(CHOICES), random.choice(CHOICES)))
    return bytes(round_code(*throws) for throws in rounds)


def test_no_rounds_read_as_zeros():
    reading = reading_of(b"")
    assert (reading.rounds, reading.throws, reading.habits) == (0, dict.fromkeys(CHOICES, 0), ())


def test_throws_and_outcomes_are_counted():
    reading = reading_of(bytes([round_code("rock", "paper")] * 9 + [round_code("paper", "rock")]))
    assert reading.throws == {"rock": 9, "paper": 1, "scissors": 0}
    assert reading.outcomes == {"won": 1, "drawn": 0, "lost": 9}
    assert reading.habits == (RpsHabit("any", "repeat", times=8, out_of=9),)


def test_a_habit_among_noise_is_named_first():
    def up_after_a_loss(player, house):
        return BEATER[player] if judge(player, house) == "lost" else None

    habit = reading_of(rounds_of(up_after_a_loss, 120)).habits[0]
    assert (habit.after, habit.then, habit.times) == ("lost", "up", habit.out_of)


def test_a_reply_to_the_house_is_named():
    rounds = rounds_of(lambda player, house: "scissors" if house == "rock" else None, 120)
    habit = reading_of(rounds).habits[0]
    assert (habit.after, habit.then) == ("house_rock", "scissors")


def test_chance_is_seldom_called_a_habit():
    readings = [reading_of(rounds_of(lambda player, house: None, 100, seed)) for seed in range(400)]
    assert sum(bool(reading.habits) for reading in readings) < 20
