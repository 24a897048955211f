"""Reads PHH, the poker hand history format: as TOML, or as JSON with the same fields."""

import re
import tomllib
from decimal import Decimal
from math import inf
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    WithJsonSchema,
    field_validator,
    model_validator,
)

from tapete.engine.refusals import Malformed
from tapete.games.holdem.events import PostKind
from tapete.games.holdem.histories import refusals
from tapete.games.holdem.histories.record import (
    MAX_ACTIONS,
    MAX_PLAYERS,
    Entry,
    ForcedBet,
    Record,
    decimals_of,
    exact,
    printable,
)

# Each hand of a .phhs file is a table.
HAND_START = re.compile(
    r"""^[ \t]*+\[[ \t]*+(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+\][ \t]*+(?:#.*)?$""", re.M
)
VARIANT = re.compile(r"""^[ \t]*+["']?variant["']?[ \t]*+=""", re.M)
# The time to read a TOML key grows with the square of its dots.
_DEEP_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|'[^'\n]*+'|"(?:[^"\\\n]|\\.)*+")[ \t]*+){32}""")
_NUMBER = re.compile(r"[0-9]{1,15}(\.[0-9]{0,30})?|\.[0-9]{1,30}")

_A_NUMBER = WithJsonSchema({"anyOf": [{"type": "integer"}, {"type": "number"}]})
Positive = Annotated[Decimal, Field(gt=0), BeforeValidator(exact), _A_NUMBER]
Amount = Annotated[Decimal, Field(ge=0), BeforeValidator(exact), _A_NUMBER]
Signed = Annotated[Decimal, BeforeValidator(exact), _A_NUMBER]
Stack = Annotated[Positive | None, BeforeValidator(lambda stack: None if stack in (inf, "inf") else stack)]


class HandHistory(BaseModel):
    """No-limit hold'em in PHH's fields; others are ignored. Lists run from the button's left."""

    model_config = ConfigDict(frozen=True, strict=True)

    variant: Literal["NT"]
    antes: list[Amount] = Field(max_length=MAX_PLAYERS, examples=[[0, 0]])
    blinds_or_straddles: list[Signed] = Field(
        max_length=MAX_PLAYERS,
        description="A negative one is posted out of turn. Heads-up, this and `antes` apply reversed.",
        examples=[[10, 20]],
    )
    min_bet: Positive = Field(examples=[20])
    starting_stacks: list[Stack] = Field(
        min_length=2, max_length=MAX_PLAYERS, description="Null is unknown.", examples=[[2000, 2000]]
    )
    actions: list[str] = Field(max_length=MAX_ACTIONS, examples=[["d dh p1 AsKs", "d dh p2 ????", "p2 f"]])
    players: list[str] | None = Field(default=None, description="Names, given back for display.")
    winnings: list[Amount] | None = Field(default=None, description="What each collected, after the rake.")
    finishing_stacks: list[Amount] | None = Field(default=None, description="Read if `winnings` is absent.")

    @field_validator("players", mode="before")
    @classmethod
    def _names_if_readable(cls, names: object) -> list[str] | None:
        if isinstance(names, list) and all(isinstance(name, str) for name in names):
            return [printable(name) for name in names[:MAX_PLAYERS]]
        return None

    @field_validator("winnings", "finishing_stacks", mode="before")
    @classmethod
    def _results_if_readable(cls, amounts: object) -> list[Decimal] | None:
        try:
            read = [exact(amount) for amount in amounts] if isinstance(amounts, list) else []
        except ValueError:
            return None
        return read if any(read) and min(read) >= 0 else None

    @model_validator(mode="after")
    def _one_entry_for_each_player(self) -> Self:
        for name, entries in (("antes", self.antes), ("blinds_or_straddles", self.blinds_or_straddles)):
            if len(entries) != len(self.starting_stacks):
                raise ValueError(f"{name} has {len(entries)} entries for {len(self.starting_stacks)} players")
        return self


def read_text(text: str) -> Record:
    too_deep = Malformed("This is nested too deeply to be a PHH file.", "unreadable_history")
    if _DEEP_KEY.search(text):
        raise too_deep
    try:
        fields = tomllib.loads(text, parse_float=Decimal)
    except RecursionError:
        raise too_deep from None
    except (ValueError, ArithmeticError) as error:
        raise Malformed(f"This is not valid PHH: {str(error)[:200]}.", "unreadable_history") from None
    tables = [table for table in fields.values() if isinstance(table, dict)]
    return read_fields(tables[0] if tables and "variant" not in fields else fields)


def read_fields(fields: dict[str, Any]) -> Record:
    variant = fields.get("variant")
    if isinstance(variant, str) and variant != "NT":
        raise refusals.other_variant(variant)
    if isinstance(fields.get("actions"), list):
        refusals.require_few_actions(len(fields["actions"]))
    try:
        history = HandHistory.model_validate(fields)
    except ValidationError as errors:
        raise refusals.first_invalid(errors) from None
    count = len(history.starting_stacks)
    names = dict(enumerate(history.players or ()))
    winnings = tuple(history.winnings) if history.winnings and len(history.winnings) == count else None
    label = fields.get("hand")
    return Record(
        names=tuple(names.get(seat) or f"p{seat + 1}" for seat in range(count)),
        stacks=tuple(history.starting_stacks),
        posts=_posts(history),
        min_bet=history.min_bet,
        entries=tuple(map(_entry, history.actions)),
        winnings=winnings,
        finishing_stacks=None if winnings else _finishing_stacks(history),
        trims_antes=fields.get("ante_trimming_status") is True,
        label=printable(str(label)) if isinstance(label, str) or _is_small(label) else None,
    )


def _is_small(number: object) -> bool:
    return isinstance(number, int) and number.bit_length() < 128


def _posts(history: HandHistory) -> tuple[ForcedBet, ...]:
    count = len(history.starting_stacks)
    seats = (1, 0) if count == 2 else range(count)
    antes = [ForcedBet(seat, "ante", due) for seat, due in zip(seats, history.antes, strict=True) if due]
    entries = list(zip(seats, history.blinds_or_straddles, strict=True))
    in_turn = [(seat, due) for seat, due in entries if due > 0]
    kinds: list[PostKind] = ["small_blind", "big_blind"] if len(in_turn) > 1 else ["big_blind"]
    kinds += ["straddle" if due >= in_turn[1][1] else "missed_blind" for _, due in in_turn[2:]]
    blinds = [ForcedBet(seat, kind, due) for (seat, due), kind in zip(in_turn, kinds, strict=False)]
    return (*antes, *blinds, *(ForcedBet(seat, "missed_blind", -due) for seat, due in entries if due < 0))


def _entry(action: str) -> Entry:
    words = tuple(action.partition("#")[0].split())
    if len(words) == 3 and words[1] == "cbr" and _NUMBER.fullmatch(words[2]):
        try:
            return Entry(words, exact(Decimal(words[2])))
        except ValueError:
            pass  # Refused when its turn comes, with the amounts that are allowed.
    return Entry(words)


def _finishing_stacks(history: HandHistory) -> tuple[Decimal, ...] | None:
    before = [stack for stack in history.starting_stacks if stack is not None]
    after = history.finishing_stacks
    if not after or not len(after) == len(before) == len(history.starting_stacks):
        return None
    in_play = [*before, *history.antes, *history.blinds_or_straddles]
    splits_a_chip = sum(after) == sum(before) and decimals_of(after) > decimals_of(in_play)
    return None if splits_a_chip else tuple(after)
