"""Finding a game's robot, which is imported only when it is first needed."""

from functools import cache
from importlib import import_module
from typing import Any

from pubserver.games.match import Match
from pubserver.games.registry import find_game
from pubserver.robots.robot import Robot, SeatView

AnyRobot = Robot[Any, Any, Any]
AnySeatView = SeatView[Any, Any, Any]


@cache
def robot_for(game: str) -> AnyRobot:
    """`ROBOT` in `pubserver.robots.<package>.robot`, for the rules in `games.<package>`."""
    package = type(find_game(game)).__module__.split(".")[2]
    robot: AnyRobot = import_module(f"pubserver.robots.{package}.robot").ROBOT
    return robot


def seat_view(match: Match, seat: int) -> AnySeatView:
    game, state = match.game, match.state
    return SeatView(seat, match.options, game.public(state), game.private(state, seat))
