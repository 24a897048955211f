"""Holding the analysis against Eric Farmer's. The tests take a sample; the benchmark takes every row."""

from dataclasses import replace

from tapete.games.blackjack.analysis.study import study_rules
from tapete.games.blackjack.coach import analyse
from tapete.games.blackjack.house import PRESETS
from tapete.games.blackjack.plays import plays_for
from tapete.games.blackjack.ranks import full_counts, without
from tapete.games.blackjack.strategy import Strategy, studied_rules

_SPLITS = {
    "no_resplit": {"max_hands": 2},
    "no_resplit_no_das": {"max_hands": 2, "double_after_split": False},
    "resplit4": {"max_hands": 4},
}


def value_errors(rule_set, every=1):
    """For each value compared, its name and how far ours lies from the reference."""
    house = replace(PRESETS["casino"], decks=rule_set["decks"], hit_soft_17=rule_set["h17"], surrender=False)
    rows = [(full_counts(house.decks), row) for row in rule_set["two_card"] + rule_set["multi_card"]]
    rows += [(tuple(part["shoe"]), row) for part in rule_set["depleted"] for row in part["two_card"]]
    for shoe, row in rows[::every]:
        hand, upcard = row["hand"], row["up"]
        unseen = without(shoe, (*hand, upcard))
        ev = analyse(hand, upcard, unseen, plays_for(hand, replace(house, max_hands=1)), house).ev
        for play, value in ev.items():
            yield play, abs(value - row[play])
        for variant in _SPLITS.keys() & row.get("split", {}).keys():
            split = analyse(hand, upcard, unseen, ["split"], replace(house, **_SPLITS[variant])).ev["split"]
            if variant != "resplit4" or split > max(ev.values()):
                yield variant, abs(split - row["split"][variant])


def edge_error(rule_set):
    """In percentage points."""
    house = replace(
        PRESETS["casino"],
        decks=rule_set["decks"],
        hit_soft_17=rule_set["h17"],
        double_after_split=rule_set["das"],
        max_hands=rule_set["max_hands"],
        surrender=rule_set["late_surrender"],
        blackjack_pays=rule_set["blackjack_pays"],
    )
    strategy = Strategy(house, study_rules(studied_rules(house)))
    return abs(100 * strategy.house_edge - rule_set["house_edge_percent"]["cdp1"])
