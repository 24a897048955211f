"""What the logs of poker sites have in common: numbered seats, a line for each post, and stated payouts."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from decimal import Decimal

from tapete.engine.cards import Card, parse_card
from tapete.games.holdem.events import PostKind
from tapete.games.holdem.hand.state import UNKNOWN
from tapete.games.holdem.histories import refusals
from tapete.games.holdem.histories.record import MAX_PLAYERS, Entry, ForcedBet, Record, printable

ZERO = Decimal(0)


@dataclass
class Seated:
    name: str
    stack: Decimal | None
    sitting_out: bool
    cards: list[Card] = field(default_factory=list)


class SiteLog:
    """A reader tells it the hand line by line, by the site's seat numbers, and then asks for the record."""

    def __init__(self, button: int | None, small_blind: Decimal, big_blind: Decimal) -> None:
        """Blinds that the file does not state are zero."""
        self.hero: int | None = None
        self.rake: Decimal | None = None
        self.winnings: defaultdict[int, Decimal] = defaultdict(Decimal)
        self.cash_outs: defaultdict[int, Decimal] = defaultdict(Decimal)
        self.cap: Decimal | None = None
        self._button = button
        self._blinds: dict[PostKind, Decimal] = {"small_blind": small_blind, "big_blind": big_blind}
        self._seats: dict[int, Seated] = {}
        self._posts: list[ForcedBet] = []
        self._entries: list[tuple[int | None, Entry]] = []  # By seat, or by the dealer.
        self._bets: defaultdict[int, Decimal] = defaultdict(Decimal)  # On this street.

    def sit(self, seat: int, name: str, stack: Decimal | None, sitting_out: bool) -> None:
        if seat in self._seats:
            raise refusals.invalid("players", f"two players have seat {seat}")
        if len(self._seats) == MAX_PLAYERS:
            raise refusals.invalid("players", f"a table may have at most {MAX_PLAYERS}")
        self._seats[seat] = Seated(printable(name) or f"Seat {seat}", stack, sitting_out)

    def post(self, seat: int, kind: PostKind, amount: Decimal, dead: bool = False) -> None:
        """Sites write a newcomer's blinds like any other. Only the first of each kind is in turn."""
        refusals.require_few_actions(len(self._posts))
        if any(by is None or entry.words[0] != "sm" for by, entry in self._entries[-1:]):
            raise refusals.invalid(self._seats[seat].name, "a blind or ante is posted after play has begun")
        if kind == "small_blind" and self._posted("small_blind") is not None:
            kind, dead = "missed_blind", True
        elif kind == "small_blind" and (big := self._posted("big_blind")) is not None:
            if not self._are_neighbours(seat, big):
                kind, dead = "missed_blind", True
        elif kind == "big_blind" and self._posted("big_blind") is not None:
            kind = "missed_blind"
        if self._bets[seat] and not dead and amount == self._whole_bet(kind):
            amount -= self._bets[seat]  # Some sites count in the blind that the player has already posted.
        if amount > 0:
            self._posts.append(ForcedBet(seat, kind, amount, dead))
            self._bets[seat] += ZERO if dead or kind == "ante" else amount

    def post_both_blinds(self, seat: int, amount: Decimal) -> None:
        """The big one is a bet, and the rest is dead."""
        posted = [post.due for post in self._posts if post.kind == "big_blind"]
        live = min(amount, max([self._blinds["big_blind"], *posted]))
        self.post(seat, "missed_blind", amount - live, dead=True)
        self.post(seat, "missed_blind", live)

    def learn(self, seat: int, cards: Iterable[str]) -> list[Card]:
        player = self._seats[seat]
        seen = [parse_card(card) for card in cards if card.strip("?xX_ ")]
        player.cards += [card for card in dict.fromkeys(seen) if card not in player.cards]
        if len(player.cards) > 2:
            raise refusals.invalid(player.name, "this player has more than two cards")
        return seen

    def board(self, cards: Iterable[str], written: str) -> None:
        self._bets.clear()
        self._add(None, Entry(("d", "db", "".join(map(parse_card, cards))), written=written))

    def fold(self, seat: int, written: str) -> None:
        self._add(seat, Entry(("f",), written=written))

    def call(self, seat: int, paid: Decimal, written: str) -> None:
        self._bets[seat] += paid
        self._add(seat, Entry(("cc",), paid, written))

    def raise_by(self, seat: int, paid: Decimal, written: str) -> None:
        self.raise_to(seat, self._bets[seat] + paid, written)

    def raise_to(self, seat: int, bet: Decimal, written: str) -> None:
        if self._bets[seat] < bet <= max(self._bets.values()):  # Some sites call any all-in a raise.
            return self.call(seat, bet - self._bets[seat], written)
        self._bets[seat] = bet
        return self._add(seat, Entry(("cbr", f"{bet.normalize():f}"), bet, written))

    def show(self, seat: int, cards: Iterable[str], written: str) -> None:
        if seen := self.learn(seat, cards):
            self._add(seat, Entry(("sm", "".join(seen)), written=written))

    def muck(self, seat: int, written: str) -> None:
        self._add(seat, Entry(("sm",), written=written))

    def record(self, label: str | None) -> Record:
        order = self._order()
        place = {seat: index for index, seat in enumerate(order)}
        players = [self._seats[seat] for seat in order]
        posts = [replace(post, seat=place[post.seat], due=self._due(post, order)) for post in self._posts]
        big_blind_place = 0 if len(order) == 2 else 1
        if self._posted("big_blind") is None and self._is_spent_on_antes(order[big_blind_place]):
            posts.append(ForcedBet(big_blind_place, "big_blind", self._blinds["big_blind"]))
        deals = [
            Entry(("d", "dh", f"p{number}", "".join([*player.cards, UNKNOWN, UNKNOWN][:2])))
            for number, player in enumerate(players, start=1)
        ]
        played = [
            entry if seat is None else replace(entry, words=(f"p{place[seat] + 1}", *entry.words))
            for seat, entry in self._entries
            if seat is None or seat in place
        ]
        big_blind = next((post.due for post in posts if post.kind == "big_blind"), self._blinds["big_blind"])
        if not big_blind:
            raise refusals.invalid("blinds", "the hand does not tell its big blind")
        if broke := [player.name for player in players if player.stack == 0]:
            raise refusals.invalid(broke[0], "this player is in the hand with no chips")
        return Record(
            names=tuple(player.name for player in players),
            stacks=tuple(player.stack for player in players),
            posts=tuple(posts),
            min_bet=big_blind,
            entries=(*deals, *played),
            winnings=tuple(self.winnings.get(seat, ZERO) for seat in order) if self._is_paid else None,
            rake=self.rake,
            cash_outs={place[seat]: paid for seat, paid in self.cash_outs.items()},
            cap=self.cap,
            site_log=True,
            label=printable(label) if label else None,
            hero=None if self.hero is None else place.get(self.hero),
        )

    @property
    def _is_paid(self) -> bool:
        return any(self.winnings.values())

    def _add(self, seat: int | None, entry: Entry) -> None:
        self._entries.append((seat, entry))
        refusals.require_few_actions(len(self._entries))

    def _posted(self, kind: PostKind) -> int | None:
        return next((post.seat for post in self._posts if post.kind == kind), None)

    def _whole_bet(self, kind: PostKind) -> Decimal | None:
        return {"straddle": 2 * max(self._bets.values()), "missed_blind": self._blinds["big_blind"]}.get(kind)

    def _is_spent_on_antes(self, seat: int) -> bool:
        """Such a player has no line for their blind."""
        antes = sum(post.due for post in self._posts if post.seat == seat and post.kind == "ante")
        return antes == self._seats[seat].stack

    def _are_neighbours(self, seat: int, next_seat: int) -> bool:
        ring = sorted(each for each, player in self._seats.items() if not player.sitting_out or each == seat)
        return ring[(ring.index(seat) + 1) % len(ring)] == next_seat

    def _due(self, post: ForcedBet, order: list[int]) -> Decimal:
        """A log has what a short stack paid. The others must still meet what was due."""
        if sum(each.due for each in self._posts if each.seat == post.seat) != self._seats[post.seat].stack:
            return post.due
        antes = [each.due for each in self._posts if each.kind == "ante"]
        if post.kind == "ante":
            return max(antes) if len(antes) == len(order) else post.due
        last = post is [each for each in self._posts if each.seat == post.seat][-1]
        return max(post.due, self._blinds.get(post.kind, ZERO)) if last else post.due

    def _order(self) -> list[int]:
        """Those dealt in, from the button's left. Blinds tell that better than a button that may be dead."""
        bettors = [seat for seat, entry in self._entries if seat is not None and entry.words[0] != "sm"]
        seats = {*bettors, *(post.seat for post in self._posts)}
        seats |= {seat for seat, won in self.winnings.items() if won} | set(self.cash_outs)
        flop = next((index for index, (seat, _) in enumerate(self._entries) if seat is None), None)
        if flop is None and not self._is_paid and not self._all_but_one_folded(seats):
            seats |= {seat for seat, player in self._seats.items() if not player.sitting_out}
        if len(seats) < 2:
            raise refusals.invalid("players", "a hand needs at least two")
        ring = sorted(seats)
        left = next((seat for seat in ring if self._button is not None and seat > self._button), ring[0])
        unpaid = left if self._is_spent_on_antes(left) else None
        firsts = [self._posted("small_blind"), unpaid, self._posted("big_blind")]
        if len(ring) == 2:
            after_flop = self._entries[flop:] if flop is not None else []
            firsts = [*(seat for seat, entry in after_flop if entry.words[0] in ("cc", "cbr")), firsts[-1]]
            if any(entry.words[0] == "f" for _, entry in after_flop[1:2]):
                firsts = firsts[-1:]
        start = ring.index(next((seat for seat in firsts if seat is not None), left))
        return ring[start:] + ring[:start]

    def _all_but_one_folded(self, seats: set[int]) -> bool:
        folded = {seat for seat, entry in self._entries if entry.words[0] == "f"}
        blind = self._posted("small_blind")
        return len(seats - folded) == 1 and any(seat == blind for seat, _ in self._entries)
