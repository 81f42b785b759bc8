"""The 45s robot at its three skills."""

from random import Random

from numpy.random import default_rng

from pubprotocol.fortyfives.options import FortyFivesOptions
from pubprotocol.fortyfives.views import FortyFivesPrivate, FortyFivesPublic
from pubprotocol.players import Skill
from pubserver.robots.fortyfives import beginner, expert_bidding, expert_play, intermediate
from pubserver.robots.fortyfives.seat import FortyFivesView, Seat
from pubserver.robots.robot import Robot

_EXPERT = {
    "bidding": expert_bidding.call,
    "naming": expert_bidding.name_trumps,
    "keeping": expert_play.keep,
    "play": expert_play.play,
}
_BY_RULE = {
    skill: {
        "bidding": rules.call,
        "naming": rules.name_trumps,
        "keeping": rules.keep,
        "play": rules.play,
    }
    for skill, rules in (("beginner", beginner), ("intermediate", intermediate))
}


class FortyFivesRobot(Robot[FortyFivesOptions, FortyFivesPublic, FortyFivesPrivate]):
    def choose(self, view: FortyFivesView, skill: Skill, generator: Random) -> str:
        seat, phase = Seat(view), view.public["phase"]
        if skill == "expert":
            return _EXPERT[phase](seat, default_rng(generator.getrandbits(64)))
        move: str = _BY_RULE[skill][phase](seat)
        return move


ROBOT = FortyFivesRobot()
