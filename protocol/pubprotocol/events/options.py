"""The kinds of event, and the options that are an event's own."""

from typing import Any, Literal, Self, get_args

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from pubprotocol.options import Settings
from pubprotocol.refusal import Refusal, first_fault

Kind = Literal["pairs", "teams", "knockout", "league"]
KINDS: tuple[Kind, ...] = get_args(Kind)

_IN_ROUNDS = ("rounds", "boards_per_round", "half_table", "minutes_per_board", "field")
OPTIONS_OF: dict[Kind, tuple[str, ...]] = {
    "pairs": ("movement", "compare", *_IN_ROUNDS),
    "teams": _IN_ROUNDS,
    "knockout": ("draw", "stations", "field"),
    "league": ("meetings", "stations", "field"),
}


class EventOptions(BaseModel):
    """How an event is run. They are given together with the options of its game."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    movement: Literal["auto", "howell", "mitchell"] = Field(
        default="auto",
        title="Movement",
        description="Howell: all meet all. Mitchell: two winners. Auto is Howell up to 12 pairs.",
    )
    compare: Literal["matchpoints", "cross_imps"] = Field(
        default="matchpoints", title="Compare by", description="How a board's scores are compared."
    )
    rounds: int = Field(
        default=0, ge=0, le=39, title="Rounds", description="0 is the whole of the movement."
    )
    boards_per_round: int = Field(
        default=0, ge=0, le=64, title="Boards a round", description="0 comes nearest 24 in all."
    )
    half_table: Literal["robots", "sit_out"] = Field(
        default="robots",
        title="Odd one out",
        description="With an odd number, one plays unranked robots each round, or sits out.",
    )
    minutes_per_board: float = Field(
        default=7, ge=0, le=60, title="Minutes a board", description="0 is no clock."
    )
    draw: Literal["random", "rating"] = Field(
        default="random", title="Draw", description="At random, or seeded by rating."
    )
    meetings: int = Field(
        default=1, ge=1, le=4, title="Meetings", description="2 is home and away."
    )
    stations: int = Field(
        default=1, ge=1, le=32, title="Real boards", description="How many, if throw is chalk."
    )
    field: int = Field(
        default=0, ge=0, le=64, title="Field", description="Robots make the entry up to so many."
    )

    @classmethod
    def split(cls, kind: Kind, settings: Settings) -> tuple[Self, dict[str, Any]]:
        """The event's options, and the settings that are left for its game."""
        own = {key: value for key, value in settings.items() if key in OPTIONS_OF[kind]}
        try:
            options = cls.model_validate(
                {"half_table": "sit_out"} | own if kind == "teams" else own
            )
        except ValidationError as error:
            raise Refusal(
                "bad_option", f"No event can be set up so. {first_fault(error)}"
            ) from None
        return options, {key: value for key, value in settings.items() if key not in own}
