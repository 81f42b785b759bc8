"""Where a simulated dart lands."""

from bisect import bisect
from math import exp2, hypot
from random import Random

from pubprotocol.dartboard import Point, distance_to_wire
from pubprotocol.darts.moves import DARTS_IN_A_VISIT, PERFECT, Throw, point_of
from pubprotocol.players import Player, Skill

# Millimetres on each axis.
ROBOT_SCATTER: dict[Skill, float] = {"beginner": 40, "intermediate": 20, "expert": 7.5}
STEADY_SCATTER: dict[Skill, float] = {"beginner": 14, "intermediate": 20, "expert": 30}
# Millimetres for each unit by which vx or vy is off. The meter sweeps a unit in 40 ms.
SEVERITY: dict[Skill, float] = {"beginner": 13.5, "intermediate": 21, "expert": 44}

# Three-dart averages at 501, and the scatter that gives each to a robot that follows the chart.
# `python -m tests.benchmarks.darts_averages fit` measures them.
_AVERAGES = (
    *((19, 31.08), (24, 26.22), (30, 22.52), (37, 18.92), (45, 15.82), (55, 13.04)),
    *((66, 10.8), (78, 8.79), (90, 7.09), (101, 5.7), (111, 4.85)),
)
_POINTS_THAT_HALVE_SCATTER = 200

_WIRE_REACH = 0.25
_BOUNCE_CHANCE = 0.2


def drift(throw: Throw, player: Player) -> Point:
    """How far the release moves the dart from its aim."""
    vx, vy = throw.release or PERFECT
    severity = SEVERITY[player.skill]
    return Point((vx - PERFECT.vx) * severity, (vy - PERFECT.vy) * severity)


def robot_scatter(skill: Skill, style: str) -> float:
    if not style.isdecimal():
        return ROBOT_SCATTER[skill]
    above = bisect(_AVERAGES, (int(style),))
    (low, wide), (high, narrow) = _AVERAGES[above - 1 : above + 1]
    return wide + (narrow - wide) * (int(style) - low) / (high - low)


def form(style: str, points: int, darts: int) -> float:
    """In x01 a robot tightens up when it is below its average, and eases off when above."""
    if not style.isdecimal():
        return 1.0
    behind = int(style) * darts / DARTS_IN_A_VISIT - points
    return exp2(-max(-1.0, min(behind / _POINTS_THAT_HALVE_SCATTER, 1.0)))


def scatter(throw: Throw, player: Player, wobble: float) -> float:
    if player.robot:
        return robot_scatter(player.skill, player.style)
    return wobble if throw.release else hypot(STEADY_SCATTER[player.skill], wobble)


def landing(
    throw: Throw, player: Player, wobble: float, generator: Random, in_form: float = 1.0
) -> Point:
    aim, spread = point_of(throw.aim), scatter(throw, player, wobble) * in_form
    point = aim.moved(*drift(throw, player))
    point = point.moved(generator.gauss(0, spread), generator.gauss(0, spread))
    return aim if point == aim else point.rounded(2)


def bounces(point: Point, generator: Random) -> bool:
    return distance_to_wire(point) <= _WIRE_REACH and generator.random() < _BOUNCE_CHANCE
