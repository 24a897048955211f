"""Hands, plays and table rules as small numbers, for a player's memory. These codes are stored."""

from collections.abc import Iterable, Sequence
from typing import Any

from tapete.games.blackjack.actions import Play
from tapete.games.blackjack.ranks import RANKS
from tapete.games.blackjack.settings import BlackjackRuleChanges, RuleChoice

PLAYS: tuple[Play, ...] = ("hit", "stand", "double", "split", "surrender", "decline_insurance", "insure")

_BIT_OF = {play: 1 << place for place, play in enumerate(PLAYS)}
_COPIES = [range(21 // rank + 1) for rank in RANKS]
_PRESETS = ("casino", "classic", "maverick")
_RULES: dict[str, Sequence[Any]] = {
    "decks": range(1, 9),
    "hit_soft_17": (False, True),
    "double_after_split": (False, True),
    "max_hands": range(1, 5),
    "surrender": (False, True),
    "blackjack_pays": (1.5, 1.2),
}


def pack_hand(hand: Sequence[int]) -> int:
    return _number([hand.count(rank) for rank in RANKS], _COPIES)


def unpack_hand(code: int) -> tuple[int, ...]:
    copies = _choices(code, _COPIES)
    return tuple(rank for rank in reversed(RANKS) for _ in range(copies[rank - 1]))


def pack_plays(plays: Iterable[Play]) -> int:
    return sum(map(_BIT_OF.__getitem__, plays))


def unpack_plays(code: int) -> tuple[Play, ...]:
    return tuple(play for place, play in enumerate(PLAYS) if code >> place & 1)


def pack_table(table: RuleChoice) -> int:
    """All but the cut card, which does not change what is right."""
    rules = [getattr(table.rules, name) for name in _RULES]
    return _number([*rules, table.preset], [*_RULES.values(), _PRESETS])


def unpack_table(code: int) -> RuleChoice:
    *rules, preset = _choices(code, [*_RULES.values(), _PRESETS])
    return RuleChoice(preset=preset, rules=BlackjackRuleChanges(**dict(zip(_RULES, rules, strict=True))))


def _number(choices: Sequence[Any], menus: Sequence[Sequence[Any]]) -> int:
    """One choice from each menu, as the digits of a number."""
    number = 0
    for choice, menu in zip(reversed(choices), reversed(menus), strict=True):
        number = number * len(menu) + menu.index(choice)
    return number


def _choices(number: int, menus: Sequence[Sequence[Any]]) -> list[Any]:
    choices = []
    for menu in menus:
        number, digit = divmod(number, len(menu))
        choices.append(menu[digit])
    return choices
