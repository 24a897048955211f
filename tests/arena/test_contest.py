import json
import tomllib
from xml.etree import ElementTree

import pytest

from tapete.arena import ArenaError, intervals, run
from tapete.arena.report import as_json, as_text
from tapete.cli import main


def scores(result):
    return [(row.bot, row.score, row.low, row.high, row.rounds, row.forfeits) for row in result.standings]


@pytest.mark.parametrize("copies", [2, 3])
def test_copies_of_a_deterministic_bot_score_exactly_zero(copies):
    settings = {"big_blind": 30, "ante": 1}
    result = run("holdem", ["moody.py"] * copies, rounds=90, seed=1, ring=copies > 2, settings=settings)
    assert scores(result) == [("moody.py", 0, 0, 0, 90, 0)] * copies
    assert "exactly the same on every deal" in as_text(result)


def test_a_house_bot_has_the_same_luck_against_each_rival(folder):
    (folder / "rock.py").write_text("def decide(turn): return 'throw', {'choice': 'rock'}")
    for game, file, house in (("holdem", "caller.py", "house:easy"), ("rps", "rock.py", "house:random")):
        result = run(game, [file, house, file], rounds=20, seed=1)
        first, second = (row for row in scores(result) if row[0] == file)
        assert first == second
        assert first[2] < first[3]


def test_always_folding_loses_exactly_the_blinds_and_an_odd_count_is_rounded_up():
    result = run("holdem", ["folder.py", "raiser.py"], rounds=59)
    assert scores(result) == [("raiser.py", 75, 75, 75, 60, 0), ("folder.py", -75, -75, -75, 60, 0)]
    assert "raiser.py is better than folder.py: the difference is real" in as_text(result)


def test_one_seed_gives_one_result_on_any_number_of_cores(folder):
    (folder / "dice.py").write_text(
        "import random\n"
        "def decide(turn): return 'throw', {'choice': random.choice(list({'rock', 'paper', 'scissors'}))}"
    )
    bots = ["dice.py", "house:random", "house:adaptive"]
    first, again, other = (
        run("rps", bots, rounds=60, seed=seed, jobs=jobs) for seed, jobs in ((1, 1), (1, 2), (2, 1))
    )
    assert first == again
    assert as_json(first) != as_json(other)
    assert len(first.pairings) == 6
    assert first.standings[0].score == pytest.approx(sum(first.pairings[0, n].score for n in (1, 2)) / 2)


def test_the_adaptive_house_learns_from_either_seat(folder):
    (folder / "rock.py").write_text("def decide(turn): return 'throw', {'choice': 'rock'}")
    result = run("rps", ["house:adaptive", "rock.py", "house:adaptive"], rounds=60, seed=1)
    assert result.standings[2].bot == "rock.py"
    assert max(result.pairings[2, other].score for other in (0, 1)) < -0.7


def test_the_command_prints_only_json_and_writes_mirrored_hands_and_a_chart(folder, capfd):
    (folder / "loud.py").write_text(
        "import os\nfrom caller import decide as call\nprint(open('note.txt').read())\n"
        "def decide(turn):\n    os.write(1, b'raw')\n    return call(turn)"
    )
    (folder / "note.txt").write_text("from beside it")
    files = ["--hands", "all.phhs", "--chart", "score.svg"]
    main(["arena", "holdem", "./loud.py", "house:easy", "--rounds", "8", "--jobs", "1", "--json", *files])
    output, printed = capfd.readouterr()
    rows = json.loads(output)["standings"]
    assert {row["bot"] for row in rows} == {"./loud.py", "house:easy"}
    assert list(rows[0]) == ["bot", "score", "low", "high", "rounds", "forfeits"]
    assert printed.count("from beside it") == 2
    assert "raw" in printed

    hands = list(tomllib.loads((folder / "all.phhs").read_text()).values())
    for hand, mirror in zip(hands[:4], hands[4:], strict=True):
        assert hand["players"] == mirror["players"][::-1]
        assert hand["actions"][:2] == mirror["actions"][:2]
        boards = ([action for action in each["actions"] if "d db" in action] for each in (hand, mirror))
        assert all(first == second for first, second in zip(*boards, strict=False))
    won = sum(hand["finishing_stacks"][hand["players"].index(rows[0]["bot"])] - 2000 for hand in hands)
    assert rows[0]["score"] == pytest.approx(100 * won / 20 / 8)
    assert "house:easy" in ElementTree.parse(folder / "score.svg").getroot().itertext()


NOTING = """
def decide(turn):
    with open(__file__ + ".log", "a") as log:
        for event in turn.events:
            if event["type"] in ("card_dealt", "hole_card_turned", "word_revealed"):
                print(turn.round, event.get("card") or event.get("word"), file=log)
    if turn.offer("bet"):
        return "bet", {"amount": 10}
    offer = turn.offer("decline_insurance") or turn.offer(PLAY) or turn.legal_actions[0]
    return offer["type"], {"letter": offer["letter"]["options"][0]} if "letter" in offer else {}
"""


def dealt(folder, game, plays, **options):
    for play in plays:
        (folder / f"{play}.py").write_text(f"PLAY = {play!r}{NOTING}")
    result = run(game, [f"{play}.py" for play in plays], seed=1, **options)
    assert [row.forfeits for row in result.standings] == [0, 0]
    return [(folder / f"{play}.py.log").read_text().splitlines() for play in plays]


def test_every_bot_gets_the_same_words(folder):
    first, second = (
        [line.partition(" ")[2] for line in log]
        for log in dealt(folder, "hangman", ("give_up", "guess_letter"), rounds=12)
    )
    assert first == second
    assert len(set(first)) == 11


def test_every_bot_starts_from_the_same_blackjack_hands_however_it_draws(folder):
    logs = dealt(folder, "blackjack", ("hit", "stand"), rounds=30, settings={"preset": "classic"})
    hitter, stander = ([log[at - 3 : at] for at, line in enumerate(log) if "None" in line] for log in logs)
    assert len(logs[0]) != len(logs[1])
    assert hitter[:29] == stander[:29]
    assert len({tuple(line.split()[1] for line in hand) for hand in hitter}) > 25


@pytest.mark.parametrize(
    ("game", "bots", "options", "cause"),
    [
        ("chess", ["caller.py"], {}, "no game 'chess'"),
        ("holdem", ["caller.py"], {}, "from 2 to 64 bots, not 1"),
        ("holdem", ["caller.py"] * 10, {"ring": True}, "from 2 to 9 bots"),
        ("holdem", ["caller.py", "house:adaptive"], {}, "are house:easy, house:medium, house:hard"),
        ("holdem", ["caller.py", "gone.py"], {}, "gone.py is neither a file nor a house bot"),
        ("holdem", ["caller.py"] * 2, {"settings": {"stak": 1}}, "settings.stak: unknown key"),
        ("holdem", ["caller.py"] * 2, {"settings": {"reset_stacks": False}}, "the arena sets this"),
        ("hangman", ["house:coach"], {"settings": {"mode": "daily"}}, "the arena sets this"),
        ("rps", ["house:random"] * 2, {"hands": "all.phhs"}, "Only holdem"),
    ],
)
def test_what_cannot_be_played_is_named(game, bots, options, cause):
    with pytest.raises(ArenaError, match=cause):
        run(game, bots, **options)


def test_intervals_agree_with_the_tables():
    assert intervals.mean([1, 2, 3, 4, 5, 6], 1).high == pytest.approx(3.5 + 2.5706 * 0.76376, abs=0.005)
    wilson = intervals.share(8, 10)
    assert (wilson.low, wilson.high) == pytest.approx((0.4902, 0.9433), abs=1e-4)
    streaks = [1] * 500 + [-1] * 500
    assert intervals.mean(streaks, 1, independent=False).high > 5 * intervals.mean(streaks, 1).high
