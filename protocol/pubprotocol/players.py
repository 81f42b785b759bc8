"""What the rules may know about whoever sits in a seat."""

from typing import Literal, NamedTuple, get_args

Skill = Literal["beginner", "intermediate", "expert"]
SKILLS: tuple[Skill, ...] = get_args(Skill)


class Player(NamedTuple):
    robot: bool = False
    skill: Skill = "beginner"
    # One of the game's `styles`, or empty for its default.
    style: str = ""


# As a robot's style: as strong as whoever asks for it. The pub puts a figure in its place.
LIKE_ME = "me"
