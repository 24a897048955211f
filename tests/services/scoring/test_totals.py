import pytest

from tapete.engine.game import Ranking
from tapete.engine.steps import SeatResult
from tapete.services.scoring.totals import Tally


def tally_of(scores):
    tally = Tally()
    for score in scores:
        tally.add(SeatResult(0, "won", score=score))
    return tally


@pytest.mark.parametrize(
    ("wins", "rounds", "bound"), [(81, 263, 0.2553), (15, 148, 0.0624), (0, 20, 0), (1, 29, 0.0061)]
)
def test_a_share_is_ranked_by_wilsons_lower_bound(wins, rounds, bound):
    tally = tally_of([1] * wins + [0] * (rounds - wins))
    assert tally.lower_bound(Ranking("rate", "share", 20)) == pytest.approx(bound, abs=5e-5)


def test_a_mean_is_ranked_about_two_standard_errors_below_itself():
    ranking = Ranking("rate", "mean", 20, spread=2, scale=100)
    tally = tally_of([3, -1] * 5000)
    assert tally.rate(ranking) == 100
    assert tally.lower_bound(ranking) == pytest.approx(100 - 196 * 2 / 100, abs=0.01)


def test_a_short_run_with_no_spread_is_not_taken_for_certainty():
    assert tally_of([1, 1]).lower_bound(Ranking("rate", "mean", 20)) < 0


def test_a_low_variance_buys_no_rank():
    ranking = Ranking("rate", "mean", 20, spread=2)
    steady, wild = tally_of([0] * 200), tally_of([50, -50] * 100)
    assert steady.lower_bound(ranking) == wild.lower_bound(ranking)


def test_rounds_with_no_trial_have_no_rate():
    tally = Tally()
    tally.add(SeatResult(0, "won", trials=0))
    ranking = Ranking("rate", "share", 20)
    assert (tally.rate(ranking), tally.lower_bound(ranking)) == (None, 0)
