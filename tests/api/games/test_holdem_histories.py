import asyncio
import tomllib
from random import Random
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from pokerkit import HandHistory
from starlette.requests import Request

from tapete.api.bodies import MAX_BODY_BYTES
from tapete.api.games.holdem import _history_file
from tapete.games.holdem.histories.reading import MAX_FILE_BYTES
from tapete.games.holdem.histories.writing import as_phh
from tapete.services.common.workers import MAX_LARGE_FILES, Workers
from tests.games.holdem.tables import history
from tests.support.players import ok, refusal

HAND = history([200, 200], "p2 cbr 6, p1 cc, d db 2c7d9h, p1 cbr 8, p2 f", "AsAh KsKh")


def send_file(visitor, content, **params):
    return visitor.post(
        "/holdem/replay", content=content, headers={"Content-Type": "application/toml"}, params=params
    )


def test_json_and_a_file_replay_alike_with_no_token(calculators):
    replayed = ok(
        calculators.post("/holdem/replay", HAND | {"finishing_stacks": [0, 400], "event": "Friday"})
    )
    assert replayed["finishing_stacks"] == [206, 194]
    assert replayed["decisions"][0] == {"call": 1, "min_raise_to": 4, "max_raise_to": 200}
    assert replayed["steps"][-1]["view"]["awards"][0]["winners"] == [0]
    assert ok(send_file(calculators, as_phh(HAND).replace("\n", "\r\n").encode("utf-8-sig"))) == replayed


@pytest.mark.parametrize(
    ("change", "code", "named"),
    [
        ({"variant": "FT"}, "unsupported_variant", "FT"),
        ({"actions": [*HAND["actions"][:2], "p2 cbr 3"]}, "illegal_action", "p2 cbr 3"),
        ({"actions": ["d dh p1 AsAh", "d dh p2 AsKh"]}, "duplicate_card", "As"),
        ({"starting_stacks": [200, -1]}, "invalid_history", "starting_stacks"),
    ],
)
def test_a_bad_hand_is_refused_by_name(calculators, change, code, named):
    reply = calculators.post("/holdem/replay", HAND | change)
    assert refusal(reply) == (422, code)
    assert named in reply.json()["detail"]


def test_what_is_no_history_is_refused(calculators):
    assert refusal(send_file(calculators, b"PokerStars Hand #1")) == (422, "unreadable_history")
    assert refusal(calculators.post("/holdem/replay", [HAND])) == (422, "unreadable_history")
    assert refusal(calculators.post("/holdem/replay")) == (422, "invalid_history")
    assert refusal(send_file(calculators, b"#" * (MAX_FILE_BYTES + 1))) == (413, "too_large")


def test_a_night_downloads_whole_and_loads_in_pokerkit_and_in_the_replayer(api, monkeypatch):
    monkeypatch.setattr("tapete.api.games.holdem.HANDS_AT_A_TIME", 2)
    ana = api.player('Ana "=1+1"')
    session = ana.play_rounds(ana.open("holdem", seats=3, ante=2), 5, Random(3))
    night = ana.get(f"/holdem/sessions/{session['id']}/hands.phhs")
    hands = tomllib.loads(night.text)
    assert list(hands) == ["1", "2", "3", "4", "5"]
    assert ana.name in hands["1"]["players"]
    for hand, loaded in zip(hands.values(), HandHistory.loads_all(night.text), strict=True):
        assert list(loaded)[-1].stacks == hand["finishing_stacks"]
    assert ok(send_file(api, night.content, hand=4))["finishing_stacks"] == hands["4"]["finishing_stacks"]
    assert tomllib.loads(ana.get(f"/holdem/sessions/{session['id']}/hands/4.phh").text) == hands["4"]


def test_only_finished_hands_of_ones_own_holdem_tables_download(api):
    ana, stranger = api.player(), api.player()
    session = ana.play_rounds(ana.open("holdem", seats=2), 1, Random(1))
    path = f"/holdem/sessions/{session['id']}"
    for number in (0, 2):
        assert refusal(ana.get(f"{path}/hands/{number}.phh")) == (404, "unknown_round")
    for file in ("hands/1.phh", "hands.phhs", "hands.txt"):
        assert refusal(stranger.get(f"{path}/{file}"))[0] == 404
        assert refusal(api.get(f"{path}/{file}"))[0] == 401
        assert refusal(ana.get(f"/holdem/sessions/{ana.open('rps')['id']}/{file}"))[0] == 404


def test_a_night_downloads_as_pokerstars_text_with_only_the_callers_cards(api):
    ana = api.player("Ana")
    session = ana.play_rounds(ana.open("holdem", seats=3, ante=2), 4, Random(3))
    text, night = (ana.get(f"/holdem/sessions/{session['id']}/hands.{kind}") for kind in ("txt", "phhs"))
    assert text.headers["content-type"].startswith("text/plain")
    assert text.text.count("Dealt to") == text.text.count("Dealt to Ana [") == 4
    ours, theirs = (ok(api.post("/holdem/replay/list", content=file.content)) for file in (text, night))
    assert (ours["format"], ours["hands"]) == ("pokerstars", 4)
    for field in ("players", "net", "cards", "board"):
        assert [hand[field] for hand in ours["items"]] == [hand[field] for hand in theirs["items"]]


def test_a_file_of_five_megabytes_opens(calculators):
    content = f"[1]\n{as_phh(HAND)}".encode() * 25_000
    assert len(content) > 5_000_000
    listed = ok(calculators.post("/holdem/replay/list", content=content, params={"first": 24_999}))
    assert [(hand["number"], hand["net"]) for hand in listed["items"]] == [
        (24_999, [6, -6]),
        (25_000, [6, -6]),
    ]


def test_large_files_take_turns_and_small_ones_do_not_wait():
    room = SimpleNamespace(workers=Workers())
    app = SimpleNamespace(state=SimpleNamespace(rates=Mock()))

    def upload(size):
        async def receive():
            return {"type": "http.request", "body": b"#" * size}

        return _history_file(Request({"type": "http", "headers": [], "app": app}, receive), room)

    async def take_turns():
        first, *others = held = [upload(MAX_BODY_BYTES + 1) for _ in range(MAX_LARGE_FILES)]
        for each in held:
            await anext(each)
        late, small = upload(MAX_BODY_BYTES + 1), upload(9)
        waiting = asyncio.ensure_future(anext(late))
        assert await anext(small) == b"#" * 9
        await asyncio.sleep(0)
        assert not waiting.done()
        await first.aclose()
        assert len(await waiting) == MAX_BODY_BYTES + 1
        for each in (*others, late, small):
            await each.aclose()

    asyncio.run(take_turns())
