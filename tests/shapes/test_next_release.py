"""A room that played High Card is opened by a later release, in which every stored shape has changed."""

import re
from dataclasses import dataclass, replace
from typing import Literal

import pytest

from tapete.engine.game import GameSettings
from tapete.engine.shapes import Upgrades, added, in_action, in_event, new_event, renamed
from tapete.engine.steps import Event, Private
from tests.fifth_game import high_card
from tests.fifth_game.high_card import CardShown, Deal, HighCard, HighCardRules, Stay
from tests.support.api import Api
from tests.support.players import ok, refusal


class Settings(GameSettings):
    jokers: int = 2


class Swap(high_card.Swap):
    politely: bool = True


@dataclass(frozen=True)
class Cards:
    stage: Literal["dealing", "choosing", "shown"] = "shown"
    yours: str | None = None
    theirs: str | None = None


@dataclass(frozen=True, kw_only=True)
class RankShown(CardShown):
    rank: str | None


@dataclass(frozen=True, kw_only=True)
class Shuffled(Event):
    type: Literal["shuffled"] = "shuffled"


def _older(state):
    return high_card.Cards(state.stage, state.yours, state.theirs)


def _newer(step, *more):
    def ranked(told):
        if isinstance(told, Private):
            return replace(told, event=ranked(told.event))
        return RankShown(**vars(told), rank=told.card[0])

    return replace(step, state=Cards(*vars(step.state).values()), events=(*more, *map(ranked, step.events)))


class LaterRules:
    _rules = HighCardRules(practice=False)

    def __getattr__(self, name):
        method = getattr(self._rules, name)
        if name == "plan" or name.startswith("__"):
            return method
        return lambda *given: method(*(_older(each) if isinstance(each, Cards) else each for each in given))

    def apply(self, state, seat, action):
        return _newer(self._rules.apply(_older(state), seat, action))

    def apply_draw(self, state, drawn):
        return _newer(self._rules.apply_draw(_older(state), drawn), Shuffled())


class LaterGame(HighCard):
    settings_type = Settings
    state_type = Cards
    action_type = Stay | Swap | Deal
    event_type = RankShown | Shuffled
    upgrades = Upgrades(
        settings=[added("jokers", 0)],
        state=[renamed("phase", "stage")],
        steps=[
            in_event("yours", added("value", None)),
            in_event("yours", renamed("value", "rank")),
            in_event("theirs", added("rank", None)),
            in_action("swap", added("gently", False)),
            in_action("swap", renamed("gently", "politely")),
            new_event("shuffled"),
        ],
        memories={"cards": [bytes.upper]},
    )

    def rules(self, settings, occasion):
        return LaterRules()


@pytest.fixture
def reopen(sqlite):
    """Plays a round and begins another. Then gives the same player in the room of a later game."""
    url = sqlite.fresh()
    rooms = [Api(url, registry={"highcard": HighCard()})]
    ann = rooms[0].player()
    session = ann.open("highcard")
    for action in ("deal", "swap", "deal"):
        session = ann.act(session, action)
    replay = ok(ann.get(f"/sessions/{session['id']}/rounds/1"))
    rooms[0].call(rooms[0].room.memories.revise, ann.id, "cards", lambda _: b"ace")

    def later(game):
        rooms.pop().close()
        rooms.append(Api(url, registry={"highcard": game}))
        ann.http = rooms[0].http
        return rooms[0], ann, session, replay

    yield later
    rooms[0].close()


def test_old_rounds_keep_their_views_and_the_table_plays_on(reopen):
    _, ann, session, replay = reopen(LaterGame())
    read = ann.read(session, after=0)
    assert (read["view"], read["settings"]["jokers"]) == (session["view"], 0)
    assert {event["rank"] for event in read["events"] if "card" in event} == {None}
    ann.act(session, "stay")
    ann.act(ann.act(session, "deal"), "stay")

    old, mixed, new = (ok(ann.get(f"/sessions/{session['id']}/rounds/{n}"))["steps"] for n in (1, 2, 3))
    assert [step["view"] for step in old] == [step["view"] for step in replay["steps"]]
    assert all(step["view"] for step in old + mixed + new)
    assert mixed[-1]["events"][0]["rank"] == mixed[-1]["events"][0]["card"][0]


def test_a_memory_is_upgraded_once(reopen):
    api, ann, *_ = reopen(LaterGame())
    assert api.call(api.room.memories.revise, ann.id, "cards", lambda old: old + b" king") == b"ACE king"
    assert api.call(api.room.memories.recall, ann.id, "cards").data == b"ACE king"


@pytest.mark.parametrize(
    ("forgotten", "code", "cause"),
    [
        ({"state": []}, "broken_session", "state: phase: unknown field; stage: missing field"),
        ({"settings": []}, "broken_session", "settings: jokers: missing field"),
        ({"steps": []}, "unreadable_data", "event: .*rank: missing"),
    ],
)
def test_a_forgotten_upgrade_is_a_named_error(reopen, forgotten, code, cause, caplog):
    game = LaterGame()
    game.upgrades = replace(game.upgrades, **forgotten)
    _, ann, session, _ = reopen(game)
    assert refusal(ann.get(f"/sessions/{session['id']}/rounds/1")) == (500, code)
    assert re.search(cause, caplog.text)
