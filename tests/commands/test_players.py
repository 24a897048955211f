from random import Random

import pytest

from tests.support.players import ok, refusal


def printed(output, label):
    return output.partition(f"{label}: ")[2].split("\n")[0]


def board(api, league="people"):
    return {row["player"]["id"] for row in ok(api.get("/leaderboards/rps", players=league))["items"]}


def test_the_host_of_a_closed_room_adds_players(make_api, tapete):
    api = make_api(registration="closed")
    url = api.settings.database_url
    password = printed(tapete(url, "add-player", "Inés"), "Password")
    assert ok(api.post("/login", {"name": "INÉS", "password": password}))["name"] == "Inés"

    token = printed(tapete(url, "add-player", "Robot", "--bot"), "Token")
    assert ok(api.request("GET", "/me", {"Authorization": f"Bearer {token}"}))["bot"]

    with pytest.raises(SystemExit, match="belongs to a player"):
        tapete(url, "add-player", "inés")
    with pytest.raises(SystemExit, match="8 to 256"):
        tapete(url, "add-player", "Bo", "--ask", typed="short\n")
    assert len(tapete(url, "players").splitlines()) == 2


def test_a_reset_password_lets_its_owner_in_and_nobody_else(api, tapete):
    ana = api.player("Ana")
    ok(ana.put("/me/password", {"password": "the forgotten one"}))
    output = tapete(api.settings.database_url, "reset-password", "ana", "--ask", typed="battery staple\n")
    assert "battery staple" not in output
    assert refusal(ana.get("/me")) == (401, "unauthenticated")
    assert refusal(api.post("/login", {"name": "Ana", "password": "the forgotten one"})) == (
        401,
        "wrong_password",
    )
    assert ok(api.post("/login", {"name": "Ana", "password": "battery staple"}))["id"] == ana.id


def test_a_hidden_player_stays_off_the_boards_until_shown_again(api, tapete):
    url, rude, other, bot = (
        api.settings.database_url,
        api.player("Ana"),
        api.player("Ana"),
        api.player(bot=True),
    )
    for player in (rude, other, bot):
        player.play_rounds(player.open("rps"), 1, Random(1))

    with pytest.raises(SystemExit, match=f"(?s)2 players.*{rude.id}"):
        tapete(url, "hide", "Ana")
    with pytest.raises(SystemExit, match="no player 'Bo'"):
        tapete(url, "hide", "Bo")
    tapete(url, "hide", f"ana #{ok(rude.get('/me'))['tag']}")
    tapete(url, "hide", bot.id)
    assert (board(api), board(api, "bots")) == ({other.id}, set())
    assert "hidden" in tapete(url, "players", rude.id)

    api.advance(86_400)
    rude.play_rounds(rude.open("rps"), 1, Random(1))
    assert board(api) == {other.id}
    assert ok(api.get("/leaderboards/rps", period="today"))["items"] == []

    for player in (rude, bot):
        tapete(url, "unhide", player.id)
    assert (board(api), board(api, "bots")) == ({rude.id, other.id}, {bot.id})
    assert api.differences() == []
