"""Robots that play to an average: python -m tests.benchmarks.darts_averages [fit]

Alone, it plays 500 legs of 501 at each of a range of averages. `fit` prints the table that
games/darts/flight.py holds.
"""

import sys
from functools import cache
from random import Random

from pubprotocol.dartboard import MISS, Point, bed_at
from pubprotocol.darts.moves import DARTS_IN_A_VISIT
from pubprotocol.darts.options import DartsOptions
from pubprotocol.players import Player
from pubserver.games.darts import flight
from pubserver.games.darts.variant import Tally
from pubserver.games.darts.x01 import X01
from pubserver.games.match import Match
from pubserver.games.registry import GAMES
from pubserver.robots.darts.robot import ROBOT, Arm, by_the_chart
from pubserver.robots.registry import seat_view

ALONE = DartsOptions.read({"variant": "501", "players": 1})
FITTED = (19, 24, 30, 37, 45, 55, 66, 78, 90, 101, 111)
AVERAGES = (20, 25, 35, 45, 55, 65, 75, 85, 95, 105, 110)


def average_of(style, legs):
    """Through the real rules and the real robot."""
    random, darts = Random(style), 0

    def chance(game, state, drawn):
        return game.draw(state, random)

    for _ in range(legs):
        robots = [Player(True, "intermediate", style)]
        match = Match.start(GAMES["darts"], ALONE, robots, chance).match
        while not match.over:
            aim = ROBOT.choose(seat_view(match, 0), "intermediate", random)
            match = match.play(0, aim, chance).match
        darts += match.state.position.totals[0].x01_darts
    return 3 * 501 * legs / darts


def average_with(wanted, scatter, least_darts=100_000):
    """The same throws without the bookkeeping, which is far quicker."""
    random, darts, legs = Random(wanted), 0, 0

    @cache
    def aim(left, in_hand):
        hint = X01(ALONE).hint(Tally((left,), (True,)), 0, in_hand)
        return by_the_chart(hint.beds[0], hint.finishes, Arm(round(scatter), expert=False))

    while darts < least_darts:
        left, legs, before = 501, legs + 1, darts
        while left:
            began = left
            for in_hand in range(DARTS_IN_A_VISIT, 0, -1):
                spread = scatter * flight.form(str(wanted), 501 - left, darts - before)
                at = Point(*(random.gauss(axis, spread) for axis in aim(left, in_hand)))
                bed = MISS if flight.bounces(at, random) else bed_at(at)
                left, darts = left - bed.score, darts + 1
                if left < 2:
                    if left or not bed.is_double:
                        left, darts = began, darts + in_hand - 1
                    break
    return 3 * 501 * legs / darts


def scatter_for(wanted):
    scatter = flight.robot_scatter("intermediate", str(wanted))
    for _ in range(3):
        scatter *= (average_with(wanted, scatter) / wanted) ** 2
    return round(scatter, 2)


def main(*arguments):
    if arguments == ("fit",):
        print(tuple((wanted, scatter_for(wanted)) for wanted in FITTED))
        return True
    errors = []
    for wanted in map(int, arguments or AVERAGES):
        errors.append(average_of(str(wanted), 500) - wanted)
        print(f"COMP:{wanted} averages {wanted + errors[-1]:.1f}", flush=True)
    return max(map(abs, errors)) <= 2


if __name__ == "__main__":
    sys.exit(not main(*sys.argv[1:]))
