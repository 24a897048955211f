"""Blends the hunches into one forecast of the player's next throw, and learns from each throw made.

Four judges each weigh the hunches. One is a logistic regression, good when many weak hunches add up.
Three back whichever hunches have the best record, over the long run, lately and just now, and so are quick
to spot one strong habit. The forecast is a blend of the four, also learned.
"""

import numpy as np

from tapete.games.rps.adaptive.hunches import FIRST_WEIGHTS, hunches_from
from tapete.games.rps.adaptive.points import CORNERS, belief

# These constants and those of `hunches` were tuned together: see tests/benchmarks/rps_adaptive.py.
_RATE = 0.016  # Of the regression, which scales it for each hunch as AdaGrad does.
_RATE_DAMPING = 12
_EFFORT_KEPT = 0.998
_WEIGHT_FADE = 0.0004

_RECORD_KEPT = 1 - np.array([[0.0022], [0.046], [0.23]], np.float32)
_RECORD_SHARPNESS = np.array([[0.32], [1.0], [0.8]], np.float32)
_RECORD_DOUBT = 0.73

_FIRST_BLEND = np.array([0.36, 0.49, 0.13, 0.3], np.float32)
_BLEND_RATE = 0.027
_BLEND_FADE = 0.018

_FIRST_WEIGHTS = FIRST_WEIGHTS.astype(np.float32)
_HUNCHES, _RECORDS, _JUDGES = len(FIRST_WEIGHTS), len(_RECORD_KEPT), len(_FIRST_BLEND)

# Stored as it lies in memory. A change to this or to the hunches needs a new version in `memory`.
_LAYOUT = np.dtype(
    [
        ("hunches", "<c8", _HUNCHES),
        ("weights", "<c8", _HUNCHES),
        ("hits", "<c8", (_RECORDS, _HUNCHES)),  # The sum of throws made, each turned back by the hunch.
        ("verdicts", "<c8", _JUDGES),
        ("blend", "<c8", _JUDGES),
        ("effort", "<f4", _HUNCHES),  # The sum of squared gradients.
        ("tries", "<f4", (_RECORDS, _HUNCHES)),
    ]
)


def advance(weights: bytes, rounds: bytes) -> tuple[bytes, complex]:
    """Learn from the newest of the rounds. Gives the new weights and the next forecast."""
    judges = _Judges(weights)
    judges.learn(CORNERS[rounds[-1] // 3])
    forecast = judges.forecast(rounds)
    return bytes(judges.stored), forecast


class _Judges:
    """Each array is a window on `stored`, so nothing is parsed or written out."""

    def __init__(self, weights: bytes) -> None:
        self.stored = bytearray(weights or _LAYOUT.itemsize)
        fields = np.ndarray((), _LAYOUT, self.stored)
        self.hunches, self.weights, self.effort = fields["hunches"], fields["weights"], fields["effort"]
        self.hits, self.tries = fields["hits"], fields["tries"]
        self.verdicts, self.blend = fields["verdicts"], fields["blend"]
        if not weights:
            self.weights[:] = _FIRST_WEIGHTS
            self.blend[:] = _FIRST_BLEND

    def learn(self, thrown: np.complex64) -> None:
        miss = thrown - self.blend @ self.verdicts
        self.blend += _BLEND_RATE * miss * self.verdicts.conj() + _BLEND_FADE * (_FIRST_BLEND - self.blend)

        turned_back = self.hunches.conj()
        gradient = (thrown - self.verdicts[0]) * turned_back
        self.effort[:] = _EFFORT_KEPT * self.effort + np.abs(gradient) ** 2
        rates = _RATE / np.sqrt(self.effort + _RATE_DAMPING)
        self.weights += rates * gradient + _WEIGHT_FADE * (_FIRST_WEIGHTS - self.weights)

        self.hits[:] = _RECORD_KEPT * self.hits + thrown * turned_back
        self.tries[:] = _RECORD_KEPT * self.tries + np.abs(turned_back) ** 2

    def forecast(self, rounds: bytes) -> complex:
        self.hunches[:] = hunches_from(rounds)
        self.verdicts[0] = belief(self.weights @ self.hunches)

        # Each hunch is a regression of its own, and they are averaged by the evidence for them.
        tries = self.tries + _RECORD_DOUBT
        evidence = _RECORD_SHARPNESS * np.abs(self.hits) ** 2 / tries
        trust = np.exp(np.maximum(evidence - evidence.max(axis=1, keepdims=True), -30))
        self.verdicts[1:] = (trust / tries * self.hits) @ self.hunches / trust.sum(axis=1)
        return complex(self.blend @ self.verdicts)
