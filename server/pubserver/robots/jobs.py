"""What a worker process does for a table."""

from random import Random

from pubprotocol.players import Skill
from pubserver.robots.registry import AnySeatView, robot_for


def choose(game: str, view: AnySeatView, skill: Skill, effort: float = 1) -> str:
    return robot_for(game).with_effort(effort).choose(view, skill, Random())


def advise(game: str, view: AnySeatView, skill: Skill, effort: float = 1) -> str:
    return robot_for(game).with_effort(effort).advise(view, skill, Random())


def explain(game: str, view: AnySeatView, subject: str) -> str:
    return robot_for(game).explain(view, subject)
