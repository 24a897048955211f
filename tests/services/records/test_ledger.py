from tests.support.players import ok


def test_a_ledger_counts_every_rebuy_of_a_run(api):
    player = api.player()
    session = player.open("blackjack")
    columns = "session_id, seat, player_id, kind, chips, made_at"
    for chips in (100, 200, 200):
        values = f"'{session['id']}', 0, '{player.id}', 'rebuy', {chips}, 0"
        api.sql(f"INSERT INTO transfers ({columns}) VALUES ({values})")
    player.leave(session)
    (line,) = ok(player.get(f"/sessions/{session['id']}/ledger"))["lines"]
    assert (line["bought_in"], line["rebuys"], line["cashed_out"], line["net"]) == (1500, 3, 1000, -500)
