"""Reads Open Hand History JSON. An action's `amount` is what that action added, also in a raise."""

import re
from decimal import Decimal
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from tapete.games.holdem.events import PostKind
from tapete.games.holdem.histories import refusals
from tapete.games.holdem.histories.record import MAX_ACTIONS, Record, exact
from tapete.games.holdem.histories.site_log import ZERO, SiteLog

HAND_START = re.compile(r'\{\s*+"ohh"\s*+:')

_POSTS: dict[str, PostKind] = {
    "post ante": "ante",
    "post sb": "small_blind",
    "post bb": "big_blind",
    "straddle": "straddle",
    "post extra blind": "missed_blind",
    "post dead": "missed_blind",
}
_BESIDE_THE_HAND = ("added chips", "sits down", "stands up")
_LIMITS = {"NL": "no-limit", "PL": "pot-limit", "FL": "fixed-limit"}

Amount = Annotated[Decimal, Field(ge=0), BeforeValidator(lambda amount: exact(amount or 0))]
Cards = Annotated[list[str | None], Field(max_length=7), BeforeValidator(lambda cards: cards or [])]
Id = int | str


class _Player(BaseModel):
    id: Id
    seat: int = Field(ge=0, le=100)
    name: str = ""
    starting_stack: Amount | None = None
    is_sitting_out: bool | None = None


class _Action(BaseModel):
    player_id: Id | None = None
    action: str
    amount: Amount = ZERO
    cards: Cards = []


class _Round(BaseModel):
    street: str
    cards: Cards = []
    actions: list[_Action] = Field(default=[], max_length=MAX_ACTIONS)


class _Win(BaseModel):
    player_id: Id
    win_amount: Amount
    cashout_amount: Amount = ZERO


class _Pot(BaseModel):
    rake: Amount | None = None
    jackpot: Amount = ZERO
    player_wins: list[_Win] = []


class _Limit(BaseModel):
    bet_type: str = "NL"


class _Game(BaseModel):
    game_type: str
    bet_limit: _Limit = _Limit()


class _Hand(BaseModel):
    game_number: Id | None = None
    dealer_seat: int | None = None
    hero_player_id: Id | None = None
    small_blind_amount: Amount = ZERO
    big_blind_amount: Amount = ZERO
    players: list[_Player]
    rounds: list[_Round]
    pots: list[_Pot] | None = None


def read_fields(fields: Any) -> Record:
    try:
        _require_holdem(_Game.model_validate(fields))
        hand = _Hand.model_validate(fields)
    except ValidationError as errors:
        raise refusals.first_invalid(errors) from None
    log = SiteLog(hand.dealer_seat, hand.small_blind_amount, hand.big_blind_amount)
    for player in hand.players:
        log.sit(player.seat, player.name, player.starting_stack, bool(player.is_sitting_out))
    if len({player.id for player in hand.players}) < len(hand.players):
        raise refusals.invalid("players", "two players have the same id")
    _tell_rounds(log, hand)
    for pot in hand.pots or ():
        if pot.rake is not None:
            log.rake = (log.rake or ZERO) + pot.rake + pot.jackpot
        for win in pot.player_wins:
            if win.cashout_amount:
                raise refusals.unsupported("cash_out")
            log.winnings[_player(hand, win.player_id).seat] += win.win_amount
    log.hero = next((player.seat for player in hand.players if player.id == hand.hero_player_id), None)
    return log.record(None if hand.game_number is None else str(hand.game_number))


def _player(hand: _Hand, id: Id | None) -> _Player:
    for player in hand.players:
        if player.id == id:
            return player
    raise refusals.invalid("player_id", f"no player has the id {str(id)[:40]!a}")


def _tell_rounds(log: SiteLog, hand: _Hand) -> None:
    board: list[str] = []
    last_street = ""
    for round in hand.rounds:
        cards = [card for card in round.cards if card]
        new = cards[len(board) :] if cards[: len(board)] == board else cards  # Some repeat the board so far.
        if new and round.street.lower() != "preflop":
            if last_street == round.street.lower() == "turn":
                raise refusals.unsupported("run_twice")
            last_street = round.street.lower()
            log.board(new, " ".join([round.street, *new]))
            board += new
        for action in round.actions:
            verb = action.action.lower()
            if verb == "add to pot":
                raise refusals.unsupported("added_money")
            if verb not in _BESIDE_THE_HAND and (verb, action.player_id) != ("dealt cards", None):
                _tell(log, _player(hand, action.player_id), action)


def _require_holdem(game: _Game) -> None:
    limit = game.bet_limit.bet_type.upper()
    if (game.game_type.lower(), limit) != ("holdem", "NL"):
        raise refusals.other_variant(f"{_LIMITS.get(limit, limit)} {game.game_type}")


def _tell(log: SiteLog, player: _Player, action: _Action) -> None:
    seat, verb = player.seat, action.action.lower()
    cards = [card for card in action.cards if card]
    written = f"{player.name}: {action.action} {action.amount.normalize():f}".removesuffix(" 0")
    log.learn(seat, cards)
    if verb in _POSTS:
        log.post(seat, _POSTS[verb], action.amount, dead=verb == "post dead")
    elif verb == "fold":
        log.fold(seat, written)
    elif verb in ("check", "call"):
        log.call(seat, action.amount, written)
    elif verb in ("bet", "raise"):
        log.raise_by(seat, action.amount, written)
    elif verb == "shows cards":
        log.show(seat, cards, written)
    elif verb == "mucks cards":
        log.muck(seat, written)
    elif verb != "dealt cards":
        raise refusals.invalid(written, "no-limit hold'em has no such action")
