"""The base of every game's options. The new-table form is drawn from these models."""

from collections.abc import Mapping
from typing import Any, ClassVar, Literal, Self, get_args, get_origin

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from pubprotocol.refusal import Refusal, first_fault
from pubprotocol.text import listed, quoted

Settings = Mapping[str, Any]

_OF_EVERY_GAME = ("clock", "undo")


class GameOptions(BaseModel):
    """Give each field a `title` and a `description`: the form and the help show them."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    # The game's name on the wire and on the command line, and as people write it.
    game: ClassVar[str]
    title: ClassVar[str]
    # The styles that a person may choose from, default first.
    styles: ClassVar[tuple[str, ...]] = ()

    # A pub from before these options refuses their names, so they are spelt out only if changed.
    later_options: ClassVar[tuple[str, ...]] = _OF_EVERY_GAME
    # What today's terminal asks for, where the pub's default must stay as it was released.
    preferred: ClassVar[Settings] = {}
    # Where a hint is no part of the screen, the table is told of each.
    announces_hints: ClassVar[bool] = False

    players: int
    clock: int = Field(
        default=0,
        ge=0,
        le=3600,
        title="Clock",
        description="Seconds for each move, and then a robot stands in. 0 is no clock.",
    )
    undo: bool = Field(default=True, title="Undo", description="Let moves be taken back.")

    @classmethod
    def read(cls, settings: Settings, named: int = 0) -> Self:
        """Options from what was typed or stored, with seats for at least `named` players."""
        for key, value in settings.items():
            if key not in cls.model_fields:
                known = listed(list(cls.model_fields))
                raise _bad_option(f"{cls.title} has no option {quoted(key)}. It has {known}.")
            # pydantic would take it for 1 or 0.
            if isinstance(value, bool) and cls.model_fields[key].annotation is not bool:
                raise _bad_option(f"The option '{key}' is not a matter of true or false.")
        try:
            options = cls.model_validate(settings)
            if options.players < named:
                options = cls.model_validate({**settings, "players": named})
        except ValidationError as error:
            raise _bad_option(f"{cls.title} cannot be set up so. {first_fault(error)}") from None
        applicable = options.applicable()
        for key in settings:
            if key not in applicable:
                raise _bad_option(f"The option '{key}' does not apply to {options.summary()}.")
        return options

    def applicable(self) -> list[str]:
        """The fields that mean something, given the others. The rest are refused."""
        return sorted(type(self).model_fields, key=lambda field: field in _OF_EVERY_GAME)

    def choices(self, field: str) -> list[tuple[Any, str]]:
        """The values that the form offers for a field, with labels. Empty if it is typed."""
        annotation = type(self).model_fields[field].annotation
        if annotation is bool:
            return [(False, "no"), (True, "yes")]
        if get_origin(annotation) is Literal:
            return [(value, str(value)) for value in get_args(annotation)]
        return []

    def settings(self) -> dict[str, Any]:
        """Every applicable option spelt out, so that a later change of default alters nothing."""
        fields = type(self).model_fields
        return {
            key: value
            for key, value in self.model_dump(include=set(self.applicable())).items()
            if key not in self.later_options or value != fields[key].default
        }

    @classmethod
    def defaults_beside(cls, settings: Settings) -> dict[str, Any]:
        """The preferred options that these leave open."""
        return {key: value for key, value in cls.preferred.items() if key not in settings}

    def for_rematch(self) -> Self:
        return self

    def edition(self) -> str:
        """What a client's hello must list among its `games` before it is shown such a table."""
        return self.game

    def is_scored(self) -> bool:
        """Whether it is played in the room, so that one person can keep score for others."""
        return False

    def robot_style(self, style: str) -> str:
        """That style, if robots have it here, and otherwise nothing. May raise a Refusal."""
        return ""

    def summary(self) -> str:
        """What is being played, in a few words: `rubber bridge`."""
        return self.title

    def side_of(self, seat: int) -> int:
        return seat

    def seat_label(self, seat: int) -> str:
        return f"Seat {seat + 1}"

    def is_rated(self) -> bool:
        return True

    def allows_hints(self, against_people: bool) -> bool:
        return True


def _bad_option(reason: str) -> Refusal:
    return Refusal("bad_option", reason)
