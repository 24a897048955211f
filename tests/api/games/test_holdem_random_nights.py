"""Seeded nights of joins, leaves, time-outs and rebuys: chips are conserved, and no card leaks.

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
from tests.games.holdem.tables import random_bet
from tests.support.api import Api
from tests.support.players import API, ok

LEAST_STEPS, MOST_STEPS = 80, 600
UPSETS = ("join", "leave", "time_out", "rebuy", "show")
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
        self.sitting = {}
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
        own = [cards for seat, cards in dealt if self.holders[number].get(seat) is reader]
        assert cards_in(text) <= self.public[number].union(*own), f"hand {number}"
        return len(cards_in(text))

    def check_session(self, reader, session):
        del session["turn"]  # It can look like a card.
        if result := session.pop("last_result"):
            self.check(reader, json.dumps(result), result["round"])
        self.check(reader, json.dumps(session), session["round"])


class RandomNight:
    def __init__(self, api, witness, random):
        self.api, self.witness, self.random = api, witness, random
        self.happened = Counter()
        self.host, self.spectator = api.player(), api.player()
        self.session = self.host.open("holdem", seats=5, bots=1, stack=STACK, ante=random.choice([0, 3]))
        self.path = f"/sessions/{self.session['id']}"
        self.everyone = [self.host, self.spectator]
        self.present = [self.host]
        witness.sitting[0] = self.host
        self.spectator.join(self.session, watch=True)
        self.join()
        self.session = self.host.act(self.session, "start")

    def join(self):
        player = self.api.player()
        reply = player.post("/join", {"code": self.session["invite_code"]})
        if reply.is_success:
            self.witness.sitting[reply.json()["seat"]] = player
            self.everyone.append(player)
            self.present.append(player)
            self.check(player, reply)
            self.happened["join"] += 1

    def step(self):
        chance = self.random.random()
        if chance < 0.07:
            self.join()
        elif chance < 0.12 and len(self.present) > 2:
            self.present.pop(self.random.randrange(1, len(self.present))).leave(self.session)
            self.happened["leave"] += 1
        elif chance < 0.22 and self.session["waiting_for"]:
            self.api.run_out(self.session)
            self.happened["time_out"] += 1
        else:
            self.play()
        self.session = self.host.read(self.session)

    def play(self):
        """Mostly the player to act; now and then another, who may rebuy, sit out or show."""
        awaited = self.witness.sitting.get(self.session["view"]["to_act"])
        player = awaited if awaited and self.random.random() < 0.8 else self.random.choice(self.present)
        reply = player.get(self.path)
        self.check(player, reply)
        if action := self.choose(reply.json()):
            self.check(player, player.send(self.session, **action))
            self.happened[action["type"]] += 1
        elif not awaited and self.session["deadline"]:
            self.api.run_out(self.session)

    def choose(self, session):
        if session["view"]["to_act"] == session["seat"]:
            return random_bet(session["legal_actions"], self.random)
        eagerness = {"rebuy": 0.6, "come_back": 0.5, "show": 0.3, "sit_out": 0.02, "next": 0.5}
        offers = session["legal_actions"] + session["side_actions"]
        return next(
            (offer for offer in offers if self.random.random() < eagerness.get(offer["type"], 0)), None
        )

    def check(self, reader, reply):
        self.witness.check_session(reader, ok(reply))

    def check_chips(self):
        bought, cashed = self.api.sql(
            "SELECT sum(CASE WHEN kind = 'cash_out' THEN 0 ELSE chips END),"
            " sum(CASE WHEN kind = 'cash_out' THEN chips ELSE 0 END) FROM transfers"
        )[0]
        on_the_table = sum(seat["chips"] for seat in self.session["seats"]) + self.session["view"]["pot"]
        assert on_the_table == bought - cashed

    def check_history(self):
        seen = 0
        for reader in self.everyone:
            night = reader.get(f"/holdem{self.path}/hands.phhs").text
            for number, text in re.findall(r"^\[(\d+)\]\n(.*?)\n\n", night, re.MULTILINE | re.DOTALL):
                seen += self.witness.check(reader, text, int(number))
            for summary in ok(reader.get(f"{self.path}/rounds"))["items"]:
                number = summary["round"]
                replay = ok(reader.get(f"{self.path}/rounds/{number}"))
                seen += self.witness.check(reader, json.dumps([summary, replay]), number)
        assert seen > 50


@pytest.fixture
def api(sqlite, seed):
    api = Api(sqlite.fresh(), seed=seed)
    yield api
    api.close()


@pytest.mark.parametrize("seed", [1, 2])
def test_chips_are_conserved_and_no_reply_stream_replay_or_export_leaks_a_card(api, monkeypatch, seed):
    witness = Witness(monkeypatch)
    night = RandomNight(api, witness, Random(seed))
    with ExitStack() as sockets:
        streams = {
            reader: sockets.enter_context(
                api.http.websocket_connect(f"{API}{night.path}/live", headers=reader.headers)
            )
            for reader in (night.host, night.spectator)
        }
        heard = dict.fromkeys(streams, 0)
        for step in range(MOST_STEPS):
            if step >= LEAST_STEPS and all(night.happened[upset] for upset in UPSETS):
                break
            night.step()
            night.check_chips()
            for reader, stream in streams.items():
                while heard[reader] < night.session["version"]:
                    sent = stream.receive_json()
                    heard[reader] = sent["version"]
                    witness.check_session(reader, sent)
    night.check_history()
    assert api.differences() == []
    assert all(night.happened[upset] for upset in UPSETS), night.happened
