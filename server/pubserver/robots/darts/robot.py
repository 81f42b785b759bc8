from random import Random

from pubprotocol.dartboard import Bed, Point, read_bed
from pubprotocol.darts.moves import First
from pubprotocol.darts.options import DartsOptions
from pubprotocol.darts.outs import finishing_bed
from pubprotocol.darts.views import DartsPrivate, DartsPublic
from pubprotocol.players import Skill
from pubserver.games.darts.clock import LAST_POINT, slides
from pubserver.games.darts.flight import ROBOT_SCATTER
from pubserver.robots.darts import cricket
from pubserver.robots.darts.odds import best_aim
from pubserver.robots.darts.x01 import plan_for
from pubserver.robots.robot import Robot, SeatView

DartsView = SeatView[DartsOptions, DartsPublic, DartsPrivate]

_TREBLE_TWENTY = Bed(3, 20)


class DartsRobot(Robot[DartsOptions, DartsPublic, DartsPrivate]):
    def choose(self, view: DartsView, skill: Skill, generator: Random) -> str:
        if view.public["phase"] != "play" or skill == "beginner":
            return self.quick_move(view)
        match view.options.variant:
            case "x01":
                return str(_in_x01(view, skill))
            case "cricket":
                return str(_in_cricket(view, skill))
            case "practice":
                return str(_heaviest(skill))
        return str(_at_the_point(view, skill))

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


def _heaviest(skill: Skill) -> Point:
    return best_aim(ROBOT_SCATTER[skill], lambda bed: bed.score)


def _in_x01(view: DartsView, skill: Skill) -> Point:
    public, side = view.public, view.options.side_of(view.seat)
    score = public["scores"][side]
    if skill != "expert":
        return _by_the_chart(view, skill)
    plan = plan_for(ROBOT_SCATTER[skill], view.options.double_out)
    if not public["opened"][side]:
        return plan.aim_to_double_in(score)
    return plan.aim(score, public["in_hand"], public["visit_from"])


def _by_the_chart(view: DartsView, skill: Skill) -> Point:
    public, wanted = view.public, _suggested(view)
    if wanted == _TREBLE_TWENTY and not public["hint_finishes"]:
        return _heaviest(skill)
    return best_aim(ROBOT_SCATTER[skill], lambda bed: bed == wanted, wanted.number)


def _in_cricket(view: DartsView, skill: Skill) -> Point:
    public, options = view.public, view.options
    number, useful_marks = cricket.target(
        public["marks"],
        public["scores"],
        options.side_of(view.seat),
        options.cutthroat,
        sound=skill == "expert",
    )

    def marks(bed: Bed) -> int:
        return min(bed.multiplier, useful_marks) if bed.number == number else 0

    return best_aim(ROBOT_SCATTER[skill], marks, number)


def _at_the_point(view: DartsView, skill: Skill) -> Point:
    options = view.options
    point = view.public["scores"][options.side_of(view.seat)]
    longest_step = max(1, LAST_POINT - point) if options.multiple else 1

    def steps(bed: Bed) -> int:
        if bed.number == point:
            return min(bed.multiplier, longest_step)
        return -1 if options.variant == "slider" and slides(bed, options) else 0

    return best_aim(ROBOT_SCATTER[skill], steps, point)


ROBOT = DartsRobot()
