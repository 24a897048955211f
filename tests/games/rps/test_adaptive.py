from itertools import cycle
from random import Random
from statistics import fmean

import numpy as np
import pytest

from tapete.games.rps.adaptive.hunches import hunches_from
from tapete.games.rps.adaptive.memory import FULL_PURSE, WINDOW, Memory
from tapete.games.rps.adaptive.purse import ALLOWANCE
from tapete.games.rps.adaptive.situations import LIKENESSES
from tapete.games.rps.choices import BEATER, CHOICES
from tests.games.rps.table import HouseTable, Player


def adaptive(player=None, **settings):
    return HouseTable(player, opponent="adaptive", **settings)


def net_wins(table, habit, throws):
    """The player's, a throw."""
    return fmean(
        table.throw(habit(table.view.history[0]) if table.view.history else "rock") for _ in range(throws)
    )


def rote(*throws):
    pattern = cycle(throws)
    return lambda last: next(pattern)


HABITS = {
    "always rock": lambda last: "rock",
    "round and round": lambda last: BEATER[last.you],
    "copy the house": lambda last: last.opponent,
    "beat the house's last": lambda last: BEATER[last.opponent],
    "win stay, lose shift": lambda last: last.you if last.you == BEATER[last.opponent] else BEATER[last.you],
    "seven by rote": rote("rock", "rock", "paper", "scissors", "paper", "paper", "rock"),
}


@pytest.mark.parametrize("habit", HABITS)
def test_a_plain_habit_is_soon_punished(habit):
    table = adaptive()
    net_wins(table, HABITS[habit], 30)
    assert net_wins(table, HABITS[habit], 40) < -0.85


def test_a_faint_habit_is_found_too():
    random = Random(1)

    def never_repeat(last):
        return random.choice([choice for choice in CHOICES if choice != last.you])

    assert net_wins(adaptive(), never_repeat, 400) < -0.3  # The best possible is -0.5.


def test_a_change_of_habit_is_followed():
    table = adaptive()
    net_wins(table, HABITS["always rock"], 150)
    net_wins(table, HABITS["beat the house's last"], 15)
    assert net_wins(table, HABITS["beat the house's last"], 30) < -0.8


def test_it_has_no_edge_on_a_random_player():
    random = Random(2)
    assert abs(net_wins(adaptive(), lambda last: random.choice(CHOICES), 600)) < 0.1


def test_what_it_learned_is_all_in_the_stored_bytes_and_serves_the_next_game_session():
    first = adaptive()
    net_wins(first, HABITS["always rock"], 40)
    later = adaptive(Player(seed=9, memory=first.player.memory))
    assert [later.throw("rock") for _ in range(5)] == [-1] * 5


def test_the_memory_stops_growing():
    table = adaptive()
    net_wins(table, HABITS["copy the house"], WINDOW)
    size = len(table.player.memory)
    assert net_wins(table, HABITS["copy the house"], 50) == -1
    assert len(table.player.memory) == size < 11_000


def test_the_stored_format_is_frozen():
    table = adaptive()
    table.throw("rock")
    stored = table.player.memory
    assert (stored[0], len(stored)) == (1, 9388)
    assert Memory.load(stored).dump() == stored


def test_a_memory_in_another_format_is_forgotten():
    table = adaptive(Player(memory=b"\xff later"))
    table.throw("rock")
    assert len(Memory.load(table.player.memory).rounds) == 1


def test_hunches_about_changes_turn_with_the_throws():
    """Relabelling rock as paper, and so on round, moves the guesses in the same way."""
    random = Random(3)
    pairs = [(random.randrange(3), random.randrange(3)) for _ in range(200)]
    plain, turned = (
        hunches_from(bytes(3 * ((player + by) % 3) + (house + by) % 3 for player, house in pairs))
        for by in (0, 1)
    )
    assert np.count_nonzero(plain) > 4 * len(LIKENESSES)
    assert np.allclose(turned, plain * np.exp(2j * np.pi / 3), atol=1e-4)


def test_one_opened_throw_gives_away_no_other_game_session():
    player, random = Player(), Random(4)
    net_wins(adaptive(player), lambda last: random.choice(CHOICES), 60)
    same = [
        adaptive(player, practice=True).sealed == adaptive(player, practice=True).sealed for _ in range(300)
    ]
    assert fmean(same) < 0.45


def test_even_a_player_who_sees_the_sealed_throws_drives_the_house_to_chance():
    """Such a player could run the predictor, but cannot foresee the throws made with an empty purse."""
    table, staked = adaptive(), 0
    for _ in range(500):
        foreseeable = Memory.load(table.player.memory).stake.hex() == table.view.commitment[:16]
        staked += foreseeable
        table.throw(BEATER[table.sealed] if foreseeable else table.sealed)
    assert FULL_PURSE <= staked <= FULL_PURSE + 500 * ALLOWANCE


def test_teaching_a_habit_in_practice_and_dropping_it_in_many_ranked_games_wins_only_the_purse():
    player = Player()
    net_wins(adaptive(player, practice=True), HABITS["always rock"], 60)
    waiting = [adaptive(player) for _ in range(320)]
    assert {table.sealed for table in waiting[:20]} == {"paper"}
    assert abs(fmean(table.throw("scissors") for table in waiting[20:])) < 0.15


def test_an_empty_purse_soon_fills_from_a_player_with_a_habit():
    player = Player()
    for _ in range(30):
        table = adaptive(player)
    net_wins(table, HABITS["always rock"], 30)
    assert net_wins(table, HABITS["always rock"], 20) == -1
