"""Throws as points of the complex plane: rock, paper and scissors are the three cube roots of 1.

A belief about a throw is then one number, the mean of the corners, and 0 is no idea. Turning it by a
third gives what beats it, so one complex weight can say "trust this", "go one better" or "anything but".
"""

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.complex64]

CORNERS: Points = np.exp(2j * np.pi * np.arange(3) / 3).astype(np.complex64)

_TOWARD = CORNERS.conj()[:, None]
_TIE = 1e-3


def favourite(points: Points) -> Points:
    """The nearest corner to each point. Corners that tie are added up."""
    leans = (_TOWARD * points).real
    nearest: Points = CORNERS @ (leans >= leans.max(axis=0) - _TIE)
    return nearest


def belief(odds: complex) -> complex:
    """Softmax: from log-odds, as a lean toward each corner, to the mean throw."""
    leans = (_TOWARD[:, 0] * odds).real
    chances = np.exp(leans - leans.max())
    return complex(CORNERS @ chances / chances.sum())
