"""Reads PokerStars text in English, and GGPoker's, which follows it.

A name may hold any sign, so a line is matched against the names of the seats, never split at a colon.
"""

import re
from collections.abc import Iterator
from decimal import Decimal

from tapete.engine.refusals import TooLarge
from tapete.games.holdem.events import PostKind
from tapete.games.holdem.histories import refusals
from tapete.games.holdem.histories.record import Record, exact
from tapete.games.holdem.histories.site_log import ZERO, SiteLog

HAND_START = re.compile(
    r"^[ \t\ufeff]*+(?:PokerStars [A-Za-z ]{0,30}?(?:Hand|Game)|POKERSTARS GAME|Poker Hand) #(\w{1,40}):",
    re.M,
)
MAX_LINE = 500
MAX_LINES = 2000

_AMOUNT = r"(?:[A-Z]{0,2}[$€£₹¥₮] ?|Rs\. ?)?([0-9][0-9,.]*+)(?: ?[$€£₹¥₮])?"
_ALL_IN = r"(?: and is all[- ]in)?"
_NO_LIMIT = re.compile(r"(?<!6\+ )(?<!Swap )(?<!Split )Hold'em No Limit|No Limit Hold'em", re.I)
_GAME = re.compile(r"(?:6\+ |Swap |Split |\d Card )?(?:Hold'em|Omaha|Stud|Razz|Badugi|Courchevel)[\w/' ]*")
_CLUB = re.compile(r"\{.*\}")  # A home game's name, which is its owner's to choose.
_BLINDS = re.compile(rf"[( ]{_AMOUNT}/{_AMOUNT}(?=[ ()]|/[^ ]*\))")
_BUTTON = re.compile(r"Seat #(\d{1,2}) is the button$")
_SEAT = re.compile(rf"Seat (\d{{1,2}}): ++(.+) \({_AMOUNT} in chips(?:, [^()]*)?\)(.*)")
_STREET = re.compile(r"\*\*\* (?:FIRST |(SECOND|THIRD) )?(FLOP|TURN|RIVER) \*\*\*.*\[([^\[\]]+)\]")
_POST = re.compile(rf"(?:posts )?([a-z& ]+?) {_AMOUNT}{_ALL_IN}")
_BET = re.compile(
    rf"(calls|bets|raises) {_AMOUNT}(?: to {_AMOUNT})?{_ALL_IN}(?: and has reached the {_AMOUNT} cap)?"
)
_CARDS = re.compile(r"(folds|shows|mucks)(?: hand)?(?: \[([^\[\]]*)\].*)?")
_COLLECTED = re.compile(rf"collected {_AMOUNT} from (?:main |side )?pot(?:-\d+)?")
_CASHED_OUT = re.compile(rf"cashed out the hand for {_AMOUNT}(?: \| Cash Out Fee \S+)?")
_NOT_AWARDED = "(pot not awarded as player cashed out)"
_SEEN = re.compile(r"(?:showed|mucked) \[([^\[\]]+)\]")
_WON = re.compile(rf"(?:collected|won) \({_AMOUNT}\)")
_FEE = re.compile(rf"\| [A-Za-z ]+? {_AMOUNT}")
_POSTS: dict[str, PostKind] = {
    "the ante": "ante",
    "ante": "ante",
    "small blind": "small_blind",
    "big blind": "big_blind",
    "straddle": "straddle",
    "missed blind": "missed_blind",
}
_UNSUPPORTED: dict[refusals.Feature, re.Pattern[str]] = {
    "cash_out": re.compile(r" [Cc]ashed [Oo]ut the hand|: (?:Chooses to EV|Receives|Pays) Cashout"),
    "insurance": re.compile(r": (?:Pays|Receives) All-in Insurance"),
    "cap": re.compile(r" and has reached the cap$"),
    "added_money": re.compile(r"^Cash Drop to Pot|^STP added:"),
    "cancelled": re.compile(r"^Hand cancell?ed"),
}


def read_text(text: str) -> Record:
    start = HAND_START.match(text)
    assert start
    plain = text[start.end() :].replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    header, *lines = (line.strip()[:MAX_LINE] for line in plain.split("\n"))
    lines = [line for line in lines if line]
    if len(lines) > MAX_LINES:
        raise TooLarge(f"A hand may have at most {MAX_LINES:,} lines.")
    header = _CLUB.sub("", header)
    if not _NO_LIMIT.search(header):
        game = _GAME.search(header)
        raise refusals.other_variant(game[0].strip() if game else header.partition(" (")[0].strip())
    blinds = _BLINDS.search(header)
    button = _BUTTON.search(lines[0]) if lines else None
    small, big = (_amount(blinds[1], header), _amount(blinds[2], header)) if blinds else (ZERO, ZERO)
    reader = _Reader(SiteLog(int(button[1]) if button else None, small, big))
    reader.read(lines)
    return reader.log.record(start[1])


def _amount(written: str, line: str) -> Decimal:
    """A comma before three digits parts thousands, and before one or two it starts the cents."""
    if re.fullmatch(r"([0-9]+|[1-9][0-9]{0,2}(,[0-9]{2,3})*,[0-9]{3})(\.[0-9]{1,2})?", written):
        plain = written.replace(",", "")
    elif re.fullmatch(r"([0-9]+|[1-9][0-9]{0,2}(\.[0-9]{3})+),[0-9]{1,2}", written):
        plain = written.replace(".", "").replace(",", ".")
    else:
        raise refusals.invalid(line, f"{written[:20]} is not a clear amount; write it like 1500 or 1.50")
    try:
        return exact(Decimal(plain))
    except ValueError as error:
        raise refusals.invalid(line, str(error)) from None


class _Reader:
    def __init__(self, log: SiteLog) -> None:
        self.log = log
        self._seats: dict[str, int] = {}
        self._dealt: set[int] = set()
        self._past_river = False

    def read(self, lines: list[str]) -> None:
        end = lines.index("*** SUMMARY ***") if "*** SUMMARY ***" in lines else len(lines)
        seating = True
        for line in lines[:end]:
            seating = seating and not line.startswith("***")
            if seating and (seat := _SEAT.fullmatch(line)):
                self._sit(seat)
            elif not (line.endswith('"') and ' said, "' in line):
                self._play(line.removesuffix("(disconnect)").removesuffix("(timed out)").rstrip())
        if not self._seats:
            raise refusals.invalid("players", "no line is like 'Seat 1: Ana (1500 in chips)'")
        if any(self.log.winnings.get(seat) for seat in self.log.cash_outs):
            raise refusals.unsupported("cash_out")  # It is not told which pots were sold.
        paid = any(self.log.winnings.values())
        for line in lines[end:]:
            self._summary(line, paid)
        self.log.hero = min(self._dealt) if len(self._dealt) == 1 else None

    def _sit(self, seat: re.Match[str]) -> None:
        number, name, stack, rest = seat.groups()
        if name in self._seats:
            raise refusals.invalid(name, "two players have this name")
        self._seats[name] = int(number)
        self.log.sit(int(number), name, _amount(stack, seat[0]), " out" in rest)

    def _after_name(self, line: str, gap: str) -> Iterator[tuple[int, str]]:
        """One name may begin another, so the longest comes first."""
        for name in sorted(self._seats, key=len, reverse=True):
            if line.startswith(name + gap):
                yield self._seats[name], line[len(name + gap) :].strip()

    def _play(self, line: str) -> None:
        told = list(self._after_name(line, " "))
        if any(self._pay(seat, rest, line) for seat, rest in told):
            return
        for feature, pattern in _UNSUPPORTED.items():
            if pattern.search(line):
                raise refusals.unsupported(feature)
        if street := _STREET.fullmatch(line):
            again, name, cards = street.groups()
            if again and not self._past_river:
                raise refusals.unsupported("run_twice")
            self._past_river |= name == "RIVER"
            self.log.board(cards.split(), line)
            return
        spoken = list(self._after_name(line, ": "))
        if any(self._act(seat, said, line) for seat, said in spoken):
            return
        if line.startswith("Dealt to "):
            for seat, cards in self._after_name(line.removeprefix("Dealt to "), " ["):
                if "[" not in cards and self.log.learn(seat, cards.rstrip("]").split()):
                    self._dealt.add(seat)
                return
        # The rest is chat, comings and goings, and returned bets, which the engine works out.
        said = spoken[0][1] if spoken else ""
        if re.match(r"(posts|calls|bets|raises)\b", said) or (not told and re.search("[0-9]", said)):
            raise refusals.invalid(line, "this bet cannot be read")
        is_returned = line.startswith("Uncalled bet")
        if (
            not spoken
            and not is_returned
            and re.search(r": (folds|checks|(posts|calls|bets|raises) .*[0-9].*)$", line)
        ):
            raise refusals.invalid(line, "this player has no seat")

    def _pay(self, seat: int, rest: str, line: str) -> bool:
        if paid := _COLLECTED.fullmatch(rest):
            self.log.winnings[seat] += _amount(paid[1], line)
        elif paid := _CASHED_OUT.fullmatch(rest):
            self.log.cash_outs[seat] += _amount(paid[1], line)
        return bool(paid)

    def _act(self, seat: int, said: str, line: str) -> bool:
        if said == "checks":
            self.log.call(seat, ZERO, line)
        elif bet := _BET.fullmatch(said):
            verb, amount, to, cap = bet.groups()
            self.log.cap = _amount(cap, line) if cap else self.log.cap
            if (verb == "raises") != bool(to):
                return False
            act = {"calls": self.log.call, "bets": self.log.raise_by, "raises": self.log.raise_to}[verb]
            act(seat, _amount(to or amount, line), line)
        elif seen := _CARDS.fullmatch(said):
            cards = (seen[2] or "").split()
            self.log.learn(seat, cards)
            if seen[1] == "shows":
                self.log.show(seat, cards, line)
            else:
                (self.log.fold if seen[1] == "folds" else self.log.muck)(seat, line)
        elif (post := _POST.fullmatch(said)) and post[1] == "small & big blinds":
            self.log.post_both_blinds(seat, _amount(post[2], line))
        elif post and post[1] in _POSTS:
            self.log.post(seat, _POSTS[post[1]], _amount(post[2], line), dead=post[1] == "missed blind")
        else:
            return False
        return True

    def _summary(self, line: str, paid: bool) -> None:
        if line.startswith("Total pot ") and (fees := _FEE.findall(line)):
            self.log.rake = sum((_amount(fee, line) for fee in fees), ZERO)
        label, _, rest = (part.strip() for part in line.partition(":"))
        for name, seat in self._seats.items():
            if label == f"Seat {seat}" and rest.startswith(f"{name} "):
                if seen := _SEEN.search(rest, len(name)):
                    self.log.learn(seat, seen[1].split())
                if _NOT_AWARDED in rest and seat not in self.log.cash_outs:
                    raise refusals.unsupported("cash_out")
                if not paid or seat in self.log.cash_outs:  # A pot that was sold is not collected.
                    self.log.winnings[seat] += sum(
                        _amount(won, line) for won in _WON.findall(rest, len(name))
                    )
