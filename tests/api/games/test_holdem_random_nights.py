"""Seeded nights of comings, goings, time-outs and a meddling host: chips are conserved, and no card leaks.

What a reader may see is worked out from the deck, which the test deals itself, and from the moves that were
made. It does not trust the server's own word on who has shown.
"""

import json
import re
from collections import Counter, defaultdict
from contextlib import ExitStack
from random import Random

import pytest

from tapete.games.holdem.rules import HoldemRules
from tapete.services.tables.change import Change
from tests.games.holdem.tables import random_bet
from tests.support.api import Api
from tests.support.players import API, ok, random_action, refusal
from tests.support.tables import ledger

LEAST_STEPS, MOST_STEPS = 80, 900
UPSETS = {
    "join",
    "leave",
    "return",
    "from_line",
    "time_out",
    "time_bank",
    "show",
    "settings",
    "locked",
    "host",
}
# By seed: the settings, whether the host sits, and what else must happen.
NIGHTS = {
    1: ({"ante": 3}, True, {"rebuy", "top_up"}),
    2: ({"reset_stacks": True, "deal_seconds": 2}, False, set()),
}
STACK = 300
CARD = "[2-9TJQKA][cdhs]"


def cards_in(text):
    dealt = re.findall(rf"(?:dh p\d|db|sm) ((?:{CARD})+)", text)
    return set(re.findall(f'"({CARD})"', text)) | set(re.findall(CARD, "".join(dealt)))


class Witness:
    """Looks over the dealer's shoulder, and notes for each hand who is entitled to which cards."""

    def __init__(self, monkeypatch):
        self.public = defaultdict(set)
        self.private = defaultdict(dict)  # By hand, then by seat.
        self.holders = {}  # By hand: each seat's player when it was dealt.
        self.sitting = {}  # Each seat's player, by id.
        take_seat = Change.take_seat

        def seated(change, number, player_id, *rest):
            self.sitting[number] = player_id
            take_seat(change, number, player_id, *rest)

        monkeypatch.setattr(Change, "take_seat", seated)
        for method in ("apply", "apply_draw", "time_out"):
            monkeypatch.setattr(HoldemRules, method, self._noting(getattr(HoldemRules, method)))

    def _noting(self, method):
        def noted(rules, state, *arguments):
            step = method(rules, state, *arguments)
            number, hand = step.state.hands_dealt, step.state.hand
            self.holders.setdefault(number, dict(self.sitting))
            self.private[number] = {player.seat: set(player.cards) for player in hand.players}
            self.public[number].update(hand.board)
            contenders = [player for player in hand.players if not player.folded]
            if hand.phase == "over" and len(contenders) > 1:
                self.public[number].update(*(player.cards for player in contenders))
            if getattr(arguments[-1], "type", None) == "show":
                self.public[number].update(self.private[number][arguments[0]])
            return step

        return noted

    def check(self, reader, text, number):
        """Gives the number of cards that the text holds."""
        dealt = self.private[number].items()
        own = [cards for seat, cards in dealt if self.holders[number].get(seat) == reader.id]
        assert cards_in(text) <= self.public[number].union(*own), f"hand {number}"
        return len(cards_in(text))

    def check_session(self, reader, session):
        del session["turn"]  # It can look like a card.
        if result := session.pop("last_result"):
            self.check(reader, json.dumps(result), result["round"])
        self.check(reader, json.dumps(session), session["round"])


class RandomNight:
    """The maker and one spectator stay all night, and pass the role of host between them."""

    def __init__(self, api, witness, random, settings, seated):
        self.api, self.witness, self.random = api, witness, random
        self.happened = Counter()
        self.maker, self.spectator = api.player(), api.player()
        settings = {"seats": 4, "bots": 1, "stack": STACK} | settings
        self.session = ok(
            self.maker.post("/sessions", {"game": "holdem", "settings": settings, "seated": seated})
        )
        self.path = f"/sessions/{self.session['id']}"
        self.everyone = {player.id: player for player in (self.maker, self.spectator)}
        self.host, self.code = self.maker, self.session["invite_code"]
        self.blinds = {}  # By hand: the big blind that the host had last asked for when it was dealt.
        self.big_blind = 20
        self.spectator.join(self.session, watch=True)
        self.join(), self.join()
        self.session = ok(self.host.post(f"{self.path}/start"))

    @property
    def playing(self):
        staying = [seat for seat in self.session["seats"] if seat["player_id"] and not seat["leaving"]]
        return [self.everyone[seat["player_id"]] for seat in staying]

    def join(self):
        """A newcomer, or someone who has been here, asks for a seat or waits for one."""
        away = [each for each in list(self.everyone.values())[2:] if each not in self.playing]
        player = self.random.choice(away) if away and self.random.random() < 0.6 else self.api.player()
        if player.post("/join", {"code": self.code, "watch": True}).is_success:
            self.everyone[player.id] = player
            if (reply := player.post(f"{self.path}/line")).is_success:
                self.check(player, reply)
                self.happened["join"] += 1

    def meddle(self):
        other = self.spectator if self.host is self.maker else self.maker
        blinds = {"small_blind": 5, "big_blind": self.random.choice([10, 30, 50, 10**6])}
        name, value = self.random.choice(
            [
                ("settings", blinds | {"turn_seconds": self.random.choice([15, 45])}),
                ("locked", not self.session["locked"] and self.random.random() < 0.5),
                ("host", other.id),
            ]
        )
        if (reply := self.host.patch(self.path, {name: value})).is_success:
            self.happened[name] += 1
            self.big_blind = value["big_blind"] if name == "settings" else self.big_blind
            self.host = other if name == "host" else self.host
        else:
            assert refusal(reply) == (409, "blinds_too_high")
        self.code = ok(self.host.post(f"{self.path}/invite"))["invite_code"]

    def step(self):
        chance, guests = self.random.random(), [each for each in self.playing if each is not self.maker]
        self.blinds.setdefault(self.session["round"], self.big_blind)
        if chance < 0.1 or not self.playing:
            self.join()
        elif chance < 0.15 and len(guests) > 1:
            way = self.random.choice([("DELETE", f"{self.path}/seats/me"), ("POST", f"{self.path}/stand")])
            ok(self.random.choice(guests).request(*way))
            self.happened["leave"] += 1
        elif chance < 0.22:
            self.meddle()
        elif chance < 0.3 and self.session["waiting_for"]:
            self.api.run_out(self.session)
            self.happened["time_out"] += 1
        else:
            self.play()
        before, self.session = self.session, self.maker.read(self.session)
        now_playing = {player.id for player in self.playing}
        self.happened["from_line"] += any(each["player_id"] in now_playing for each in before["line"])

    def play(self):
        """Mostly the player to act; now and then another, who may rebuy, top up, sit out or show."""
        awaited = self.everyone.get(self.witness.sitting.get(self.session["view"]["to_act"]))
        player = awaited if awaited and self.random.random() < 0.8 else self.random.choice(self.playing)
        reply = player.get(self.path)
        self.check(player, reply)
        if player is awaited and self.random.random() < 0.15:
            self.happened["time_bank"] += player.post(f"{self.path}/time-bank").is_success
        if action := self.choose(reply.json()):
            self.check(player, player.send(self.session, **action))
            self.happened[action["type"]] += 1
        elif not awaited and self.session["deadline"]:
            self.api.run_out(self.session)

    def choose(self, session):
        if session["view"]["to_act"] == session["seat"]:
            return random_bet(session["legal_actions"], self.random)
        eagerness = {"rebuy": 0.6, "come_back": 0.5, "show": 0.3, "sit_out": 0.02, "next": 0.5, "top_up": 0.3}
        offers = session["legal_actions"] + session["side_actions"]
        chosen = next((offer for offer in offers if self.random.random() < eagerness[offer["type"]]), None)
        return chosen and random_action([chosen], self.random)

    def check(self, reader, reply):
        self.witness.check_session(reader, ok(reply))

    def check_chips(self):
        transfers = self.api.sql("SELECT player_id, kind, chips FROM transfers ORDER BY id")
        on_the_table = sum(seat["chips"] for seat in self.session["seats"]) + self.session["view"]["pot"]
        assert on_the_table == sum(-chips if kind == "cash_out" else chips for _, kind, chips in transfers)
        left_with = {}
        for player_id, kind, chips in transfers:
            if kind == "cash_out":
                left_with[player_id] = chips
            elif player_id in left_with:
                assert (kind, chips) == ("return", left_with.pop(player_id))
                self.happened["return"] += 1

    def check_ledger(self):
        """Each line is the sum of that player's hands, whatever they brought, took or topped up."""
        ok(self.host.post(f"{self.path}/end"))
        while (session := self.maker.read(self.session))["status"] != "finished":
            self.api.run_out(session)
        self.blinds.setdefault(session["round"], self.big_blind)
        lines = ledger(self.maker, session)["lines"]
        assert sum(line["net"] for line in lines) == 0
        nets = [(line["player_id"], line["net"]) for line in lines if not line["house"]]
        assert len(nets) == len(dict(nets))
        assert nets == [(id, self.everyone[id].stats("holdem")["chips"]) for id, _ in nets]

    def check_history(self):
        seen = 0
        for reader in list(self.everyone.values())[:6]:
            night = reader.get(f"/holdem{self.path}/hands.phhs").text
            for number, text in re.findall(r"^\[(\d+)\]\n(.*?)\n\n", night, re.MULTILINE | re.DOTALL):
                seen += self.witness.check(reader, text, int(number))
            for summary in ok(reader.get(f"{self.path}/rounds"))["items"]:
                number = summary["round"]
                replay = ok(reader.get(f"{self.path}/rounds/{number}"))
                assert {step["view"]["big_blind"] for step in replay["steps"]} == {self.blinds[number]}
                seen += self.witness.check(reader, json.dumps([summary, replay]), number)
        assert seen > 50


@pytest.fixture
def api(sqlite, seed):
    api = Api(sqlite.fresh(), seed=seed)
    yield api
    api.close()


@pytest.mark.parametrize("seed", NIGHTS)
def test_chips_are_conserved_and_no_reply_stream_replay_or_export_leaks_a_card(api, monkeypatch, seed):
    witness = Witness(monkeypatch)
    settings, seated, also = NIGHTS[seed]
    night, upsets = RandomNight(api, witness, Random(seed), settings, seated), UPSETS | also
    with ExitStack() as sockets:
        streams = {
            reader: sockets.enter_context(
                api.http.websocket_connect(f"{API}{night.path}/live", headers=reader.headers)
            )
            for reader in (night.maker, night.spectator)
        }
        heard = dict.fromkeys(streams, 0)
        for step in range(MOST_STEPS):
            if step >= LEAST_STEPS and all(night.happened[upset] for upset in upsets):
                break
            night.step()
            night.check_chips()
            for reader, stream in streams.items():
                while heard[reader] < night.session["version"]:
                    sent = stream.receive_json()
                    heard[reader] = sent["version"]
                    witness.check_session(reader, sent)
    night.check_ledger()
    night.check_history()
    assert api.differences() == []
    assert all(night.happened[upset] for upset in upsets), night.happened
