"""Ranges as people write them: `QQ+, AKs, A5s-A2s, KQo:0.5, AsKd`, or a map of such terms to weights."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import combinations

from tapete.engine.cards import DECK, RANKS, SUITS, Card, plain_cards
from tapete.engine.refusals import Malformed

Combo = tuple[Card, Card]  # The higher card first.
Range = dict[Combo, float]  # Weights count only beside each other.

MAX_RANGE_CHARACTERS = 30_000
MAX_NAMED_COMBOS = 10_000  # Counting repeats. There are 1,326 different ones.
LEAST_WEIGHT = 1e-9  # Of the heaviest. A hand below it is left out.

_PLACE = {card: place for place, card in enumerate(DECK)}
_ANY = ("any", "random", "????", "??")
_KIND = rf"([{RANKS}])([{RANKS}])([SO]?)"
_TERM = re.compile(rf"{_KIND}(?:(\+)|-{_KIND})?")


def combo_of(cards: Iterable[Card]) -> Combo:
    low, high = sorted(cards, key=_PLACE.__getitem__)
    return high, low


def hand_name(cards: Iterable[Card]) -> str:
    """Which of the 169 hands two cards are: `QQ`, `AKs` or `AKo`."""
    high, low = combo_of(cards)
    return high[0] + low[0] + ("" if high[0] == low[0] else "s" if high[1] == low[1] else "o")


def parse_range(written: str | Mapping[str, float]) -> Range:
    """Where terms overlap, the narrower one gives the weight, and of two as narrow the later."""
    named: list[tuple[tuple[Combo, ...], float]] = []
    count = 0
    for term, weight in _terms(written) if isinstance(written, str) else written.items():
        if not 0 <= weight < float("inf"):
            raise _bad_term(term, "needs a weight of 0 or more, such as AKs:0.5")
        named.append((_combos(term[:40].strip()), weight))
        if (count := count + len(named[-1][0])) > MAX_NAMED_COMBOS:
            raise _bad_term(term, f"takes the range past {MAX_NAMED_COMBOS:,} hands, counting repeats")
    weights: Range = {}
    for combos, weight in sorted(named, key=lambda entry: -len(entry[0])):
        weights.update(dict.fromkeys(combos, weight))
    return {combo: weight for combo, weight in weights.items() if weight}


def without_cards(hands: Range, dead: Iterable[Card]) -> Range:
    """What is left of a range once these cards are seen, with 1 as its heaviest weight."""
    seen = set(dead)
    left = {combo: weight for combo, weight in hands.items() if weight > 0 and seen.isdisjoint(combo)}
    most = max(left.values(), default=1)
    if most == 1 and min(left.values(), default=1) >= LEAST_WEIGHT:
        return left
    return {combo: weight / most for combo, weight in left.items() if weight / most >= LEAST_WEIGHT}


def _terms(text: str) -> Iterable[tuple[str, float]]:
    tidy = re.sub(r" ?([:-]) ?", r"\1", " ".join(text.replace("–", "-").split()))
    for written in tidy.replace(",", " ").replace(";", " ").split():
        term, colon, weight = written.partition(":")
        try:
            share = float(weight.removesuffix("%")) / (100 if weight.endswith("%") else 1) if colon else 1.0
        except ValueError:
            share = -1
        yield term, share


@lru_cache(maxsize=2048)
def _combos(term: str) -> tuple[Combo, ...]:
    if term.lower() in _ANY:
        return tuple((high, low) for low, high in combinations(DECK, 2))
    text = plain_cards(term).upper()
    cards = text[:2].capitalize(), text[2:].capitalize()
    if cards[0] in _PLACE and cards[1] in _PLACE:
        if cards[0] == cards[1]:
            raise Malformed(f"The card {cards[0]} is dealt twice.", "duplicate_card", card=cards[0])
        return (combo_of(cards),)
    if not (match := _TERM.fullmatch(text)):
        raise _bad_term(term, "is not a hand. Write hands such as QQ+, AKs, KQo, A5s-A2s or AsKd")
    low, high = sorted(map(RANKS.index, match.group(1, 2)))
    suits = match[3]
    if high == low and suits:
        raise _bad_term(term, "is a pair, which is neither suited nor offsuit")
    kinds = [(high, low)]
    if match[4]:
        kinds = (
            [(up, up) for up in range(low, 13)] if high == low else [(high, up) for up in range(low, high)]
        )
    elif match[5]:
        other_low, other_high = sorted(map(RANKS.index, match.group(5, 6)))
        lows = range(min(low, other_low), max(low, other_low) + 1)
        if match[7] == suits and high - low == other_high - other_low:
            kinds = [(each + high - low, each) for each in lows]
        elif match[7] == suits and high == other_high and high not in lows:
            kinds = [(high, each) for each in lows]
        else:
            raise _bad_term(term, "does not join two like hands, as 99-66, A5s-A2s and T9s-65s do")
    return tuple(
        (RANKS[high] + one, RANKS[low] + other)
        for high, low in kinds
        for one in SUITS
        for other in SUITS
        if (one > other if high == low else suits != ("O" if one == other else "S"))
    )


def _bad_term(term: str, fault: str) -> Malformed:
    return Malformed(f"{term[:20]!r} in a range {fault}.", "bad_range", term=term[:20])
