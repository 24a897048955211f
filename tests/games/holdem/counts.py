"""How many hands of five or seven cards fall in each category, in the form of the reference file."""

from collections import Counter

from tapete.games.holdem.hand.evaluator import ACE, CATEGORIES, STRAIGHT_FLUSH, category_of, ranks_of


def counts_of(hands_by_strength):
    hands, classes = Counter(), Counter()
    for value, count in hands_by_strength.items():
        for name in (CATEGORIES[category_of(value)], "total"):
            hands[name] += count
            classes[name] += 1
    best = max(hands_by_strength)
    assert (category_of(best), ranks_of(best)[0]) == (STRAIGHT_FLUSH, ACE)
    counts = {name: {"hands": hands[name], "classes": classes[name]} for name in hands}
    return counts | {"royal_flush_hands": hands_by_strength[best]}
