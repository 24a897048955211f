"""The betting of one street between two players, 0 and 1. Player 0 acts first."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from tapete.engine.refusals import Malformed


class Choice(NamedTuple):
    """`amount` is what a bet or a raise makes it on this street, and 0 for the rest."""

    type: Literal["check", "bet", "fold", "call", "raise"]
    amount: int = 0


CHECK, FOLD, CALL = Choice("check"), Choice("fold"), Choice("call")
Line = tuple[Choice, ...]  # From the start of the street.


@dataclass(frozen=True)
class Decision:
    line: Line
    bets: tuple[int, int]  # On this street so far.
    choices: tuple[Choice, ...]

    @property
    def player(self) -> int:
        return len(self.line) % 2


@dataclass(frozen=True)
class Ending:
    line: Line
    matched: int  # What both have put in on this street.

    @property
    def folder(self) -> int | None:
        return (len(self.line) - 1) % 2 if self.line[-1] == FOLD else None


@dataclass(frozen=True)
class Tree:
    pot: int
    stack: int
    decisions: tuple[Decision, ...]  # The shortest lines first.
    endings: tuple[Ending, ...]

    @property
    def onward(self) -> list[Ending]:
        """The endings after which there is more to bet."""
        return [end for end in self.endings if end.folder is None and end.matched < self.stack]


def street_tree(pot: int, stack: int, sizes: Sequence[float], played: Line = (), forced: int = 0) -> Tree:
    """Bets are shares of the pot, and the one raise is all in. The line `played` is added as it is.

    Its first `forced` choices are the only ones that their players have.
    """
    amounts = {max(1, int(min(stack, size * pot + 0.5 + 1e-9))) for size in sizes if stack}

    def grow(line: Line, bets: tuple[int, int]) -> Iterator[Decision | Ending]:
        player, highest = len(line) % 2, max(bets)
        if line[-1:] in ((FOLD,), (CALL,)) or line == (CHECK, CHECK):
            yield Ending(line, min(bets))
            return
        kind: Literal["bet", "raise"] = "raise" if highest else "bet"
        higher = {stack} if highest else set(amounts)
        if played[: len(line)] == line:
            higher |= {choice.amount for choice in played[len(line) : len(line) + 1]}
        raises = [Choice(kind, amount) for amount in sorted(higher) if highest < amount <= stack]
        choices = (FOLD, CALL, *raises) if highest else (CHECK, *raises)
        if len(line) < forced:
            choices = (played[len(line)],)
        yield Decision(line, bets, choices)
        for choice in choices:
            mine = highest if choice == CALL else choice.amount or bets[player]
            yield from grow((*line, choice), (bets[0], mine) if player else (mine, bets[1]))

    nodes = sorted(grow((), (0, 0)), key=lambda node: len(node.line))
    if all(node.line != played for node in nodes):
        raise Malformed("The line that was played is not possible with this stack.")
    return Tree(
        pot,
        stack,
        tuple(node for node in nodes if isinstance(node, Decision)),
        tuple(node for node in nodes if isinstance(node, Ending)),
    )
