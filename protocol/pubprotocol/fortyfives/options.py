from contextlib import suppress
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from pubprotocol.cards import DECK
from pubprotocol.fortyfives.views import HAND_SIZE
from pubprotocol.options import GameOptions, Settings
from pubprotocol.refusal import Refusal
from pubprotocol.text import listed

_FEWEST, _MOST = 2, 6
GREEN_SPAN = 30
_PARTNERSHIPS = {4: {2: "partners"}, 6: {3: "partners in pairs", 2: "partners in threes"}}


def _game_types(players: int) -> dict[int, str]:
    """Each number of sides that can share out the seats, the default first."""
    return {**_PARTNERSHIPS.get(players, {}), players: "cutthroat"}


class FortyFivesOptions(GameOptions):
    """How a 45s table plays."""

    game = "45s"
    title = "45s"
    later_options = (
        *GameOptions.later_options,
        "target",
        "kitty_size",
        "lead",
        "twenty_on_hundred",
    )

    players: int = Field(
        default=4, ge=_FEWEST, le=_MOST, title="Players", description="From two to six."
    )
    sides: int = Field(
        default_factory=lambda earlier: next(iter(_game_types(earlier.get("players", 4)))),
        title="Game type",
        description="Four or six may play as partners. Cutthroat is each for themselves.",
    )
    double_sheets: bool = Field(
        default=False,
        title="Double Sheets",
        description="A set counts once more for each player who was outbid.",
    )
    show_all_cards: bool = Field(
        default=False, title="Show all Cards", description="Every hand is dealt face up."
    )
    kitty: bool = Field(
        default=False,
        title="Kitty",
        description="The bidder takes more cards after naming trumps.",
    )
    kitty_size: int = Field(
        default=3, ge=3, le=5, title="Kitty size", description="Three to five, as the pack allows."
    )
    thirty_for_sixty: bool = Field(
        default=False,
        title="Thirty for sixty",
        description="A bid of 30 scores 60 if it is made, and costs 30 if not.",
    )
    dealer_hold: bool = Field(
        default=False,
        title="Dealer may hold",
        description="The dealer may take the standing bid without raising it.",
    )
    must_bid: bool = Field(
        default=False,
        title="Must bid to win",
        description="With two sides on the green, a made bid stops any other side from winning.",
    )
    target: int = Field(
        default=120,
        ge=45,
        le=250,
        title="Game at",
        description="The score that wins. The green begins 30 below it.",
    )
    lead: Literal["bidder", "left"] = Field(
        default="bidder",
        title="First lead",
        description="The bidder leads to the first trick, or the player on the bidder's left.",
    )
    twenty_on_hundred: bool = Field(
        default=False,
        title="Twenty on 100",
        description="A side on 100 or more may not bid 15, unless its dealer is bagged.",
    )

    @model_validator(mode="after")
    def _pack_is_enough(self) -> Self:
        spare = len(DECK) - self.players * (2 * HAND_SIZE - self.fewest_kept)
        if self.kitty_cards > spare:
            raise ValueError(f"With {self.players} players the pack allows a kitty of {spare}.")
        return self

    @model_validator(mode="after")
    def _sides_share_out_the_seats(self) -> Self:
        types = _game_types(self.players)
        if self.sides not in types:
            offered = listed([f"{name} (sides={sides})" for sides, name in types.items()], "or")
            why = "" if self.players in _PARTNERSHIPS else "Partners need four or six players. "
            raise ValueError(f"{why}With {self.players} players the game is {offered}.")
        return self

    @classmethod
    def read(cls, settings: Settings, named: int = 0) -> Self:
        # `sides` may suit only the table that has grown to fit those named.
        with suppress(Refusal):
            if "players" not in settings and named > cls().players:
                return super().read({**settings, "players": named})
        return super().read(settings, named)

    @property
    def fewest_kept(self) -> int:
        """Six players would run out of cards if each drew four."""
        return 2 if self.players == _MOST else 1

    @property
    def kitty_cards(self) -> int:
        return self.kitty_size if self.kitty else 0

    @property
    def green(self) -> int:
        return self.target - GREEN_SPAN

    @property
    def first_lead(self) -> int:
        """How many seats to the bidder's left it is."""
        return int(self.lead == "left")

    def applicable(self) -> list[str]:
        return [field for field in super().applicable() if self.kitty or field != "kitty_size"]

    def seats_of(self, side: int) -> range:
        return range(side, self.players, self.sides)

    def choices(self, field: str) -> list[tuple[Any, str]]:
        if field == "players":
            return [(players, str(players)) for players in range(_FEWEST, _MOST + 1)]
        if field == "sides":
            return list(_game_types(self.players).items())
        if field == "kitty_size":
            return [(size, str(size)) for size in (3, 4, 5)]
        return super().choices(field)

    def summary(self) -> str:
        face_up = ", cards face up" if self.show_all_cards else ""
        target = f", to {self.target}" if "target" in self.settings() else ""
        return f"45s for {self.players}, {_game_types(self.players)[self.sides]}{target}{face_up}"

    def side_of(self, seat: int) -> int:
        return seat % self.sides
