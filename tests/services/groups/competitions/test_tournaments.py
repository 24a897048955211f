"""Tournaments, as their players and directors meet them over the API."""

import json
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime

import pytest

from tests.services.groups.clubs.driving import Club
from tests.services.groups.competitions.driving import Night
from tests.support.api import Api
from tests.support.players import ok, refusal

NEW = {"game": "holdem", "format": "tournament"}


def seconds_left(api, competition):
    return datetime.fromisoformat(competition["tournament"]["ends_at"]).timestamp() - api.now


def sizes(competition):
    return sorted(table["players"] for table in competition["tables"])


def test_it_is_played_down_to_one_winner_with_every_chip(api):
    night = Night(api, 7, table_size=3, payouts=[60, 40])
    assert sizes(night.read()) == [2, 2, 3]
    assert night.read()["your_sessions"] == []
    table = night.table_of(night.players[0])
    assert (table["competition_id"], table["round"], table["invite_code"]) == (night.id, 1, None)

    ended = night.play_out()
    assert (ended["ending"], ended["tables"]) == ("decided", [])
    assert [row["chips"] for row in ended["standings"]] == [7000, 0, 0, 0, 0, 0, 0]
    assert ended["standings"][0]["place"] == 1
    assert sum(row["score"] for row in ended["standings"]) == pytest.approx(100)
    lines = night.players[3].get(f"{night.path}/standings.csv").text.splitlines()
    assert lines[1] == f"1,{ended['standings'][0]['player']['name']},person,in,7000,60"
    assert ok(night.players[0].get("/sessions", status="open"))["items"] == []
    assert api.differences() == []


def test_one_link_enters_and_strangers_see_nothing(room):
    night, ana = Night(room, 1, start=False), room.player("Ana")
    assert refusal(night.director.post(f"{night.path}/start")) == (409, "too_few_players")
    assert refusal(ana.get(night.path)) == (404, "unknown_competition")
    assert refusal(ana.post(f"{night.path}/entries", {"code": "ÑÑÑ"})) == (404, "unknown_competition")
    assert ok(room.get(f"/competitions/invites/{night.code.lower()}"))["id"] == night.id
    link = night.read()["invite_url"]
    taken = ana.post(f"{night.path}/entries", {"code": link, "name": "player 0"})
    assert refusal(taken) == (409, "name_taken")
    for _ in range(2):
        assert ok(ana.post(f"{night.path}/entries", {"code": link}))["entrants"] == 2
    assert refusal(ana.post(f"{night.path}/start")) == (403, "not_director")
    assert ok(night.director.post(f"{night.path}/entries"))["you"]["standing"] == 2
    ok(ana.delete(f"{night.path}/entries/me"))
    assert ok(ana.get("/competitions"))["items"] == []

    (table,) = ok(night.director.post(f"{night.path}/start"))["tables"]
    assert refusal(ana.post(f"{night.path}/entries", {"code": link})) == (409, "entry_closed")
    assert refusal(ana.get(f"/sessions/{table['id']}")) == (404, "unknown_session")
    ok(ana.post(f"{night.path}/entries", {"code": link, "watch": True}))
    watched = ana.read(table, after=0)
    assert watched["view"]["hole_cards"] == []
    assert "hole_cards_dealt" not in [event["type"] for event in watched["events"]]
    assert refusal(ana.post(f"/sessions/{table['id']}/seats")) == (409, "competition_table")
    assert refusal(night.director.post(f"/sessions/{table['id']}/end")) == (403, "not_host")
    assert "tournament" in night.players[0].send(table, "top_up", amount=5).json()["detail"]
    (mine,) = ok(night.players[0].get("/competitions", status="open"))["items"]
    assert (mine["your_sessions"], mine["directing"]) == ([table["id"]], False)


def test_whoever_may_watch_a_table_may_read_its_past_hands_as_a_spectator(room):
    night, stranger = Night(room, 2), room.player()
    (table,) = night.tables()
    night.play_hand(table)
    path = f"/sessions/{table['id']}/rounds"
    assert [each["seat"] for each in ok(night.director.get(path))["items"]] == [None]
    steps = ok(night.director.get(f"{path}/1"))["steps"]
    assert {len(step["view"]["hole_cards"]) for step in steps} == {0}
    assert refusal(stranger.get(path)) == (404, "unknown_session")


def test_the_player_due_the_big_blind_moves_and_is_told_why(room):
    night = Night(room, 10, table_size=5)
    short, long = night.tables()
    for seat in short["view"]["order"][:2]:
        night.at(short, seat).leave(short)
    night.play_hand(short)
    assert sizes(night.read()) == [3, 5]

    due = night.at(long, long["view"]["order"][2])
    night.play_hand(long)
    seen = night.read(due)
    assert (sizes(seen), seen["your_sessions"]) == ([4, 4], [short["id"]])
    assert seen["you"]["moved"] == {"reason": "balance", "from_table": 2, "to_table": 1}
    assert [row["place"] for row in seen["standings"] if row["status"] == "left"] == [9, 10]
    assert due.read(long)["seat"] is None
    assert refusal(due.send(long, "fold", turn="1a")) == (409, "stale_turn")


def test_a_table_three_short_waits(room):
    night = Night(room, 12, table_size=6)
    short, long = night.tables()
    for seat in short["view"]["order"][:3]:
        night.at(short, seat).leave(short)
    night.play_hand(short)
    assert night.tables()[0]["round"] == 1
    night.play_hand(long)
    assert [(table["round"], len(table["seats"])) for table in night.tables()] == [(2, 4), (2, 5)]


def test_play_goes_hand_for_hand_at_the_last_paid_place(room):
    night = Night(room, 6, table_size=3, payouts=[5, 4, 3, 2, 1])
    first, second = night.tables()
    assert night.read()["tournament"]["hand_for_hand"]
    night.knock_out(first)
    assert night.tables()[0]["round"] == 1
    assert night.read()["standings"][-1]["place"] is None
    night.knock_out(second)
    last = [(row["place"], row["score"]) for row in night.read()["standings"][-2:]]
    assert last == [(5, 0.5), (5, 0.5)]


def test_levels_go_by_a_clock_that_stands_in_pauses_and_outages(room):
    levels = [{"small_blind": 5, "big_blind": 10}, {"small_blind": 10, "big_blind": 20, "ante": 20}]
    night = Night(room, 3, levels=levels, level_seconds=100, break_every=2, big_blind_ante=True)
    night.advance(30)
    assert night.adjust(paused=True)["tournament"]["seconds_left"] == 70
    assert night.tables()[0]["paused"]
    night.advance(500)
    assert seconds_left(room, night.adjust(paused=False)) == 70
    room.real_now += 900
    room.restart(down_for=900)
    assert seconds_left(room, night.read()) == 70

    assert night.advance(70)["tournament"]["level"] == 2
    assert night.tables()[0]["view"]["big_blind"] == 10
    night.play_hand(night.tables()[0])
    view = night.tables()[0]["view"]
    assert (view["big_blind"], sorted(seat["total"] for seat in view["seats"])) == (20, [0, 10, 40])

    assert night.advance(100)["tournament"]["on_break"]
    ended = night.play_hand(night.tables()[0])
    assert night.tables()[0]["round"] == ended["round"]
    written = night.players[0].get(f"/holdem/sessions/{ended['id']}/hands.phhs").text
    assert "antes = [0, 20, 0]" in written
    assert night.advance(300)["tournament"]["stakes"] == {"small_blind": 15, "big_blind": 30, "ante": 30}
    assert night.tables()[0]["round"] == ended["round"] + 1
    assert refusal(night.director.patch(night.path, {"level": 40})) == (409, "level_too_high")
    assert night.adjust(level=1)["tournament"]["stakes"]["big_blind"] == 10


def test_late_entry_and_a_rebuy_bring_a_full_stack(room):
    night = Night(room, 2, table_size=2, late_entry_levels=1, rebuys=1, rebuy_levels=1, level_seconds=100)
    assert refusal(night.players[0].post(f"{night.path}/rebuys")) == (409, "no_rebuy")
    night.knock_out(night.tables()[0])
    decided = night.read()
    assert (decided["status"], decided["standings"][1]["place"]) == ("playing", None)
    loser = next(each for each in night.players if night.standing(each)["status"] == "out")
    assert night.read(loser)["you"]["can_rebuy"]
    assert ok(loser.post(f"{night.path}/rebuys"))["your_sessions"]
    night.players.append(night.enter("Late"))
    seen = night.read()
    assert (sizes(seen), seen["tournament"]["chips_in_play"]) == ([1, 2], 4000)
    night.advance(100)
    assert refusal(room.player().post(f"{night.path}/entries", {"code": night.code})) == (409, "entry_closed")
    assert night.play_out()["standings"][0]["chips"] == 4000


def test_every_rebuy_counts_towards_the_limit(room):
    night, bought = Night(room, 2, rebuys=2), Counter()
    while 2 not in bought.values():
        night.knock_out(night.tables()[0])
        loser = next(each for each in night.players if night.standing(each)["status"] == "out")
        bought[loser] += 1
        assert ok(loser.post(f"{night.path}/rebuys"))["you"]["rebuys_left"] == 2 - bought[loser]


def test_an_absent_player_is_blinded_away(room):
    night = Night(
        room, 2, stack=20, levels=[{"small_blind": 2, "big_blind": 4}], turn_seconds=5, level_seconds=9
    )
    while (seen := night.advance(6))["status"] != "finished":
        pass
    assert [(row["place"], row["chips"]) for row in seen["standings"]] == [(1, 40), (2, 0)]


def test_the_director_removes_a_no_show_and_ends_it_by_chip_count(room):
    night = Night(room, 4)
    (table,) = night.tables()
    absent = night.at(table, table["waiting_for"][0])
    ok(night.director.delete(f"{night.path}/entries/{absent.id}"))
    assert refusal(absent.post(f"{night.path}/entries", {"code": night.code})) == (403, "removed")
    assert ok(night.director.post(f"{night.path}/end"))["ending"] == "director"
    night.play_hand(table)
    ended = night.read(absent)
    assert (ended["status"], ended["invite_code"], ended["invite_url"]) == ("finished", None, None)
    rows = [(row["place"], row["chips"], row["status"]) for row in ended["standings"]]
    assert rows == [(1, 1005, "in"), (2, 1000, "in"), (3, 995, "in"), (4, 0, "removed")]
    assert refusal(night.director.patch(night.path, {"paused": True})) == (409, "competition_finished")
    assert refusal(night.players[0].post(f"/sessions/{table['id']}/rematch")) == (409, "competition_table")


def test_with_only_house_bots_left_it_ends_by_chip_count(room):
    night = Night(room, 1, fill_to=12, table_size=4, bot_level="easy")
    assert sizes(night.read()) == [4, 4, 4]
    ok(night.players[0].delete(f"{night.path}/entries/me"))
    ended = night.read()
    assert (ended["status"], ended["ending"]) == ("finished", "only_house_bots")
    chips = [row["chips"] for row in ended["standings"]]
    assert chips == sorted(chips, reverse=True)
    assert len({row["player"]["name"] for row in ended["standings"]}) == 12


def test_a_seat_link_moves_the_seat_and_nothing_else(room):
    night = Night(room, 3)
    ana, phone = night.players[0], room.player("Borrowed")
    before = night.table_of(ana)
    making = f"{night.path}/entries/{ana.id}/seat-link"
    assert refusal(night.players[1].post(making)) == (403, "not_director")
    stale = ok(night.director.post(making))
    room.advance(601)
    assert refusal(phone.post(f"{night.path}/seat-link", {"code": stale["code"]})) == (
        404,
        "unknown_seat_link",
    )
    link = {"code": ok(night.director.post(making))["url"]}
    assert refusal(night.players[1].post(f"{night.path}/seat-link", link)) == (409, "already_entered")
    assert ok(phone.post(f"{night.path}/seat-link", link))["your_sessions"] == [before["id"]]
    assert refusal(room.player().post(f"{night.path}/seat-link", link)) == (404, "unknown_seat_link")

    after = phone.read(before, after=before["version"])
    assert after["view"]["hole_cards"] == before["view"]["hole_cards"]
    assert after["events"] == [{"type": "seat_moved", "seat": before["seat"]}]
    assert (ana.read(before)["view"]["hole_cards"], night.read(ana)["your_sessions"]) == ([], [])
    assert "hole_cards_dealt" not in [event["type"] for event in phone.read(before, after=0)["events"]]
    assert refusal(ana.post(f"{night.path}/rebuys")) == (403, "not_entered")
    assert ok(phone.get("/me"))["id"] == phone.id
    night.players[0] = phone
    assert night.standing(ana)["player"]["name"] == ana.name
    night.play_out()


def test_a_clubs_tournament_is_run_only_as_a_whole_and_only_by_those_in_the_club(room):
    club, outsider = Club(room), room.player()
    ana, ben, cyd = club.players
    path = club.tournament(start=False)
    ok(ana.patch(path, {"director": ben.id}))
    (table,) = ok(ben.post(f"{path}/start"))["tables"]
    assert refusal(ana.post(f"/sessions/{table['id']}/end")) == (403, "not_host")
    link = {"code": ok(ben.post(f"{path}/entries/{cyd.id}/seat-link"))["code"]}
    assert refusal(outsider.post(f"{path}/seat-link", link)) == (403, "members_only")
    ok(club.remove(ben))
    assert refusal(ben.patch(path, {"paused": True})) == (404, "unknown_competition")


def test_a_deleted_player_keeps_a_place_with_no_name(api):
    night = Night(api, 3)
    gone = night.players[0]
    assert ok(gone.get("/me/export"))["competitions"] == [{"competition_id": night.id, "role": "entrant"}]
    ok(gone.delete("/me"))
    ok(night.director.delete("/me"))
    seen = night.read(night.players[1])
    assert seen["directing"]
    assert seen["standings"][2] | {"table": None} == {
        "player": {"id": None, "name": "", "kind": "person"},
        "place": 3,
        "chips": 0,
        "score": 0,
        "low": None,
        "high": None,
        "status": "left",
        "table": None,
    }
    stored = json.dumps(
        api.sql("SELECT roster FROM competitions") + api.sql("SELECT progress FROM game_sessions")
    )
    assert gone.id not in stored
    assert gone.name not in stored
    assert api.differences() == []


def test_it_starts_at_its_time_and_wakes_a_long_poll(room):
    night = Night(room, 2, start=False)
    at = datetime.fromtimestamp(room.now + 60, UTC).isoformat()
    version = night.adjust(starts_at=at, settings={"table_size": 6})["version"]
    assert night.advance(59)["version"] == version
    with ThreadPoolExecutor(1) as pool:
        poll = pool.submit(night.players[0].get, night.path, after=version, wait=50)
        room.now += 1
        assert ok(poll.result())["status"] == "playing"
    assert night.table_of(night.players[0])["capacity"] == 6
    assert refusal(night.director.patch(night.path, {"settings": {}})) == (409, "already_started")


def test_one_that_is_forgotten_ends(room):
    waiting, paused = Night(room, 1, start=False), Night(room, 2)
    paused.adjust(paused=True)
    room.advance(15 * 86_400)
    assert [(each.read()["status"], each.read()["ending"]) for each in (waiting, paused)] == [
        ("finished", "idle")
    ] * 2


def test_a_proposal_can_be_sent_as_it_is(room):
    proposal = ok(room.post("/competitions/proposals", {"game": "holdem", "people": 20, "minutes": 150}))
    settings = proposal["settings"]
    assert proposal["minutes"] == pytest.approx(150, abs=15)
    assert settings["levels"][proposal["last_level"] - 1]["big_blind"] == 20 * settings["stack"] / 20
    assert ok(room.player().post("/competitions", NEW | {"settings": settings}))["settings"] == settings


def test_bad_input_is_refused_by_name(room):
    ana, level = room.player(), {"small_blind": 50, "big_blind": 100}
    for body, cause in [
        ({"game": "blackjack"}, "blackjack is not played as a tournament"),
        ({"format": "swiss"}, "format: must be one of"),
        ({"title": "x" * 81}, "longer than 80"),
        ({"starts_at": "2001-01-01T00:00:00Z"}, "a time to come"),
        ({"starts_at": "2030-02-01T00:00:00"}, "timezone"),
        ({"settings": {"table_size": 10}}, "at most 9"),
        ({"settings": {"level_seconds": 0}}, "settings.level_seconds"),
        ({"settings": {"blinds": 1}}, "settings.blinds: unknown key"),
        ({"settings": {"payouts": [1, 2]}}, "more than the one above"),
        ({"settings": {"stack": 99, "levels": [level]}}, "above every stack"),
        ({"settings": {"levels": [level, {"small_blind": 5, "big_blind": 10}]}}, "level 2 is lower"),
        ({"settings": {"levels": [{"big_blind": 10}]}}, "settings.levels.0.small_blind"),
    ]:
        reply = ana.post("/competitions", NEW | body)
        assert (refusal(reply)[0], cause in reply.json()["detail"]) == (422, True), reply.text
    assert refusal(ana.post("/competitions", NEW | {"club": "x"})) == (404, "unknown_club")
    assert ok(ana.get("/competitions"))["items"] == []


def test_they_are_capped_for_the_room_and_for_each_director(room):
    _, running, next_up = Night(room, 2), Night(room, 2), Night(room, 2, start=False)
    assert refusal(next_up.director.post(f"{next_up.path}/start")) == (409, "room_full_of_competitions")
    for _ in range(9):
        ok(running.director.post("/competitions", NEW))
    assert refusal(running.director.post("/competitions", NEW)) == (409, "too_many_competitions")


@pytest.mark.parametrize(("setting", "code"), [("off", "competitions_off"), ("accounts", "account_needed")])
def test_an_operator_can_keep_guests_from_directing(sqlite, setting, code):
    with closing(Api(sqlite.fresh(), competitions=setting)) as room:
        assert refusal(room.player().post("/competitions", NEW)) == (403, code)


def test_an_entry_follows_a_new_name_until_it_is_out(room):
    night = Night(room, 3, start=False)
    ana = night.players[0]
    ok(ana.patch("/me", {"name": "Ana"}))
    ok(night.director.post(f"{night.path}/start"))
    assert "Ana" in [seat["name"] for seat in night.tables()[0]["seats"]]
    ok(ana.patch("/me", {"name": "Anita"}))
    ok(ana.delete(f"{night.path}/entries/me"))
    ok(ana.patch("/me", {"name": "Someone else"}))
    assert night.standing(ana)["player"]["name"] == "Anita"


def test_the_check_finds_chips_that_are_nowhere_and_a_second_seat(room):
    night = Night(room, 4, table_size=2)
    ((roster,),) = room.sql("SELECT roster FROM competitions")
    roster = json.loads(roster)
    roster["chips_issued"] += 1
    roster["slots"][0]["seats"]["0"] = twice = roster["slots"][1]["seats"]["0"]
    room.sql(f"UPDATE competitions SET roster = '{json.dumps(roster)}'")
    assert room.call(room.room.competitions.audit.differences) == [
        f"competition {night.id}: entrant {twice} sits 2 times",
        f"competition {night.id}: 4001 chips are in play, but tables hold 4000 and hand-overs 0",
    ]


def test_a_table_that_cannot_be_read_ends_it_by_the_last_chip_count(room):
    night = Night(room, 4, table_size=2)
    lost, other = night.tables()
    room.sql(f"UPDATE game_sessions SET state = '', version = version + 1 WHERE id = '{lost['id']}'")
    assert night.read()["ending"] == "table_lost"
    night.play_hand(other)
    assert [row["chips"] for row in night.read()["standings"]] == [1005, 1000, 1000, 995]
