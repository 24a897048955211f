from tests.support.tables import SIXTEEN_AGAINST_TEN, blackjack_hand


def test_each_kind_of_difference_is_reported(api):
    ana = api.player()
    session = ana.act(blackjack_hand(api, ana, SIXTEEN_AGAINST_TEN), "stand")
    assert api.differences() == []
    for damage, expected in (
        ("UPDATE transfers SET chips = 999", f"game session {session['id']}: it holds 990 chips"),
        (
            "UPDATE standings SET wins = 1 WHERE ladder = 'all/blackjack/default'",
            "leaderboard all/blackjack/default",
        ),
        ("DELETE FROM statistics WHERE period = 'all'", "blackjack statistics for all"),
        ("DELETE FROM results", "a row with no results behind it"),
    ):
        assert expected not in str(api.differences())
        api.sql(damage)
        assert expected in str(api.differences())
