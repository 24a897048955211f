from random import Random

from tapete.services.common.times import DAY
from tapete.store.models import Club as ClubRow
from tests.services.groups.clubs.driving import Club, begin_try, solve
from tests.support.players import ok, refusal


def club_rows(api):
    tables = [name for name in ClubRow.metadata.tables if name.startswith("club")]
    return [row for name in tables for row in api.sql(f"SELECT * FROM {name}")]


def test_a_deleted_club_ends_its_nights_and_leaves_no_row(api):
    club = Club(api)
    ana, ben, cyd = club.players
    club.duel(ben, cyd)
    table, challenge = club.table(), club.challenge()
    begin_try(ben, challenge)
    club.tournament()
    club.get("/standings/rps")
    ok(ana.delete(club.path))

    assert club_rows(api) == []
    assert refusal(ana.get(club.path)) == (404, "unknown_club")
    assert refusal(ben.get(f"/sessions/{table['id']}")) == (404, "unknown_session")
    assert refusal(ben.get(f"/challenges/{challenge['id']}")) == (404, "unknown_challenge")
    assert api.sql("SELECT DISTINCT status FROM competitions") == [("finished",)]
    assert api.sql("SELECT DISTINCT status FROM game_sessions") == [("finished",)]
    assert api.sql("SELECT DISTINCT role FROM members") == [("gone",)]
    assert api.differences() == []


def test_housekeeping_finishes_a_deletion_that_a_stopped_server_began(api):
    Club(api)
    api.sql("UPDATE clubs SET deleted_at = 1")
    api.call(api.room.housekeeping.tidy)
    assert club_rows(api) == []


def test_a_deleted_owner_hands_on_and_leaves_their_results_with_no_name(api):
    club = Club(api)
    ana, ben, cyd = club.players
    ok(club.change(cyd, role="organiser"))
    club.duel(ana, ben)
    club.play_out(club.tournament())
    ana.play_rounds(club.open("blackjack", settings={}), 1, Random(1))
    solve(ben, begin_try(ben, challenge := club.challenge()), "cat")
    ok(ana.post(f"{club.path}/adjustments", {"member": ana.id, "game": "rps", "points": 1, "reason": "Host"}))

    download = ok(ana.get("/me/export"))
    assert [(each["club_name"], each["name"], each["role"]) for each in download["clubs"]] == [
        ("Fridays", "Ana", "owner")
    ]
    assert sorted(each["kind"] for each in download["club_results"]) == ["table", "table", "tournament"]
    assert [each["reason"] for each in download["club_adjustments"]] == ["Host"]

    ok(ana.delete("/me"))
    club.owner = cyd
    assert club.get()["role"] == "owner"
    assert "Ana" not in str(club_rows(api)).replace(ana.id, "").split("'")
    assert club.figures("played", "rps") == {"": 1, "Ben": 1}
    assert club.figures("played", "blackjack") == {"": 1}
    assert len(club.figures("points")) == 3
    assert club.figures("rounds_won", "hangman") == {"Ben": 1}
    assert ok(ben.get(f"/challenges/{challenge['id']}"))["maker"] == "Cyd"
    assert len(club.get("/nights")["items"]) == 4
    assert api.differences() == []
    ok(cyd.delete("/me"))
    assert club.get(by=ben)["role"] == "owner"
    ok(ben.delete("/me"))
    assert club_rows(api) == []


def test_a_class_never_passes_to_a_pupil(room):
    school = Club(room, kind="class")
    ok(school.owner.delete("/me"))
    assert refusal(school.players[1].get(school.path)) == (404, "unknown_club")


def test_idle_guests_stay_for_as_long_as_their_club_is_in_use(make_api):
    api = make_api(keep_guests_days=30)
    club, loner = Club(api), api.player()
    ana, ben, cyd = club.players
    club.duel(ana, cyd)
    ok(club.remove(cyd))
    api.advance(40 * DAY)
    club.get(by=ben)
    api.call(api.room.housekeeping.tidy)
    assert loner.get("/me").status_code == 401
    assert club.figures("role", "rps", ben) == {"Ana": "owner", "Cyd": "removed"}
    api.advance(40 * DAY)
    api.call(api.room.housekeeping.tidy)
    assert club_rows(api) == api.sql("SELECT id FROM players") == []
