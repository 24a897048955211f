import numpy as np
import pytest

from tapete.games.holdem.bots.holdings import runs_won


@pytest.mark.parametrize(("runs", "kinds"), [(49, 91), (48, 201), (1, 2)])
def test_runs_won_are_those_of_comparing_each_pair_on_each_run(runs, kinds):
    ours, theirs = np.random.default_rng(1).integers(0, 40, (2, runs, kinds), np.int16)
    assert (runs_won(ours, theirs) == (ours[:, :, None] > theirs[:, None, :]).sum(axis=0)).all()
