from typing import Any, Literal, Self

from pydantic import Field, model_validator

from pubprotocol.options import GameOptions
from pubprotocol.text import counted

Variant = Literal["clock", "slider", "x01", "cricket", "practice"]

_NAMES = {
    "clock": "Round-the-Clock",
    "slider": "Slider",
    "x01": "301 and other x01",
    "cricket": "Cricket",
    "practice": "Practice",
}
_SHORTHANDS = {"301": True, "501": False, "701": False}  # Whether each doubles in.
_MATCH_FIELDS = ("teams", "legs", "sets", "diddle")
_OWN_FIELDS = {
    "clock": (*_MATCH_FIELDS, "multiple"),
    "slider": (*_MATCH_FIELDS, "multiple", "safety"),
    "x01": (*_MATCH_FIELDS, "start", "double_in", "double_out"),
    "cricket": (*_MATCH_FIELDS, "cutthroat"),
    "practice": (),
}


class DartsOptions(GameOptions):
    """How a darts table plays."""

    game = "darts"
    title = "Darts"
    styles = ("meter", "flick", "steady")

    variant: Variant = Field(
        default="clock", title="Game", description="Which game of darts. Or type 301, 501 or 701."
    )
    players: int = Field(default=2, ge=1, le=4, title="Players", description="From one to four.")
    teams: bool = Field(
        default=False, title="Teams", description="Players 1 and 3 against players 2 and 4."
    )
    multiple: bool = Field(
        default=False,
        title="Multiple",
        description="A double moves your point on by two, and a treble by three.",
    )
    safety: bool = Field(
        default=True, title="Safety", description="A bull, a miss or a bounce-out does not slide."
    )
    start: int = Field(
        default=301, ge=1, le=9999, title="Start", description="The score to count down from."
    )
    double_in: bool = Field(
        default=True, title="Double in", description="Nothing counts until you hit a double."
    )
    double_out: bool = Field(
        default=True, title="Double out", description="The last dart must be a double."
    )
    cutthroat: bool = Field(
        default=False,
        title="Cut-throat",
        description="Your points go to your opponents, and the lowest score wins.",
    )
    legs: int = Field(default=1, ge=1, le=99, title="Legs", description="Legs that win a set.")
    sets: int = Field(default=1, ge=1, le=99, title="Sets", description="Sets that win the match.")
    diddle: bool = Field(
        default=False, title="Diddle", description="Nearest the bull throws first."
    )
    throw: Literal["simulated", "chalk"] = Field(
        default="simulated",
        title="Darts",
        description="Throw on the screen, or chalk up real darts thrown at a real board.",
    )
    wobble: float = Field(
        default=0,
        ge=0,
        le=100,
        title="Wobble",
        description="Millimetres of scatter added to a person's throw. A professional has 8.",
    )

    @model_validator(mode="before")
    @classmethod
    def _fill_in(cls, settings: Any) -> Any:
        """Spell out a shorthand, and the number of players that other options imply."""
        if not isinstance(settings, dict):
            return settings
        variant = str(settings.get("variant", "clock")).lower()
        implied: dict[str, Any] = {}
        if variant in _SHORTHANDS:
            if str(settings.get("start", variant)) != variant:
                raise ValueError(f"{variant} starts at {variant}. For another start, choose x01.")
            variant, implied = "x01", {"start": variant, "double_in": _SHORTHANDS[variant]}
        elif variant.isdecimal():
            raise ValueError("For that start, use variant=x01 and start=NUMBER.")
        if variant == "practice":
            implied["players"] = 1
        elif str(settings.get("teams")).lower() in ("true", "t", "yes", "y", "on", "1"):
            implied["players"] = 4
        return {**implied, **settings, "variant": variant}

    @model_validator(mode="after")
    def _check_playable(self) -> Self:
        if self.variant == "practice" and self.players != 1:
            raise ValueError("Practice is for one player.")
        if self.variant != "practice" and self.teams and self.players != 4:
            raise ValueError("Teams need four players, two a side.")
        if self.throw == "chalk" and "wobble" in self.model_fields_set:
            raise ValueError("The option 'wobble' does not apply to real darts.")
        doubles = self.double_in + self.double_out
        if self.variant == "x01" and self.start % 2 and self.start < 2 * doubles:
            raise ValueError(f"Nobody could finish from {self.start} with those doubles.")
        return self

    @property
    def sides(self) -> int:
        return 2 if self.teams else self.players

    @property
    def name(self) -> str:
        """The game as it is chalked above the board."""
        if self.variant == "x01":
            return str(self.start)
        return "Cut-throat Cricket" if self.cutthroat else _NAMES[self.variant]

    def applicable(self) -> list[str]:
        used = {"variant", "players", "throw", *_OWN_FIELDS[self.variant]}
        used |= {"clock", "wobble" if self.throw == "simulated" else "undo"}
        return [field for field in super().applicable() if field in used]

    def choices(self, field: str) -> list[tuple[Any, str]]:
        if field == "variant":
            return list(_NAMES.items())
        if field == "players":
            fixed = self.teams or self.variant == "practice"
            return [(n, str(n)) for n in ((self.players,) if fixed else (1, 2, 3, 4))]
        return super().choices(field)

    def summary(self) -> str:
        summary = f"{self.name} darts" if self.variant == "x01" else self.name
        if self.sets > 1:
            return f"{summary}, first to {counted(self.sets, 'set')}"
        return f"{summary}, first to {counted(self.legs, 'leg')}" if self.legs > 1 else summary

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def seat_label(self, seat: int) -> str:
        label = f"Player {seat + 1}"
        return f"{label} ({'AB'[seat % 2]})" if self.teams else label
