from random import Random
from typing import NamedTuple

import numpy as np

from pubprotocol.dartboard import MISS, Bed, Point, read_bed
from pubprotocol.darts.moves import DARTS_IN_A_VISIT, First
from pubprotocol.darts.options import DartsOptions
from pubprotocol.darts.outs import finishing_bed
from pubprotocol.darts.views import DartsPrivate, DartsPublic
from pubprotocol.players import Skill
from pubserver.games.darts.clock import LAST_POINT, slides
from pubserver.games.darts.flight import robot_scatter
from pubserver.games.darts.rounds import ROUND_GAMES
from pubserver.robots.darts import cricket
from pubserver.robots.darts.cricket_prospects import (
    RESULTS,
    Positions,
    learnt_weights,
    prospects,
    results_of,
)
from pubserver.robots.darts.odds import best_aim
from pubserver.robots.darts.x01 import plan_for
from pubserver.robots.robot import Robot, SeatView

DartsView = SeatView[DartsOptions, DartsPublic, DartsPrivate]

_TREBLE_TWENTY = Bed(3, 20)
_SURE = 0.005


class Arm(NamedTuple):
    scatter: float
    expert: bool


class DartsRobot(Robot[DartsOptions, DartsPublic, DartsPrivate]):
    def choose(self, view: DartsView, skill: Skill, generator: Random) -> str:
        style = view.private["style"]
        if style.isdecimal():
            # To the millimetre, so that few tables of odds are worked out.
            arm = Arm(round(robot_scatter(skill, style)), expert=False)
        elif skill == "beginner":
            return self.quick_move(view)
        else:
            arm = Arm(robot_scatter(skill, style), skill == "expert")
        if view.public["phase"] != "play":
            return self.quick_move(view)
        match view.options.variant:
            case "x01":
                return str(_in_x01(view, arm))
            case "cricket":
                return str(_in_cricket(view, arm))
            case "practice":
                return str(_heaviest(arm))
            case "killer":
                return str(_in_killer(view, arm))
            case "shanghai" | "halveit" | "bobs27":
                return str(_in_a_round(view, arm))
        return str(_at_the_point(view, arm))

    def quick_move(self, view: DartsView) -> str:
        if view.public["phase"] == "who_won":
            # Only those at the board can tell.
            return str(First(seat=view.seat))
        return str(_obvious(view).middle if view.public["phase"] == "play" else Point(0, 0))


def _obvious(view: DartsView) -> Bed:
    """With no thought for what a miss would leave."""
    public, side = view.public, view.options.side_of(view.seat)
    if view.options.variant != "x01" or not public["opened"][side]:
        return _suggested(view)
    score, double_out = public["scores"][side], view.options.double_out
    if last := finishing_bed(score, double_out):
        return last
    if score > _TREBLE_TWENTY.score + 1:
        return _TREBLE_TWENTY
    return Bed(1, 20 if score > 40 else 1)


def _suggested(view: DartsView) -> Bed:
    hint = view.public["hint"]
    return (read_bed(hint[0]) if hint else None) or _TREBLE_TWENTY


def _heaviest(arm: Arm) -> Point:
    return best_aim(arm.scatter, lambda bed: bed.score)


def _in_x01(view: DartsView, arm: Arm) -> Point:
    public, side = view.public, view.options.side_of(view.seat)
    score = public["scores"][side]
    if not arm.expert:
        return by_the_chart(_suggested(view), public["hint_finishes"], arm)
    plan = plan_for(arm.scatter, view.options.double_out)
    if not public["opened"][side]:
        return plan.aim_to_double_in(score)
    return plan.aim(score, public["in_hand"], public["visit_from"])


def by_the_chart(wanted: Bed, finishes: bool, arm: Arm) -> Point:
    if wanted == _TREBLE_TWENTY and not finishes:
        return _heaviest(arm)
    return best_aim(arm.scatter, lambda bed: bed == wanted, wanted.number)


def _in_cricket(view: DartsView, arm: Arm) -> Point:
    public, options = view.public, view.options
    if arm.expert and options.sides == 2:
        return _for_the_best_prospects(view, arm)
    number, useful_marks = cricket.target(
        public["marks"],
        public["scores"],
        options.side_of(view.seat),
        options.cutthroat,
        sound=arm.expert,
    )

    def marks(bed: Bed) -> int:
        return min(bed.multiplier, useful_marks) if bed.number == number else 0

    return best_aim(arm.scatter, marks, number)


def _for_the_best_prospects(view: DartsView, arm: Arm) -> Point:
    marks, scores, side = view.public["marks"], view.public["scores"], view.seat % 2
    # Between two sides, cut-throat is the same game with the points written on the other side.
    lead = (scores[side] - scores[1 - side]) * (-1 if view.options.cutthroat else 1)
    parts = (marks[side], marks[1 - side], lead, view.public["in_hand"])
    results = results_of(Positions(*(np.array([part]) for part in parts)))
    worth = dict(zip(RESULTS, prospects(learnt_weights(), results)[0], strict=True))
    if not _SURE < worth[MISS] < 1 - _SURE:
        # It never had to learn what is best once the game is as good as settled.
        return _in_cricket(view, arm._replace(expert=False))
    return best_aim(arm.scatter, lambda bed: worth.get(bed, worth[MISS]))


def _at_the_point(view: DartsView, arm: Arm) -> Point:
    options = view.options
    point = view.public["scores"][options.side_of(view.seat)]
    longest_step = max(1, LAST_POINT - point) if options.multiple else 1

    def steps(bed: Bed) -> int:
        if bed.number == point:
            return min(bed.multiplier, longest_step)
        return -1 if options.variant == "slider" and slides(bed, options) else 0

    return best_aim(arm.scatter, steps, point)


def _in_a_round(view: DartsView, arm: Arm) -> Point:
    public, options = view.public, view.options
    rules = ROUND_GAMES[options.variant](options)
    target, score = rules.targets[public["round"]], public["scores"][options.side_of(view.seat)]
    thrown = [] if public["ending"] else public["darts"][: DARTS_IN_A_VISIT - public["in_hand"]]
    hit = target.beds.intersection(read_bed(dart["text"]) for dart in thrown)
    if options.variant == "shanghai" and len(hit) == len(thrown) == 2:
        return best_aim(arm.scatter, lambda bed: bed in target.beds - hit)
    # A first hit also saves what a blank visit would cost, if the later darts do not.
    saved = 0 if hit else (score - rules.after_a_blank(score, target)) / public["in_hand"]
    return best_aim(arm.scatter, lambda bed: bed.score + saved if bed in target.beds else 0)


def _in_killer(view: DartsView, arm: Arm) -> Point:
    wanted, own = _suggested(view), Bed(2, view.public["numbers"][view.seat])
    return best_aim(arm.scatter, lambda bed: 1 if bed == wanted else -(bed == own), wanted.number)


ROBOT = DartsRobot()
