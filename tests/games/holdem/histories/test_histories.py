import tomllib

import pytest

from tapete.engine.refusals import Malformed, TooLarge
from tapete.games.holdem.histories.reading import read_hand
from tapete.games.holdem.histories.replay import replay_file
from tapete.games.holdem.histories.writing import as_phh, as_phhs_entry, hand_fields
from tests.games.holdem.tables import Night, history, replayed

HAND = history([200, 200], "p2 cbr 6, p1 cc, d db 2c7d9h, p1 cbr 8, p2 f", "AsAh KsKh")
FILE = as_phh(HAND)


@pytest.mark.parametrize(
    "content",
    [
        FILE.encode("utf-8-sig"),
        FILE.encode("utf-16"),
        FILE.replace(" ", "\xa0").encode(),
        FILE.replace("\n", "\r\n").encode(),
        f"# Año nuevo\n{FILE}".encode("cp1252"),
        FILE.replace('"p2 f"', '"", "# thinks", "p2   f # sighs"').encode(),
        FILE.replace("200", "200.0").replace("cbr 6", "cbr 6.00").replace("AsAh", "A♠ ah").encode(),
        f"{FILE}time = 12:30:00\nplayers = 7\nfinishing_stacks = [1, 399]\n[_notes]\nmine = true".encode(),
    ],
)
def test_a_file_as_editors_save_it_gives_the_same_result(content):
    assert replay_file(content).finishing_stacks == (206, 194)


def test_steps_show_every_known_card_and_end_with_the_payout():
    steps = replay_file(FILE.encode()).steps
    assert [step.view.pot for step in steps] == [3, 3, 8, 12, 12, 20, 12, 0]
    assert [seat.cards for seat in steps[1].view.seats] == [("As", "Ah"), ("Ks", "Kh")]


def test_an_unknown_hand_is_learnt_when_it_is_shown():
    actions = "p2 cbr 50, p1 cc, p2 sm KsKh, p1 sm -, d db 2c7d9h, d db Kd, d db 3d"
    assert replayed([50, 50], actions, "AsAh ????").finishing_stacks == (0, 100)


@pytest.mark.parametrize("actions", ["p2 cc", "p2 cbr 50, p1 cc, d db 2c7d9h, d db Kd, d db 3d"])
def test_a_history_that_does_not_tell_who_won_has_no_finishing_stacks(actions):
    assert replayed([50, 50], actions, "AsAh ????").finishing_stacks is None


@pytest.mark.parametrize("check", ["p2 cc, ", ""])
def test_a_check_with_no_alternative_may_be_left_out(check):
    actions = f"p3 cc, p1 f, {check}d db 2c7d9h, d db Kd, d db 3d"
    assert replayed([50, 50, 2], actions, "4s5s KsQh AsAh").finishing_stacks == (49, 48, 5)


@pytest.mark.parametrize(
    ("actions", "code", "words"),
    [
        ("p1 cc", "illegal_action", "Action 3, 'p1 cc'.*p2's turn"),
        ("p2 cbr 3", "illegal_action", "'p2 cbr 3'.*from 4 to 200"),
        ("p2 cbr 201", "illegal_action", "from 4 to 200"),
        ("p2 cbr 3.99", "illegal_action", "from 4 to 200"),
        (f"p2 cbr {'9' * 5000}", "illegal_action", "from 4 to 200"),
        ("p2 cbr 200, p1 cbr 200", "illegal_action", "only call or fold"),
        ("p2 f, p1 cc", "illegal_action", "to its end"),
        ("p2 cc, d db 2c7d9h", "illegal_action", "p1's turn"),
        ("p2 cc, p1 cc, p1 cc", "illegal_action", "board must be dealt"),
        ("p2 cc, p1 cc, d db 2c7d", "illegal_action", "three known cards"),
        ("p2 sm KsKh", "illegal_action", "betting is over"),
        ("p2 cbr 200, p1 cc, p1 sm QsQh", "illegal_action", "not the cards"),
        ("d dh p1 2c", "illegal_action", "two cards"),
        ("p3 f", "illegal_action", "p1 to p2"),
        ("p2 sd", "illegal_action", "no such action"),
        ("p2 cc, p1 cc, d db 2c7dAs", "duplicate_card", "As is dealt twice"),
        ("p2 cc, p1 cc, d db 2c2c9h", "duplicate_card", "2c is dealt twice"),
        ("p2 cc, p1 cc, d db 2c7d1x", "unknown_card", "'1x' is not a card"),
    ],
)
def test_an_illegal_action_is_refused_by_name(actions, code, words):
    with pytest.raises(Malformed, match=words) as refusal:
        replayed([200, 200], actions, "AsAh KsKh")
    assert refusal.value.code == code


def test_a_card_cannot_be_shown_from_an_unknown_hand_if_it_is_elsewhere():
    with pytest.raises(Malformed, match="As is dealt twice"):
        replayed([50, 50], "p2 cbr 50, p1 cc, p2 sm AsKd", "AsAh ????")


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"variant": "PO"}, "variant 'PO'"),
        ({"antes": [0]}, "antes has 1 entries for 2 players"),
        ({"starting_stacks": [200, 0]}, "starting_stacks.1"),
        ({"starting_stacks": [200, 1.0000005]}, "6 decimals"),
        ({"starting_stacks": [200, float("nan")]}, "starting_stacks.1"),
        ({"starting_stacks": [200] * 11}, "at most 10"),
        ({"min_bet": True}, "min_bet"),
        ({"min_bet": 10**30}, "min_bet"),
        ({"actions": [7]}, "actions.0"),
    ],
)
def test_a_bad_field_is_refused_by_name(fields, words):
    with pytest.raises(Malformed, match=words):
        read_hand(HAND | fields)


@pytest.mark.parametrize(
    "content", [b"", b"[]", b"\xff\x00", b"a." * 200_000 + b"a = 1", b"a = " + b"[" * 50_000], ids=len
)
def test_what_is_no_history_is_refused(content):
    with pytest.raises(Malformed):
        replay_file(content)


def test_too_many_actions_are_refused():
    with pytest.raises(TooLarge):
        replayed([200, 200], "#," * 1000)


def test_an_export_has_only_the_cards_that_its_reader_saw():
    night = Night().deal("2c3c AsAh KsKh", "2d7d9h", "Js", "3d").play("call", "fold").check_down()
    dealt = {seat: hand_fields(night.told(seat), {}, 1)["actions"][:3] for seat in (2, None)}
    assert dealt[2] == ["d dh p1 2c3c", "d dh p2 AsAh", "d dh p3 KsKh"]
    assert dealt[None] == ["d dh p1 ????", "d dh p2 AsAh", "d dh p3 KsKh"]


def test_names_stay_text_in_an_export():
    names = {0: '"]\nvariant = "PO" \\ \x7f', 1: "=1+1 🂡"}
    fields = hand_fields(Night([2000, 2000]).deal().fold_round().told(0), names, 1)
    assert tomllib.loads(as_phh(fields))["players"] == list(names.values())


def test_any_hand_of_an_exported_night_replays():
    night = Night()
    hands = [hand_fields(night.deal().check_down().told(0), {}, number) for number in (1, 2, 3)]
    content = "".join(map(as_phhs_entry, hands)).encode()
    second = replay_file(content, number=2)
    assert (second.hands, list(second.finishing_stacks)) == (3, hands[1]["finishing_stacks"])
    with pytest.raises(Malformed, match="no hand 4"):
        replay_file(content, number=4)
