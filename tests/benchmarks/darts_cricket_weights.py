"""Learn Expert's judgement of Cricket: python -m tests.benchmarks.darts_cricket_weights [STEPS]

Many games are played at once. At each dart the network is moved towards the best that any aim
would then be worth by its own judgement. It never meets another robot.
"""

import sys
from itertools import pairwise
from pathlib import Path

from pubserver.robots.darts import cricket_prospects  # isort: skip (it limits numpy's threads)

import numpy as np

from pubprotocol.darts.views import CRICKET_NUMBERS
from pubserver.games.darts.flight import ROBOT_SCATTER
from pubserver.robots.darts.cricket_prospects import (
    RESULTS,
    Positions,
    features,
    layers,
    prospects,
    results_of,
)
from pubserver.robots.darts.odds import OUTCOMES, chances

GAMES_AT_ONCE, HIDDEN = 256, (64, 32)
# So that it also learns the positions which people get into.
WHIMS, LONGEST_GAME = 0.15, 150


def useful_aims():
    """By aim, the chance of each of RESULTS: for each number, aims for one, two and three marks."""
    table = chances(ROBOT_SCATTER["expert"])[:, [OUTCOMES.index(bed) for bed in RESULTS]]
    table[:, 0] = 1 - table[:, 1:].sum(axis=1)
    wants = [
        [min(bed.multiplier, most) * (bed.number == number) for bed in RESULTS]
        for number in CRICKET_NUMBERS
        for most in (1, 2, 3)
    ]
    return table[(table @ np.transpose(wants)).argmax(axis=0)]


def gradients(weights, positions, wanted):
    held = layers(weights, positions)
    error = (1 / (1 + np.exp(-held[-1])) - wanted[:, None].astype(np.float32)) / len(wanted)
    found = []
    for matrix, below in zip(weights[::-1], held[-2::-1], strict=True):
        found.insert(0, np.vstack([error.sum(axis=0), below.T @ error]))
        error = error @ matrix[1:].T * (below > 0)
    return found


def learn(steps):
    random, aims, every = np.random.default_rng(0), useful_aims(), np.arange(GAMES_AT_ONCE)
    nothing = np.zeros((GAMES_AT_ONCE, len(CRICKET_NUMBERS)), dtype=np.int8)
    fresh = Positions(nothing, nothing, 0 * every, 0 * every + 3)
    sizes = (features(fresh).shape[1], *HIDDEN, 1)
    weights = [
        random.normal(0, below**-0.5, (below + 1, above)).astype(np.float32)
        for below, above in pairwise(sizes)
    ]
    # Adam's running means of the gradients, and of their squares.
    means, squares = ([0 * matrix for matrix in weights] for _ in range(2))
    positions, ages = fresh, random.integers(LONGEST_GAME, size=GAMES_AT_ONCE)
    for step in range(steps):
        results = results_of(positions)
        worth = prospects(weights, results) @ aims.T
        rate = 3e-3 * (1.01 - step / steps) * min(1, (step + 1) / 100)
        for at, gradient in enumerate(gradients(weights, positions, worth.max(axis=1))):
            means[at] += 0.1 * (gradient - means[at])
            squares[at] += 0.01 * (gradient**2 - squares[at])
            weights[at] -= rate * means[at] / (np.sqrt(squares[at]) + 1e-8)
        on_a_whim = random.random(GAMES_AT_ONCE) < WHIMS
        aim = np.where(on_a_whim, random.integers(len(aims), size=len(every)), worth.argmax(axis=1))
        landed = (aims[aim].cumsum(axis=1)[:, :-1] < random.random((len(every), 1))).sum(axis=1)
        picked = every * len(RESULTS) + landed
        ages = np.where(results.won[picked] | (ages > LONGEST_GAME), 0, ages + 1)
        positions = Positions(*(part[picked] for part in results.after))
        for part, start in zip(positions, fresh, strict=True):
            part[ages == 0] = start[ages == 0]
    return weights


if __name__ == "__main__":
    learnt = learn(int(sys.argv[1]) if sys.argv[1:] else 20_000)
    path = Path(cricket_prospects.__file__).with_name("cricket_weights.npz")
    np.savez_compressed(path, *(matrix.astype(np.float16) for matrix in learnt))
