from contextlib import suppress
from typing import Any, Self

from pydantic import Field, model_validator

from pubprotocol.options import GameOptions, Settings
from pubprotocol.refusal import Refusal
from pubprotocol.text import listed

_FEWEST, _MOST = 2, 6
_PARTNERSHIPS = {4: {2: "partners"}, 6: {3: "partners in pairs", 2: "partners in threes"}}


def _game_types(players: int) -> dict[int, str]:
    """Each number of sides that can share out the seats, the default first."""
    return {**_PARTNERSHIPS.get(players, {}), players: "cutthroat"}


class FortyFivesOptions(GameOptions):
    """How a 45s table plays."""

    game = "45s"
    title = "45s"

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
        description="The bidder takes three more cards after naming trumps.",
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

    def seats_of(self, side: int) -> range:
        return range(side, self.players, self.sides)

    def choices(self, field: str) -> list[tuple[Any, str]]:
        if field == "players":
            return [(players, str(players)) for players in range(_FEWEST, _MOST + 1)]
        if field == "sides":
            return list(_game_types(self.players).items())
        return super().choices(field)

    def summary(self) -> str:
        face_up = ", cards face up" if self.show_all_cards else ""
        return f"45s for {self.players}, {_game_types(self.players)[self.sides]}{face_up}"

    def side_of(self, seat: int) -> int:
        return seat % self.sides
