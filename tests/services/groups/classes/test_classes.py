"""A class with a roster, over the API."""

import csv
import io
import re
from datetime import date

import openpyxl
import pytest
from starlette.testclient import TestClient

from tapete.api import rates
from tapete.services.common.times import DAY, HOUR
from tapete.services.groups.classes.roster import MAX_PUPILS
from tapete.services.groups.classes.roster_reader import MAX_ROSTER_CHARACTERS
from tests.services.groups.clubs.driving import Club, begin_try, solve
from tests.support.api import Api
from tests.support.players import Player, Visitor, ok, refusal

RACE = {"words": "cat\nemu", "seats": 60, "auto_deal": False, "turn_seconds": None}
CLASS_ONLY = (403, "class_only")


class Pupil(Player):
    def __init__(self, api, code):
        made = ok(api.post("/classes/sign-in", {"code": code}))
        Visitor.__init__(self, api.http, made["token"])
        self.id, self.name = made["id"], made["name"]


class Class(Club):
    def __init__(self, api, names=("Ben", "Ana", "Cruz")):
        super().__init__(api, ("Teacher",), "class")
        self.at = f"/classes/{self.id}"
        self.roster = {each["name"]: each for each in ok(self.add(*names))["items"]}

    def add(self, *names):
        return self.owner.post(f"{self.at}/pupils", {"names": names})

    def pupil(self, name):
        return Pupil(self.api, self.roster[name]["code"])

    def of(self, name):
        return f"{self.at}/pupils/{self.roster[name]['member_id']}"

    def grid(self, by=None):
        """By name, the newest column first."""
        grid = ok((by or self.owner).get(f"{self.at}/grid"))

        def mark(column, row):
            found = column["marks"].get(row["member_id"])
            return found and (found["status"], found["solved"], found["played"], column["total"])

        return {row["name"]: [mark(column, row) for column in grid["items"]] for row in grid["pupils"]}


@pytest.fixture(scope="module")
def room(sqlite):
    api = Api(sqlite.fresh())
    yield api
    api.close()


def browser(api):
    """Keeps cookies, as the room's own pages do."""
    http = TestClient(api.app, headers={"Origin": "http://testserver"})
    http.portal = api.http.portal
    return Visitor(http)


def test_a_roster_is_shown_then_added_in_its_order_and_once(api):
    group = Class(api, ["Zoe"])
    read = ok(group.owner.post(f"{group.at}/roster/check", {"text": "1. Ruiz, Yan\n2. zoe\n3. Abad, Ana"}))
    assert [(each["name"], each["note"]) for each in read["lines"]] == [
        ("Yan Ruiz", None),
        ("zoe", "known"),
        ("Ana Abad", None),
    ]
    pupils = ok(group.add("Yan Ruiz", "zoe", "Ana Abad"))["items"]
    assert [each["name"] for each in pupils] == ["Zoe", "Yan Ruiz", "Ana Abad"]
    assert all(re.fullmatch(r"\w{4}-\w{4}", each["code"]) and not each["player_id"] for each in pupils)
    assert ok(group.add("Yan Ruiz"))["items"] == pupils
    assert refusal(group.add("Eva", "EVA")) == (409, "name_twice")
    assert refusal(group.add("Eva", "x" * 33)) == (422, "bad_name")
    assert len(ok(group.add(*(f"Pupil {n}" for n in range(MAX_PUPILS - 3))))["items"]) == MAX_PUPILS
    assert refusal(group.add("Eva")) == (409, "class_full")


def test_a_roster_comes_from_a_workbook_or_a_spanish_csv(api):
    group = Class(api)

    def upload(data, **query):
        return group.owner.post(f"{group.at}/roster/file", content=data, params=query)

    def names(file):
        lines = ok(group.owner.post(f"{group.at}/roster/check", {"text": file["text"]}))["lines"]
        return [line["name"] for line in lines if line["wanted"]]

    book = openpyxl.Workbook()
    first, second = book.create_sheet("4B"), book.create_sheet("4C")
    for row in (["CEIP Sol"], [], ["Nº", "Apellidos", "Nombre"], [1, "Muñoz", "Íker", date(2020, 3, 1)]):
        first.append(row)
    second.append(["Gil, Eva"])
    book.save(saved := io.BytesIO())
    file = ok(upload(saved.getvalue()))
    assert (names(file), file["sheets"]) == (["Íker Muñoz"], ["4B", "4C"])
    assert file["text"].endswith("1\tMuñoz\tÍker\t2020-03-01\n")
    assert names(ok(upload(saved.getvalue(), sheet=2))) == ["Eva Gil"]
    assert names(ok(upload("Apellidos;Nombre\r\nMuñoz;Íker\r\n".encode("cp1252")))) == ["Íker Muñoz"]
    assert refusal(upload(saved.getvalue()[:500])) == refusal(upload(b"{\\rtf1 Ana}")) == (422, "not_text")
    assert len(ok(upload(b"a" * MAX_ROSTER_CHARACTERS))["text"]) == MAX_ROSTER_CHARACTERS
    assert refusal(upload(b"a" * (MAX_ROSTER_CHARACTERS + 1))) == (413, "too_large")


def test_homework_is_to_do_until_it_is_finished_or_closes_and_again_with_another_try(api):
    group = Class(api)
    challenge, ana = group.challenge(), group.pupil("Ana")
    at = f"/challenges/{challenge['id']}"

    def homework():
        (column,) = ok(ana.get(f"{group.at}/grid"))["items"]
        return column["to_do"], column["closes_at"]

    def play_through():
        session = begin_try(ana, challenge)
        ana.act(session, "give_up")
        assert homework() == (True, None)
        ana.act(session, "next")
        ana.act(session, "give_up")
        assert homework() == (False, None)
        ok(group.owner.post(f"{at}/tries/{session['id']}/another"))

    for _ in range(2):
        assert homework() == (True, None)
        play_through()
    ok(group.owner.patch(at, {"closes_at": "2031-01-01T09:00:00Z"}))
    assert homework() == (True, "2031-01-01T09:00:00Z")
    ok(group.owner.patch(at, {"closed": True}))
    assert homework() == (False, None)


def test_a_code_is_the_same_member_on_any_computer_and_the_grid_adds_it_up(api):
    group = Class(api)
    challenge, ana = group.challenge(), group.pupil("Ana")
    solve(ana, begin_try(ana, challenge), "cat")
    assert group.grid() == {"Ben": [None], "Ana": [("begun", 1, 1, 2)], "Cruz": [None]}
    elsewhere = Pupil(api, group.roster["Ana"]["code"].lower().replace("-", " ").replace("5", "s"))
    assert elsewhere.id == ana.id
    session = begin_try(elsewhere, challenge)
    elsewhere.act(session, "next")
    elsewhere.act(session, "give_up")

    race, ben = group.open("hangman", settings=RACE | {"words": "DOG\nemu"}, seated=False), group.pupil("Ben")
    ana.join(race, name="Someone else")
    seats = ok(ben.post(f"/sessions/{race['id']}/seats"))["seats"]
    assert [seat["name"] for seat in seats] == ["Ana", "Ben"]
    assert ok(ana.get("/me"))["name"] == "Ana"
    ok(group.owner.post(f"/sessions/{race['id']}/start"))
    solve(ben, race, "xdog")
    ana.act(race, "give_up")
    ok(group.owner.post(f"/sessions/{race['id']}/end"))

    anas = [("finished", 0, 1, 1), ("finished", 1, 2, 2)]
    assert group.grid() == {"Ben": [("finished", 1, 1, 1), None], "Ana": anas, "Cruz": [None, None]}
    assert group.grid(ana) == {"Ana": anas}
    assert [list(each["marks"]) for each in ok(ana.get(f"{group.at}/grid"))["items"]] == [
        [group.roster["Ana"]["member_id"]]
    ] * 2
    (hardest,) = ok(group.owner.get(f"/hangman/classes/{group.id}/hardest"))["items"]
    assert (hardest.pop("word").lower(), hardest) == (
        "dog",
        {"played": 3, "solved": 1, "average_misses": 4.33},
    )

    ok(group.owner.patch(f"{group.path}/members/{ben.id}", {"name": "=Ben"}))
    assert ok(ben.get("/me"))["name"] == "=Ben"
    sheet = group.owner.get(f"{group.at}/grid.csv", language="es").content.decode("utf-8-sig")
    heading, *rows = csv.reader(io.StringIO(sheet), delimiter=";")
    assert heading[:4] == ["nombre", "aciertos", "jugadas", "Reto (2030-01-16): aciertos"]
    assert rows == [
        ["'=Ben", "1", "1", "", "", "1", "1"],
        ["Ana", "1", "3", "1", "2", "0", "1"],
        ["Cruz", "0", "0", "", "", "", ""],
    ]
    ok(group.owner.patch(f"/challenges/{challenge['id']}/tries/{session['id']}", {"struck": True}))
    assert group.grid()["Ana"][1] == ("struck", 0, 0, 2)
    assert api.differences() == []


def test_a_pupil_hides_the_browsers_account_and_never_harms_it(room):
    group, computer = Class(room), browser(room)
    ok(computer.post("/players", {"name": "Owner"}))

    def who():
        return ok(computer.get("/room"))["player"]["name"]

    reply = computer.post("/classes/sign-in", {"code": group.roster["Ana"]["code"]})
    assert not re.search("max-age|expires|tapete_token", reply.headers["set-cookie"], re.IGNORECASE)
    assert who() == "Ana"
    assert refusal(computer.post("/logout")) == refusal(computer.delete("/me")) == CLASS_ONLY
    bens = ok(computer.post("/classes/sign-in", {"code": group.roster["Ben"]["code"]}))["token"]
    assert who() == "Ben"
    for _ in range(2):
        ok(computer.post("/classes/sign-out"))
    assert who() == "Owner"
    for token in (reply.json()["token"], bens):
        assert Visitor(room.http, token).get("/me").status_code == 401

    ok(computer.post("/classes/sign-in", {"code": group.roster["Ana"]["code"]}))
    room.advance(12 * HOUR + 1)
    assert computer.get("/me").status_code == 401  # Not the owner's, until a page has been told.
    assert who() == ok(computer.get("/me"))["name"] == "Owner"


def test_a_new_code_or_a_removal_ends_the_sign_ins(room):
    group = Class(room)
    ana, ben = group.pupil("Ana"), group.pupil("Ben")
    code = ok(group.owner.post(f"{group.of('Ana')}/code"))["code"]
    ok(group.remove(ben))
    for pupil in (ana, ben):
        assert pupil.get("/me").status_code == 401
        old = {"code": group.roster[pupil.name]["code"]}
        assert refusal(room.post("/classes/sign-in", old)) == (404, "unknown_pupil_code")
    assert Pupil(room, code).id == ana.id
    ok(group.change(ben, role="member"))
    assert group.pupil("Ben").id == ben.id


def test_a_code_opens_only_the_class(room):
    group, other, stranger = Class(room), Class(room), room.player()
    ana = group.pupil("Ana")
    listed = ok(stranger.post("/sessions", {"game": "holdem", "settings": {"bots": 0}, "listed": True}))
    public = ok(stranger.post("/challenges", {"game": "hangman", "settings": {"words": "cat"}}))
    for reply in (
        ana.post("/sessions", {"game": "rps"}),
        ana.get(f"/sessions/{listed['id']}"),
        ana.post(f"/sessions/{listed['id']}/seats"),
        ana.post("/join", {"code": listed["invite_code"]}),
        ana.post(f"/challenges/{public['id']}/sessions"),
        ana.post(f"/challenges/{other.challenge()['id']}/sessions"),
        ana.post(f"{other.path}/members", {"code": other.code}),
        ana.patch("/me", {"name": "Queen"}),
        ana.put("/me/password", {"password": "long enough"}),
        ana.post("/me/tokens"),
        ana.post("/me/move-links"),
        ana.get(f"{group.at}/pupils"),
        ana.get(f"{group.at}/grid.csv"),
    ):
        assert refusal(reply) == CLASS_ONLY, reply.request.url
    assert refusal(ana.get(f"{other.at}/grid")) == (404, "unknown_club")
    assert refusal(stranger.get(f"/players/{ana.id}/stats")) == (404, "unknown_player")
    assert refusal(group.change(ana, role="organiser")) == (409, "roster_pupil")
    assert refusal(group.return_link(ana)) == (409, "roster_pupil")


def test_a_code_for_one_who_joined_by_link_never_opens_their_account(room):
    group = Class(room)
    eva, challenge = group.join("Eva"), group.challenge()
    solve(eva, begin_try(eva, challenge), "cat")
    path = f"{group.at}/pupils/{eva.id}"
    assert refusal(eva.get(f"{group.at}/pupils")) == (403, "not_organiser")
    for reply in (group.owner.get(f"{path}/export"), group.owner.delete(path)):
        assert refusal(reply) == (409, "own_account")
    assert refusal(group.owner.post(f"{group.at}/pupils/{group.owner.id}/code")) == (409, "not_a_pupil")
    pupil = Pupil(room, ok(group.owner.post(f"{path}/code"))["code"])
    assert pupil.id != eva.id
    assert (eva.get("/me").status_code, eva.get(group.path).status_code) == (200, 404)
    solve(pupil, begin_try(pupil, challenge), "dog")
    assert group.grid()["Eva"] == [("finished", 2, 2, 2)]


def test_guessing_is_slowed_and_a_school_still_gets_in(sqlite):
    api = Api(sqlite.fresh(), rate_limits=True)
    group, other = Class(api), Class(api)
    right, wrong = group.roster["Ana"]["code"], "2222-2222"

    def attempt(code, **more):
        return api.post("/classes/sign-in", {"code": code, **more}).status_code

    assert {attempt(wrong) for _ in range(rates.WRONG_CODES.burst - 1)} == {404}
    assert [attempt(code) for code in (right, "typo", right, wrong)] == [200, 422, 200, 404]
    assert attempt(wrong) == attempt(right) == 429
    assert {attempt(right, club=other.id) for _ in range(rates.WRONG_CODES.burst)} == {404}
    assert attempt(other.roster["Ana"]["code"], club=other.id) == 429
    assert attempt(right, club=api.get(f"/challenges/{group.challenge()['id']}").json()["class_id"]) == 200
    api.advance(60)
    assert attempt(right) == 200
    api.close()


def test_one_list_is_set_for_several_classes_or_for_none(api):
    group, foreign = Class(api), Class(api)
    second = ok(group.owner.post("/clubs", {"name": "4C", "kind": "class"}))["id"]
    asked = {"game": "hangman", "settings": {"words": "cat"}, "title": "Pets"}
    refused = group.owner.post("/classes/challenges", asked | {"classes": [group.id, second, foreign.id]})
    assert refusal(refused) == (404, "unknown_club")
    assert ok(group.owner.get("/challenges"))["items"] == []
    made = ok(group.owner.post("/classes/challenges", asked | {"classes": [second, group.id, second]}))
    assert [(each["club_id"], each["title"]) for each in made["items"]] == [
        (second, "Pets"),
        (group.id, "Pets"),
    ]
    assert group.grid()["Ana"] == [None]


def test_a_pupil_is_downloaded_and_erased_and_so_is_a_class(api):
    group = Class(api, ["Benedicta", "Anastasia", "Cruzita"])
    ana, ben, challenge = group.pupil("Anastasia"), group.pupil("Benedicta"), group.challenge()
    for pupil in (ana, ben):
        solve(pupil, begin_try(pupil, challenge), "cat")
    data = ok(group.owner.get(f"{group.of('Anastasia')}/export"))
    assert data == ok(ana.get("/me/export"))
    assert (data["player"]["name"], len(data["rounds"]), len(data["club_results"])) == ("Anastasia", 1, 1)
    assert refusal(group.owner.get(f"{group.of('Cruzita')}/export")) == (404, "unknown_player")

    def names_kept():
        api.call(api.room.erasure.finish)
        tables = ("players", "club_members", "challenge_tries", "seat_names")
        return {name for table in tables for (name,) in api.sql(f"SELECT name FROM {table}")} - {""}

    for name in ("Anastasia", "Cruzita"):
        ok(group.owner.delete(group.of(name)))
        assert api.post("/classes/sign-in", {"code": group.roster[name]["code"]}).status_code == 404
    assert (names_kept(), list(group.grid())) == ({"Teacher", "Benedicta"}, ["Benedicta"])
    ok(group.owner.delete(group.path))
    assert (names_kept(), ben.get("/me").status_code) == ({"Teacher"}, 401)
    assert api.differences() == []


def test_the_clean_up_of_idle_guests_takes_pupils_only_with_an_abandoned_class(make_api):
    api = make_api(keep_guests_days=30)
    in_use, abandoned, on_holiday = Class(api), Class(api), Class(api)
    ok(on_holiday.owner.put("/me/password", {"password": "long enough"}))
    ids = [group.pupil("Ana").id for group in (in_use, abandoned, on_holiday)]
    api.advance(40 * DAY)
    in_use.pupil("Ben")
    api.call(api.room.housekeeping.tidy)
    api.call(api.room.erasure.finish)
    assert list(in_use.grid()) == ["Ben", "Ana", "Cruz"]
    assert (in_use.pupil("Ana").id, on_holiday.pupil("Ana").id) == (ids[0], ids[2])
    assert api.sql(f"SELECT id FROM players WHERE id = '{ids[1]}'") == []


def test_the_class_s_link_asks_for_a_code_and_knows_a_pupil_who_has_typed_it(room):
    ours, unlisted = Class(room), Club(room, ["Teacher"], "class")
    assert not ok(room.get(f"/clubs/invites/{unlisted.code}"))["roster"]
    for visitor, member in ((room, False), (ours.pupil("Ana"), True)):
        door = ok(visitor.get(f"/clubs/invites/{ours.code}"))
        assert (door["roster"], door["member"]) == (True, member)
