"""The chance of each bed, from each aim worth considering, for a given scatter."""

from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from pubprotocol.dartboard import (
    BEDS,
    MISS,
    NUMBERS,
    RING_WIRES,
    WEDGE_DEGREES,
    Bed,
    Point,
    bed_at,
)

Floats = NDArray[np.float64]

OUTCOMES = (*BEDS, MISS)
# Close together near the rings. Those off the board are for a double that must not go inside.
_RADII = (
    0,
    5,
    11,
    20,
    40,
    60,
    80,
    94,
    100,
    103,
    106,
    115,
    127,
    135,
    143,
    152,
    161,
    164,
    166,
    168,
    172,
    180,
)
_TWISTS = (0, -3, 3, -6, 6)
AIMS = tuple(
    Point.polar(radius, wedge * WEDGE_DEGREES + twist).rounded()
    for wedge in range(len(NUMBERS))
    for radius in _RADII
    for twist in _TWISTS
)
_AIMED_NUMBERS = np.array([bed_at(aim).number for aim in AIMS])
_RING_SAMPLES, _WEDGE_SAMPLES = 16, 12


@lru_cache(maxsize=16)
def chances(scatter: float) -> Floats:
    """A row for each of AIMS and a column for each of OUTCOMES."""
    wedges = len(NUMBERS)
    at_the_top = _patch_chances(np.array(AIMS[: len(AIMS) // wedges]), scatter)
    # The board's shape repeats, so every other wedge's aims are the top one's turned round.
    patches = np.concatenate([np.roll(at_the_top, turn, axis=2) for turn in range(wedges)])
    table = np.zeros((len(AIMS), len(OUTCOMES)))
    for ring, (inner, outer) in enumerate(pairwise((0, *RING_WIRES))):
        for wedge in range(wedges):
            bed = bed_at(Point.polar((inner + outer) / 2, wedge * WEDGE_DEGREES))
            table[:, OUTCOMES.index(bed)] += patches[:, ring, wedge]
    table[:, -1] = np.maximum(0, 1 - table.sum(axis=1))
    return table


def best_aim(scatter: float, worth: Callable[[Bed], float], number: int | None = None) -> Point:
    """The aim that is worth most on average, within the beds of a number if one is given."""
    expected = chances(scatter) @ np.array([worth(bed) for bed in OUTCOMES])
    if number is not None:
        expected[number != _AIMED_NUMBERS] = -np.inf
    return AIMS[int(expected.argmax())]


def _patch_chances(aims: Floats, scatter: float) -> Floats:
    """By aim, ring and wedge: the Gaussian integrated over that patch of the board."""
    radii, ring_weights = _quadrature(np.array((0, *RING_WIRES)), _RING_SAMPLES)
    spokes = np.radians((np.arange(len(NUMBERS) + 1) - 0.5) * WEDGE_DEGREES)
    bearings, wedge_weights = _quadrature(spokes, _WEDGE_SAMPLES)
    xs = np.multiply.outer(radii, np.sin(bearings))
    ys = np.multiply.outer(radii, np.cos(bearings))
    areas = np.multiply.outer(radii * ring_weights, wedge_weights) / (2 * np.pi * scatter**2)
    densities = (np.exp(((xs - x) ** 2 + (ys - y) ** 2) / (-2 * scatter**2)) for x, y in aims)
    return np.array([(density * areas).sum(axis=(1, 3)) for density in densities])


def _quadrature(edges: Floats, samples: int) -> tuple[Floats, Floats]:
    """Gauss-Legendre points and weights, a row for each interval between edges."""
    points, weights = np.polynomial.legendre.leggauss(samples)
    halves = np.diff(edges)[:, None] / 2
    return edges[:-1, None] + halves * (points + 1), halves * weights
