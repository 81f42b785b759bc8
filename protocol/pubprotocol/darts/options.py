from contextlib import suppress
from typing import Any, ClassVar, Literal, Self

from pydantic import Field, ValidationInfo, field_validator, model_validator

from pubprotocol.editions import SECOND_DARTS
from pubprotocol.options import GameOptions, Settings
from pubprotocol.players import LIKE_ME
from pubprotocol.refusal import Refusal
from pubprotocol.text import counted

Variant = Literal[
    "clock", "slider", "x01", "cricket", "practice", "shanghai", "halveit", "bobs27", "killer"
]

MOST_PLAYERS = 8
# The three-dart averages at 501 that a robot may be given as its style.
AVERAGES = range(20, 111)

_LATER_NAMES = {
    "shanghai": "Shanghai",
    "halveit": "Halve-It",
    "bobs27": "Bob's 27",
    "killer": "Killer",
}
_NAMES = {
    "clock": "Round-the-Clock",
    "slider": "Slider",
    "x01": "301 and other x01",
    "cricket": "Cricket",
    **_LATER_NAMES,
    "practice": "Practice",
}
_SHORTHANDS = {"301": True, "501": False, "701": False}  # Whether each doubles in.
_HIGHEST = {"starts": 9999, "numbers": 20}
_TEAM_SIZES = (4, 6, 8)
_LEG_FIELDS = ("legs", "sets", "diddle", "first")
_MATCH_FIELDS = ("teams", *_LEG_FIELDS)
_OWN_FIELDS = {
    "clock": (*_MATCH_FIELDS, "multiple"),
    "slider": (*_MATCH_FIELDS, "multiple", "safety"),
    "x01": (*_MATCH_FIELDS, "start", "starts", "double_in", "double_out"),
    "cricket": (*_MATCH_FIELDS, "cutthroat"),
    "practice": (),
    **dict.fromkeys(("shanghai", "halveit", "bobs27"), _MATCH_FIELDS),
    "killer": (*_LEG_FIELDS, "numbers"),
}


class DartsOptions(GameOptions):
    """How a darts table plays."""

    game = "darts"
    title = "Darts"
    styles = ("meter", "flick", "steady")
    later_options = (*GameOptions.later_options, "starts", "numbers", "first", "entry")
    preferred: ClassVar[Settings] = {"entry": "visits"}

    variant: Variant = Field(
        default="clock", title="Game", description="Which game of darts. Or type 301, 501 or 701."
    )
    players: int = Field(
        default=2, ge=1, le=MOST_PLAYERS, title="Players", description="From one to eight."
    )
    teams: bool = Field(
        default=False, title="Teams", description="The odd-numbered players against the even."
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
    starts: str = Field(
        default="", title="Handicap", description="A start for each side, such as 501,301."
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
    numbers: str = Field(
        default="", title="Numbers", description="One for each player, such as 20,16. Or drawn."
    )
    legs: int = Field(
        default=1,
        ge=1,
        le=99,
        title="Legs",
        description="Legs that win a set. best_of=5 is another way to say legs=3.",
    )
    sets: int = Field(default=1, ge=1, le=99, title="Sets", description="Sets that win the match.")
    diddle: bool = Field(
        default=False, title="Diddle", description="Nearest the bull throws first."
    )
    first: int = Field(
        default=1,
        ge=1,
        le=MOST_PLAYERS,
        title="First throw",
        description="The player who throws first, if there is no diddle. A rematch passes it on.",
    )
    throw: Literal["simulated", "chalk"] = Field(
        default="simulated",
        title="Darts",
        description="Throw on the screen, or chalk up real darts thrown at a real board.",
    )
    entry: Literal["darts", "visits"] = Field(
        default="darts",
        title="Chalk by",
        description="What a bare number is: a bed, or a visit's total. pubclient chooses visits.",
    )
    wobble: float = Field(
        default=0,
        ge=0,
        le=100,
        title="Wobble",
        description="Millimetres of scatter added to a person's throw. A professional has 8.",
    )

    @classmethod
    def read(cls, settings: Settings, named: int = 0) -> Self:
        return super().read(_with_legs_for_best_of(settings), named)

    @classmethod
    def defaults_beside(cls, settings: Settings) -> dict[str, Any]:
        with suppress(Refusal):
            if "entry" in cls.read(settings).applicable():
                return super().defaults_beside(settings)
        return {}

    @field_validator("starts", "numbers", mode="before")
    @classmethod
    def _as_a_list(cls, value: object, info: ValidationInfo) -> str:
        """Kept as text, which is what an invitation's options can hold."""
        words, highest = _items(value), _HIGHEST[info.field_name or ""]
        if not all(w.isdecimal() and len(w) < 9 and 1 <= int(w) <= highest for w in words):
            raise ValueError(f"Give numbers from 1 to {highest}, with commas between them.")
        return ",".join(str(int(word)) for word in words)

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
        elif given := _items(settings.get("starts") or settings.get("numbers") or ""):
            implied["players"] = len(given)
        return {**implied, **settings, "variant": variant}

    @model_validator(mode="after")
    def _check_playable(self) -> Self:
        if self.variant == "practice" and self.players != 1:
            raise ValueError("Practice is for one player.")
        if self.variant != "practice" and self.teams and self.players not in _TEAM_SIZES:
            raise ValueError("Teams need four players, or six or eight.")
        if self.first > self.players:
            raise ValueError(f"There is no player {self.first} to throw first.")
        if self.variant == "killer":
            self._check_numbers()
        if self.throw == "chalk" and "wobble" in self.model_fields_set:
            raise ValueError("The option 'wobble' does not apply to real darts.")
        if self.variant == "x01":
            self._check_starts()
        return self

    def _check_starts(self) -> None:
        if len(self.side_starts) != self.sides:
            raise ValueError(f"Give {counted(self.sides, 'start')}: one for each side.")
        for start in self.side_starts:
            if start % 2 and start < 2 * (self.double_in + self.double_out):
                raise ValueError(f"Nobody could finish from {start} with those doubles.")

    def _check_numbers(self) -> None:
        if self.players < 2:
            raise ValueError("Killer needs two players or more.")
        if self.numbers and not len(set(self.own_numbers)) == len(self.own_numbers) == self.players:
            raise ValueError(f"Give {self.players} different numbers: one for each player.")

    @property
    def side_starts(self) -> tuple[int, ...]:
        return tuple(map(int, _items(self.starts))) or (self.start,) * self.sides

    @property
    def own_numbers(self) -> tuple[int, ...]:
        """Killer's, by seat. None if they are to be drawn."""
        return tuple(map(int, _items(self.numbers)))

    @property
    def sides(self) -> int:
        return 2 if self.teams else self.players

    @property
    def name(self) -> str:
        """The game as it is chalked above the board."""
        if self.variant == "x01":
            return "/".join(map(str, dict.fromkeys(self.side_starts)))
        return "Cut-throat Cricket" if self.cutthroat else _NAMES[self.variant]

    def applicable(self) -> list[str]:
        used = {"variant", "players", "throw", *_OWN_FIELDS[self.variant]}
        used |= {"clock", "wobble" if self.throw == "simulated" else "undo"}
        if self.throw == "chalk" and self.variant == "x01":
            used.add("entry")
        return [field for field in super().applicable() if field in used]

    def choices(self, field: str) -> list[tuple[Any, str]]:
        if field == "variant":
            return list(_NAMES.items())
        if field == "players":
            most = 1 if self.variant == "practice" else MOST_PLAYERS
            counts = range(2 if self.variant == "killer" else 1, most + 1)
            return [(n, str(n)) for n in counts if n in _TEAM_SIZES or not self.teams]
        if field == "first":
            return [(n, f"player {n}") for n in range(1, self.players + 1)]
        return super().choices(field)

    def for_rematch(self) -> Self:
        return self.model_copy(update={"first": self.first % self.players + 1})

    def edition(self) -> str:
        return SECOND_DARTS if self.players > 4 or self.variant in _LATER_NAMES else self.game

    def is_scored(self) -> bool:
        return self.throw == "chalk"

    def robot_style(self, style: str) -> str:
        if style.isdecimal() and style not in map(str, AVERAGES):
            reason = f"A robot's average is from {AVERAGES[0]} to {AVERAGES[-1]}, as in COMP:55."
            raise Refusal("bad_style", reason)
        return style if style.isdecimal() or style == LIKE_ME else ""

    def summary(self) -> str:
        summary = f"{self.name} darts" if self.variant == "x01" else self.name
        if self.sets > 1:
            return f"{summary}, first to {counted(self.sets, 'set')}"
        return f"{summary}, first to {counted(self.legs, 'leg')}" if self.legs > 1 else summary

    def is_rated(self) -> bool:
        """A client times its own simulated throw."""
        return self.throw == "chalk"

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def seat_label(self, seat: int) -> str:
        label = f"Player {seat + 1}"
        return f"{label} ({'AB'[seat % 2]})" if self.teams else label


def _items(value: object) -> list[str]:
    if isinstance(value, list | tuple):
        return [str(item) for item in value]
    return [] if value == "none" else str(value).replace(",", " ").split()


def _with_legs_for_best_of(settings: Settings) -> Settings:
    if "best_of" not in settings:
        return settings
    rest = dict(settings)
    best_of = str(rest.pop("best_of"))
    if best_of not in map(str, range(1, 198, 2)):
        raise Refusal("bad_option", "The option 'best_of' is an odd number of legs, up to 197.")
    legs = (int(best_of) + 1) // 2
    if str(rest.setdefault("legs", legs)) != str(legs):
        raise Refusal("bad_option", f"Best of {best_of} is first to {legs}. Leave out 'legs'.")
    return rest
