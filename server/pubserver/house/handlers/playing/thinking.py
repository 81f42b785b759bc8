"""Putting a question to a robot, in the worker that suits it."""

from collections.abc import Awaitable, Callable

from pubprotocol.players import Skill
from pubserver.games.match import Match
from pubserver.house.house import House
from pubserver.robots.registry import robot_for, seat_view


def think(
    house: House, job: Callable[..., str], match: Match, seat: int, skill: Skill, awaited: bool
) -> Awaitable[str]:
    game, view, seconds = match.game.name, seat_view(match, seat), house.policy.thinking_limit
    searches = robot_for(game).searches(view, skill)
    pool = house.workers.deep if searches else house.workers.quick
    return pool.run(seconds, job, game, view, skill, awaited=awaited, elastic=searches)
