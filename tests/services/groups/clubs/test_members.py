import pytest

from tapete.services.common.times import DAY
from tapete.services.groups.clubs import members
from tests.services.groups.clubs.driving import Club, begin_try, solve
from tests.support.players import ok, refusal


def roles(club, **params):
    return {each["player"]["name"]: each["role"] for each in club.get("/members", **params)["items"]}


def test_one_link_lets_people_in_under_names_that_differ(api):
    club, other_ana = Club(api, ["Ana"]), api.player("ana")
    assert ok(api.get(f"/clubs/invites/{club.code.lower()}"))["name"] == "Fridays"
    join = f"{club.path}/members"
    assert refusal(other_ana.post(join, {"code": "FIG-OWL-0000"})) == (404, "unknown_club")
    assert refusal(other_ana.post(join, {"code": club.code})) == (409, "name_taken")
    for _ in range(2):
        joined = ok(other_ana.post(join, {"code": club.get()["invite_url"], "name": "Ana P"}))
    assert (joined["members"], joined["you"]["player"]) == (2, {"id": other_ana.id, "name": "Ana P"})
    assert ok(other_ana.get("/me"))["name"] == "ana"

    assert refusal(other_ana.post(f"{club.path}/invite")) == (403, "not_organiser")
    code = ok(club.owner.post(f"{club.path}/invite"))["invite_code"]
    assert refusal(api.get(f"/clubs/invites/{club.code}")) == (404, "unknown_invite")
    assert refusal(api.player().post(join, {"code": club.code})) == (404, "unknown_club")
    assert ok(other_ana.get(f"/clubs/invites/{code}"))["member"]


def test_a_member_goes_by_their_name_in_the_club_at_all_its_nights(room):
    club = Club(room, ["Ana"])
    twin = room.player("Ana")
    ok(twin.post(f"{club.path}/members", {"code": club.code, "name": "Ana P"}))
    table, path = club.table([club.owner, twin]), club.tournament([club.owner, twin], start=False)
    at = f"/sessions/{table['id']}"

    def names():
        seat, entrant = twin.read(table)["seats"][1], ok(twin.get(path))["standings"][1]["player"]
        return {seat["name"], entrant["name"], ok(twin.get(f"{at}/chat"))["items"][0]["name"]}

    assert ok(twin.post(f"{at}/chat", {"text": "hi"}))["name"] == "Ana P"
    ok(twin.patch("/me", {"name": "Zed"}))
    assert names() == {"Ana P"}
    assert begin_try(twin, club.challenge())["seats"][0]["name"] == "Ana P"
    assert refusal(club.change(twin, name="ANA")) == (409, "name_taken")
    ok(club.change(twin, name="Pilar"))
    assert names() == {"Pilar"}


def test_organisers_answer_for_members_and_the_owner_for_organisers(room):
    club = Club(room, ["Ana", "Ben", "Cyd", "Dan"])
    ana, ben, cyd, dan = club.players
    assert (
        refusal(club.remove(cyd, ben)) == refusal(club.change(cyd, ben, name="X")) == (403, "not_organiser")
    )
    assert refusal(club.change(ben, ben, role="organiser")) == (403, "not_owner")
    for player in (ben, cyd):
        ok(club.change(player, role="organiser"))
    for refused in (
        club.remove(cyd, ben),
        club.remove(ana, ben),
        club.change(dan, ben, role="owner"),
        ben.delete(club.path),
    ):
        assert refusal(refused) == (403, "not_owner")
    assert refusal(club.remove(ana)) == refusal(club.change(ana, role="member")) == (409, "owner_stays")
    ok(club.change(cyd, cyd, role="member"))
    ok(club.remove(dan, ben))
    ok(club.change(ben, role="owner"))
    assert roles(club) == {"Ana": "organiser", "Ben": "owner", "Cyd": "member"}
    assert roles(club, former=True) == {"Dan": "removed"}
    assert refusal(cyd.get(f"{club.path}/members", former=True)) == (403, "not_organiser")


def test_one_who_left_comes_back_to_their_record_and_one_who_was_removed_must_be_let_back(room):
    club = Club(room)
    _, ben, cyd = club.players
    club.duel(ben, cyd)
    ok(ben.delete(f"{club.path}/members/me"))
    ok(club.remove(cyd))
    assert club.figures("role", "rps") == {"Ben": "left", "Cyd": "removed"}
    assert refusal(club.change(ben, role="member")) == (409, "member_gone")
    ok(ben.post(f"{club.path}/members", {"code": club.code}))
    assert refusal(cyd.post(f"{club.path}/members", {"code": club.code})) == (403, "removed")
    ok(club.change(cyd, role="member"))
    club.duel(ben, cyd)
    assert club.figures("played", "rps") == {"Ben": 2, "Cyd": 2}


def test_a_return_link_moves_a_place_and_a_record_once_and_opens_nothing_else(api):
    club = Club(api)
    ana, ben, cyd = club.players
    club.duel(ben, cyd)
    own_game, challenge, path = ben.open("blackjack"), club.challenge(), club.tournament()
    solve(ben, begin_try(ben, challenge), "cat")
    assert refusal(club.return_link(ben, cyd)) == (403, "not_organiser")
    link, phone = ok(club.return_link(ben)), api.player("Someone")

    back = ok(phone.post(f"{club.path}/return-link", {"code": link["url"]}))
    assert back["you"]["player"] == {"id": phone.id, "name": "Ben"}
    assert refusal(cyd.post(f"{club.path}/return-link", {"code": link["code"]})) == (
        404,
        "unknown_return_link",
    )
    assert refusal(ben.get(club.path)) == (404, "unknown_club")
    assert refusal(phone.get(f"/sessions/{own_game['id']}")) == (404, "unknown_session")
    assert ben.read(own_game)["seat"] == 0

    club.duel(phone, cyd)
    solve(phone, begin_try(phone, challenge), "dog")
    assert len(ok(phone.get(path))["your_sessions"]) == 1
    club.play_out(path, [ana, phone, cyd])
    assert club.figures("rounds_won", "rps") == {"Ben": 2, "Cyd": 0}
    assert club.figures("rounds_won", "hangman") == {"Ben": 2}
    assert club.figures("played") == {"Ana": 1, "Ben": 1, "Cyd": 1}
    assert api.differences() == []


def test_someone_who_joined_afresh_is_asked_before_two_records_become_one(room):
    club = Club(room)
    ana, ben, cyd = club.players
    club.duel(ben, cyd)
    phone = club.join("Ben 2")
    club.duel(phone, cyd)
    ok(
        ana.post(
            f"{club.path}/adjustments", {"member": phone.id, "game": "rps", "points": 3, "reason": "Cake"}
        )
    )
    use = {"code": ok(club.return_link(ben))["code"]}
    assert refusal(ana.post(f"{club.path}/return-link", use | {"merge": True})) == (409, "already_organiser")
    assert refusal(phone.post(f"{club.path}/return-link", use)) == (409, "already_member")
    ok(phone.post(f"{club.path}/return-link", use | {"merge": True}))
    assert club.figures("played", "rps") == {"Ben": 2, "Cyd": 2}
    assert club.figures("points", "rps") == {"Ben": 3, "Cyd": 0}
    assert list(roles(club)) == ["Ana", "Ben", "Cyd"]


def test_a_return_link_never_gives_more_than_its_maker_could(room):
    club = Club(room)
    ana, ben, cyd = club.players
    ok(club.change(ben, role="organiser"))
    assert refusal(club.return_link(ana, ben)) == refusal(club.return_link(ben, ben)) == (403, "not_owner")
    assert refusal(club.return_link(ana)) == (409, "owner_stays")

    def used_after(event):
        code = ok(club.return_link(cyd))["code"]
        event()
        return refusal(room.player().post(f"{club.path}/return-link", {"code": code}))[1]

    for event in (
        lambda: room.advance(7 * DAY),
        lambda: club.change(cyd, role="organiser"),
        lambda: club.remove(cyd),
    ):
        assert used_after(event) == "unknown_return_link"


@pytest.mark.parametrize(
    ("limit", "code"),
    [("MAX_MEMBERS", "club_full"), ("MAX_MEMBERS_KEPT", "club_full"), ("MAX_CLUBS", "too_many_clubs")],
)
def test_joining_is_refused_past_each_limit(room, monkeypatch, limit, code):
    club, ben = Club(room, ["Ana"]), Club(room, ["Ben"]).owner
    monkeypatch.setattr(members, limit, 1)
    refused = ben.post(f"{club.path}/members", {"code": club.code})
    assert (*refusal(refused), refused.json()["limit"]) == (409, code, 1)
