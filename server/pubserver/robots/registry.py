"""Finding a game's robot, which is imported only when it is first needed."""

from functools import cache
from importlib import import_module
from typing import Any

from pubserver.games.match import Match
from pubserver.robots.robot import Robot, SeatView

AnyRobot = Robot[Any, Any, Any]
AnySeatView = SeatView[Any, Any, Any]


# For each game, the module whose `ROBOT` plays it.
_MODULES = {
    "bridge": "pubserver.robots.bridge.robot",
    "darts": "pubserver.robots.darts.robot",
    "45s": "pubserver.robots.fortyfives.robot",
}


@cache
def robot_for(game: str) -> AnyRobot:
    robot: AnyRobot = import_module(_MODULES[game]).ROBOT
    return robot


def seat_view(match: Match, seat: int) -> AnySeatView:
    game, state = match.game, match.state
    return SeatView(seat, match.options, game.public(state), game.private(state, seat))
