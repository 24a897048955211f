"""One hand as a file tells it, whatever the format. Amounts are exact, and in the file's own units."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property

from tapete.games.holdem.events import PostKind

MAX_PLAYERS = 10
MAX_ACTIONS = 1000
MAX_NAME = 40
MAX_AMOUNT = 10**14  # In the smallest unit. Ten such stacks still add up exactly in a browser.
MAX_DECIMALS = 6

_FINEST = Decimal(10) ** -MAX_DECIMALS
_FLOAT_NOISE = Decimal("1e-9")  # Programs that add floats write 0.30000000000000004.


@dataclass(frozen=True)
class ForcedBet:
    seat: int
    kind: PostKind
    due: Decimal
    dead: bool = False


@dataclass(frozen=True)
class Entry:
    """An action in PHH's notation. `amount` is what a raise is to, or what the file says that a call cost."""

    words: tuple[str, ...]
    amount: Decimal | None = None
    written: str = ""  # As the file has it, if that is not `words`.


@dataclass(frozen=True)
class Record:
    """A player's seat is their place in the lists, which run from the button's left."""

    names: tuple[str, ...]
    stacks: tuple[Decimal | None, ...]  # None is unknown.
    posts: tuple[ForcedBet, ...]
    min_bet: Decimal
    entries: tuple[Entry, ...]
    winnings: tuple[Decimal, ...] | None = None  # Taken from the pots, after the rake.
    finishing_stacks: tuple[Decimal, ...] | None = None
    rake: Decimal | None = None
    cash_outs: Mapping[int, Decimal] = field(default_factory=dict)  # Paid by the site in place of winnings.
    cap: Decimal | None = None  # The most that a player may put in.
    site_log: bool = False  # A site dealt it, by its own rules on the least raise and on folding early.
    trims_antes: bool = True
    label: str | None = None  # The file's own number for the hand.
    hero: int | None = None  # Whose history it is.

    @cached_property
    def amounts(self) -> list[Decimal]:
        stated = (*(self.winnings or ()), *(self.finishing_stacks or ()), self.rake, self.cap)
        stated += tuple(self.cash_outs.values())
        played = (*(post.due for post in self.posts), *(entry.amount for entry in self.entries))
        return [amount for amount in (*self.stacks, self.min_bet, *played, *stated) if amount is not None]

    @cached_property
    def decimals(self) -> int:
        return decimals_of(self.amounts)

    def chips(self, amount: Decimal) -> int:
        """The engine counts in whole numbers of the smallest unit."""
        return int(amount.scaleb(self.decimals))

    def money(self, chips: int) -> int | float:
        """Back in the file's units. A float of up to 15 digits is written with exactly those digits."""
        unit: int = 10**self.decimals
        return chips / unit if chips % unit else chips // unit


def decimals_of(amounts: Iterable[Decimal]) -> int:
    """None for chips. Money has at least cents, so that a pot of 0.5 splits in two."""
    places = max((len(f"{amount:f}".partition(".")[2].rstrip("0")) for amount in amounts), default=0)
    return places and max(places, 2)


def exact(number: object) -> Decimal:
    """Raises ValueError for what is no amount."""
    if isinstance(number, bool) or not isinstance(number, int | float | Decimal):
        raise ValueError("an amount must be a number")
    amount = Decimal(repr(number) if isinstance(number, float) else number)
    if not amount.is_finite() or amount.copy_abs() > MAX_AMOUNT:
        raise ValueError(f"an amount may be at most {MAX_AMOUNT:,}")
    rounded = amount.quantize(_FINEST)
    if abs(amount - rounded) > _FLOAT_NOISE:
        raise ValueError(f"an amount may have at most {MAX_DECIMALS} decimals")
    return rounded


def printable(text: str, most: int = MAX_NAME) -> str:
    return "".join(filter(str.isprintable, text[:most]))
