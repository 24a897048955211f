"""What each release stored is still read, and a shape cannot change without an upgrade."""

import copy
import json
from dataclasses import dataclass, make_dataclass
from importlib.metadata import version
from typing import Literal

import pytest

from tapete.engine.shapes import Upgrades, added, converted, in_event, removed, renamed
from tests.fifth_game.high_card import CardShown, HighCard
from tests.shapes.checking import competition_faults, game_faults, room_faults
from tests.shapes.record import GOLDEN, games

GAMES = games()
ADVICE = """A stored shape has changed, and no upgrade covers it. Add one at the end of its list.
A game's are in games/<id>/stored.py; the room's are PROGRESS_UPGRADES, TABLE_STEP, TALLY and RESULT.
A competition's are beside their classes, in services/groups/competitions/.
For a step, wrap it in in_event, in_action or in_draw. Never edit a golden file.
See "Changing what is stored" in docs/architecture.md.
"""


def load(file):
    return json.loads(file.read_text("utf-8"))


@pytest.mark.parametrize("file", sorted(GOLDEN.glob("*/*.json")), ids=lambda f: f"{f.parent.name}-{f.stem}")
def test_what_a_release_stored_is_read_whole(file):
    check = {"room": room_faults, "competitions": competition_faults}.get(file.stem)
    found = check(load(file)) if check else game_faults(GAMES[file.stem], load(file))
    if faults := list(dict.fromkeys(found)):
        pytest.fail(ADVICE + "\n".join(faults), pytrace=False)


def test_this_release_has_its_golden_files():
    recorded = {file.stem for file in (GOLDEN / version("tapete")).glob("*.json")}
    assert "room" in recorded, "Run: python -m tests.shapes.record"


def high_card(upgrades, **types):
    game = copy.copy(HighCard())
    vars(game).update(types, upgrades=upgrades)
    return game


def state_with(**changes):
    fields = {"phase": Literal["dealing", "choosing", "shown"], "yours": str | None, "theirs": str | None}
    return make_dataclass("Cards", [(name, type, None) for name, type in (fields | changes).items() if type])


@dataclass(frozen=True, kw_only=True)
class CardShownFaceUp(CardShown):
    face_up: bool = True


CHANGES = {
    "added": ({"state_type": state_with(chips=int)}, "chips is new", {"state": [added("chips", 0)]}),
    "removed": ({"state_type": state_with(theirs=None)}, "theirs is gone", {"state": [removed("theirs")]}),
    "renamed": (
        {"state_type": state_with(yours=None, mine=str | None)},
        "yours is gone",
        {"state": [renamed("yours", "mine")]},
    ),
    "retyped": (
        {"state_type": state_with(yours=int | None)},
        "yours no longer takes string",
        {"state": [converted("yours", lambda card: card and len(card))]},
    ),
    "narrowed": (
        {"state_type": state_with(phase=Literal["choosing", "shown"])},
        'phase no longer takes "dealing"',
        {"state": [converted("phase", lambda phase: phase.replace("dealing", "shown"))]},
    ),
    "event": (
        {"event_type": CardShownFaceUp},
        "event yours: face_up is new",
        {"steps": [in_event(type, added("face_up", True)) for type in ("yours", "theirs")]},
    ),
}


@pytest.mark.parametrize(("types", "complaint", "cure"), CHANGES.values(), ids=CHANGES)
def test_a_change_fails_until_an_upgrade_covers_it(types, complaint, cure):
    golden = load(GOLDEN / "1.0.0" / "highcard.json") | {"rounds": []}  # The rules are not changed to match.
    assert complaint in "\n".join(game_faults(high_card(Upgrades(), **types), golden))
    assert list(game_faults(high_card(Upgrades(**cure), **types), golden)) == []


def test_one_upgrade_does_not_excuse_a_second_change():
    game = high_card(Upgrades(state=[added("chips", 0)]), state_type=state_with(chips=int, bet=int))
    assert "bet: missing field" in "\n".join(game_faults(game, load(GOLDEN / "1.0.0" / "highcard.json")))
