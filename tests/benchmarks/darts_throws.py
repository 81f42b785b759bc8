"""What simulated people average at T20: python -m tests.benchmarks.darts_throws [DARTS]"""

import sys
from math import exp, floor, radians, tan
from random import Random
from statistics import mean

from pubclient.screens.darts import flick
from pubclient.screens.darts.meter import SECONDS_A_UNIT, Meter
from pubclient.shell.canvas import Pointer
from pubprotocol.dartboard import Bed, bed_at
from pubprotocol.darts.moves import RELEASE_RANGE, Throw
from pubprotocol.players import Player
from pubserver.games.darts import flight

TARGETS = {"beginner": 70, "intermediate": 50, "expert": 35}
TOLERANCE = 3


def by_meter(random, error=0.04):
    """Each press is off by a Gaussian of so many seconds."""
    meter, now = Meter(0.0), 0.0
    for _ in range(2):
        now += RELEASE_RANGE * SECONDS_A_UNIT + random.gauss(0, error)
        meter = meter.pressed(now)
    return meter


def by_flick(random, degrees=3.0, pace=0.10, jitter=0.008, rows=12):
    """A straight, even flick, reported as a terminal does: by whole cells, a little late."""
    lean = 2 * tan(radians(random.gauss(0, degrees)))
    speed = flick.PERFECT_ROWS_A_SECOND * exp(random.gauss(0, pace))
    x, y = 20 + random.random(), 18 + random.random()
    trail = [Pointer("down", floor(x), floor(y), 0.0)]
    for step in range(1, 4 * rows + 1):
        risen = step / 4
        cell = floor(x + lean * risen), floor(y - risen)
        if cell != trail[-1][1:3]:
            stamp = max(trail[-1].time, risen / speed + abs(random.gauss(0, jitter)))
            trail.append(Pointer("drag", *cell, stamp))
    return flick.release_of([*trail, trail[-1]._replace(kind="up")])


def steady(random):
    return None


def average(release, skill, darts):
    """For three darts, with bounce-outs."""
    random, player = Random(skill), Player(False, skill)
    throws = (Throw(aim=Bed(3, 20), release=release(random)) for _ in range(darts))
    points = (flight.landing(throw, player, 0, random) for throw in throws)
    return 3 * mean(0 if flight.bounces(point, random) else bed_at(point).score for point in points)


def main(darts=30_000):
    averages = {
        style: {skill: average(style, skill, darts) for skill in TARGETS}
        for style in (by_meter, by_flick, steady)
    }
    for style, row in averages.items():
        print(f"{style.__name__:9}", *(f"{skill} {points:.1f}" for skill, points in row.items()))
    meter, flicked = averages[by_meter], averages[by_flick]
    return all(
        abs(meter[skill] - target) <= TOLERANCE and flicked[skill] >= meter[skill]
        for skill, target in TARGETS.items()
    )


if __name__ == "__main__":
    sys.exit(not main(*map(int, sys.argv[1:])))
