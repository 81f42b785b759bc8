"""A game script: a game written down as its players typed it."""

import re
import unicodedata
from typing import Annotated, Any, NamedTuple

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError

from pubprotocol.names import is_robot_name
from pubprotocol.options import GameOptions
from pubprotocol.players import Player, Skill
from pubprotocol.refusal import Refusal, first_fault
from pubprotocol.text import listed, quoted


def _keyword(value: object) -> object:
    """Case, width and surrounding spaces mean nothing in a word from a fixed list."""
    return unicodedata.normalize("NFKC", value).strip().lower() if isinstance(value, str) else value


_AnyCaseSkill = Annotated[Skill, BeforeValidator(_keyword)]
_Keyword = Annotated[str, BeforeValidator(_keyword)]

END = "end"
_STAND_IN = re.compile(r"(stand-in|back) +([0-9])")


class StandIn(NamedTuple):
    """Among the moves: a robot takes a person's seat, or gives it back."""

    seat: int
    robot: bool

    @classmethod
    def read(cls, text: str) -> "StandIn | None":
        found = _STAND_IN.fullmatch(text.strip().lower())
        return cls(int(found[2]), found[1] == "stand-in") if found else None

    def __str__(self) -> str:
        return f"{'stand-in' if self.robot else 'back'} {self.seat}"


class ScriptSeat(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str = ""
    skill: _AnyCaseSkill | None = None
    style: _Keyword | None = None

    def player(self, options: GameOptions) -> Player:
        style, robot = self.style or "", is_robot_name(self.name)
        if robot and options.robot_style(style):
            return Player(robot, self.skill or "intermediate", style)
        if style and options.styles and style not in options.styles:
            styles = listed(list(options.styles), "or")
            raise Refusal("bad_script", f"There is no style {quoted(style)}. Try {styles}.")
        return Player(robot, self.skill or ("intermediate" if robot else "beginner"), style)


class Script(BaseModel):
    model_config = ConfigDict(extra="forbid")

    game: _Keyword
    # The first release's scripts do not say.
    rules_version: int = 1
    options: dict[str, Annotated[Any, BeforeValidator(_keyword)]] = {}
    deals: list[str] = []
    moves: list[str] = []
    seats: list[ScriptSeat] = []
    seed: int | str | None = None
    advise: _AnyCaseSkill | None = None

    def players(self, options: GameOptions) -> list[Player]:
        unnamed = options.players - len(self.seats)
        return [seat.player(options) for seat in self.seats] + [Player()] * unnamed


def read_script(line: str) -> Script:
    try:
        return Script.model_validate_json(line)
    except ValidationError as error:
        reason = f"Cannot read the script. {first_fault(error)}"
        if not error.errors()[0]["loc"]:
            reason += ". Write each script as one JSON object, on one line, with no comments."
        raise Refusal("bad_script", reason) from None
