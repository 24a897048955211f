import pytest

from tapete.services.groups.challenges import entrants
from tests.support.players import ok, refusal

WORDS = ["uno", "dos", "tres", "cuatro", "cinco"]


def solve(player, session, words):
    for word in words:
        if session["legal_actions"][0]["type"] == "next":
            session = player.act(session, "next")
        for letter in "z" * (word == "dos") + "".join(dict.fromkeys(word)):
            session = player.act(session, "guess_letter", letter=letter.upper())
    return session


@pytest.fixture
def challenge(api):
    maker = api.player()
    made = ok(maker.post("/challenges", {"game": "hangman", "settings": {"words": "\n".join(WORDS)}}))
    return maker, f"/challenges/{made['id']}"


def test_rounds_read_in_slices_and_at_several_times_each_count_once(api, challenge, monkeypatch):
    monkeypatch.setattr(entrants, "ROUNDS_AT_A_TIME", 2)
    (maker, at), ana = challenge, api.player("Ana")
    session = solve(ana, ok(ana.post(f"{at}/sessions")), WORDS[:2])
    ok(api.player("Ben").post(f"{at}/sessions"))
    ok(maker.get(f"/hangman{at}/results"))
    solve(ana, session, WORDS[2:])

    first, second = ok(maker.get(f"/hangman{at}/results"))["entrants"]
    assert [attempt["misses"] for attempt in first["attempts"]] == [0, 1, 0, 0, 0]
    assert (first["finished"], second["finished"], second["attempts"]) == (True, False, [])
    rounds = [entrant["rounds"] for entrant in ok(maker.get(f"{at}/results"))["entrants"]]
    assert [[played["round"] for played in each] for each in rounds] == [[1, 2, 3, 4, 5], []]


def test_a_poll_gets_304_until_someone_enters_ends_a_round_is_corrected_or_is_deleted(api, challenge):
    (maker, at), ana = challenge, api.player("Ana")
    tags = dict.fromkeys([f"{at}/results", f"/hangman{at}/results"], "")

    def poll():
        replies = {path: maker.request("GET", path, {"If-None-Match": tag}) for path, tag in tags.items()}
        tags.update({path: reply.headers["etag"] for path, reply in replies.items()})
        return {reply.status_code for reply in replies.values()}

    assert (poll(), poll()) == ({200}, {304})
    session = ok(ana.post(f"{at}/sessions"))
    assert (poll(), poll()) == ({200}, {304})
    solve(ana, session, WORDS[:1])
    assert (poll(), poll()) == ({200}, {304})
    ok(maker.patch(f"{at}/tries/{session['id']}", {"name": "Anabel"}))
    assert (poll(), poll()) == ({200}, {304})
    for path, tag in tags.items():
        assert refusal(ana.request("GET", path, {"If-None-Match": tag})) == (404, "unknown_challenge")
    ok(ana.delete("/me"))
    assert (poll(), poll()) == ({200}, {304})
