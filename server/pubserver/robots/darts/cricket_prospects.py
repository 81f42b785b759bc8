"""Cricket between two sides: the chance of winning after each thing that a dart might do.

A small neural network judges positions. It learnt by playing itself with Expert's scatter, in
tests/benchmarks/darts_cricket_weights.py. Every array has the positions on its first axis.
"""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pubprotocol.dartboard import BEDS, MISS
from pubprotocol.darts.moves import DARTS_IN_A_VISIT
from pubprotocol.darts.views import CRICKET_NUMBERS, MARKS_TO_CLOSE

Numbers = NDArray[np.int64]
Floats = NDArray[np.float32]

# A miss stands for every bed that does nothing.
RESULTS = (MISS, *(bed for bed in BEDS if bed.number in CRICKET_NUMBERS))
_MARKS = np.array(
    [[bed.multiplier * (bed.number == n) for n in CRICKET_NUMBERS] for bed in RESULTS]
)
_LEVELS = np.arange(1, MARKS_TO_CLOSE + 1)
# The lead is given against each of these, since a point or two can decide who must score.
_LEADS = np.array((-200, -125, -75, -50, -25, -12, 0, 1, 12, 25, 50, 75, 125, 200))


class Positions(NamedTuple):
    """As the side that is to throw sees them."""

    # Marks on each of CRICKET_NUMBERS.
    own: Numbers
    theirs: Numbers
    lead: Numbers
    in_hand: Numbers


class Results(NamedTuple):
    """Each of RESULTS in each position, one position after another."""

    after: Positions
    won: NDArray[np.bool_]
    # The other side is now to throw, and `after` is as it sees things.
    turned: NDArray[np.bool_]


def results_of(positions: Positions) -> Results:
    own, theirs, lead, in_hand = (np.repeat(part, len(RESULTS), axis=0) for part in positions)
    made = own + np.tile(_MARKS, (len(positions.lead), 1))
    own = np.minimum(made, MARKS_TO_CLOSE)
    lead = lead + ((made - own) * (theirs < MARKS_TO_CLOSE)) @ CRICKET_NUMBERS
    turned = in_hand == 1
    after = Positions(
        np.where(turned[:, None], theirs, own),
        np.where(turned[:, None], own, theirs),
        np.where(turned, -lead, lead),
        np.where(turned, DARTS_IN_A_VISIT, in_hand - 1),
    )
    return Results(after, (own == MARKS_TO_CLOSE).all(axis=1) & (lead >= 0), turned)


def features(positions: Positions) -> Floats:
    own, theirs = (marks[:, :, None] >= _LEVELS for marks in positions[:2])
    lead = positions.lead[:, None]
    parts = (
        *(own, theirs, own & theirs[:, :, -1:], theirs[:, :, :-1] & own[:, :, -1:]),
        *(lead >= _LEADS, np.clip(lead / 60, -8, 8), positions.in_hand[:, None] == _LEVELS),
    )
    return np.hstack([part.reshape(len(lead), -1) for part in parts], dtype=np.float32)


def layers(weights: Sequence[Floats], positions: Positions) -> list[Floats]:
    """What each layer holds. The last is the log of the odds on the thrower."""
    held = [features(positions)]
    for matrix in weights:
        summed = held[-1] @ matrix[1:] + matrix[0]
        held.append(summed if matrix is weights[-1] else np.maximum(summed, 0))
    return held


def prospects(weights: Sequence[Floats], results: Results) -> NDArray[np.float64]:
    """By position and result: the chance that the side which threw goes on to win."""
    odds = layers(weights, results.after)[-1][:, 0].astype(np.float64)
    chance = 1 / (1 + np.exp(np.where(results.turned, odds, -odds)))
    return np.where(results.won, 1, chance).reshape(-1, len(RESULTS))


@cache
def learnt_weights() -> list[Floats]:
    with (files(__package__) / "cricket_weights.npz").open("rb") as file, np.load(file) as stored:
        return [matrix.astype(np.float32) for matrix in stored.values()]
