import pytest

from tapete.client import Client, Refused


def test_two_programs_meet_in_a_club_and_find_their_match_in_its_standings(server, client):
    club = client.make_club("Bots")
    hosted = club.host("rps", opponent="player", rounds=1)
    club.direct("rps", "league")
    with Client(server.url) as other:
        other.register("Rocky", bot=True)
        joined = other.join_club(club.raw["invite_url"], name="Rocky II")
        assert [each.name for each in other.clubs()] == ["Bots"]
        assert joined.competitions()[0].enter().standing.name == "Rocky II"
        (table,) = joined.tables()
        table.sit()
        table.act("throw", choice="paper")
        hosted.refresh()
        hosted.act("throw", choice="rock")
        rows = joined.standings("rps")
        assert [(row.place, row.name, row.rounds_won) for row in rows] == [
            (1, "Rocky II", 1),
            (2, "Rocky", 0),
        ]
        club.remove(rows[0].player_id)
        with pytest.raises(Refused, match="no such club"):
            other.club(club.id)
