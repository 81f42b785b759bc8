from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from pubprotocol.bridge.compass import SEAT_NAMES
from pubprotocol.bridge.convention_card import STANDARD, Card, read_card, write_card
from pubprotocol.options import GameOptions

Laws = Literal["classic", "modern"]
MOST_BOARDS = 1000

_CardText = Annotated[str, AfterValidator(lambda text: write_card(read_card(text)))]
_ABOUT_A_CARD = "What robots play. Type switches, as in keycard,no-transfers: F1 lists them."
# A pub from before these options refuses their names, so they are sent only if changed.
_LEFT_OUT_IF_USUAL = ("played_for", "ns_card", "ew_card")


class BridgeOptions(GameOptions):
    """How a bridge table plays."""

    game = "bridge"
    title = "Bridge"

    players: int = Field(default=4, ge=4, le=4, title="Players", description="Always four.")
    scoring: Literal["rubber", "chicago", "duplicate"] = Field(
        default="rubber",
        title="Scoring",
        description="A rubber, the four deals of Chicago, or boards scored one by one.",
    )
    laws: Laws = Field(
        default="classic",
        title="Laws",
        description="Modern laws pay more for redoubled contracts and deep doubled defeats.",
    )
    honours: bool = Field(
        default=True, title="Honours", description="Score 100 or 150 for honours in one hand."
    )
    boards: int = Field(
        default=8, ge=1, le=MOST_BOARDS, title="Boards", description="Deals to play."
    )
    played_for: Literal["imps", "matchpoints"] = Field(
        default="imps",
        title="Played for",
        description="What robots aim at: IMPs reward games and safety, matchpoints every trick.",
    )
    hints: bool = Field(
        default=True, title="Hints", description="Let players ask what a robot would do."
    )
    play_for_robot: bool = Field(
        default=True,
        title="Play for a robot",
        description="A lone person plays the hand when their robot partner declares.",
    )
    ns_card: _CardText = Field(default=STANDARD, title="N-S card", description=_ABOUT_A_CARD)
    ew_card: _CardText = Field(default=STANDARD, title="E-W card", description=_ABOUT_A_CARD)

    def card(self, side: int) -> Card:
        return read_card((self.ns_card, self.ew_card)[side])

    def applicable(self) -> list[str]:
        unused = ("laws", "honours") if self.scoring == "duplicate" else ("boards", "played_for")
        return [field for field in super().applicable() if field not in unused]

    def choices(self, field: str) -> list[tuple[Any, str]]:
        if field == "played_for":
            return [("imps", "IMPs"), ("matchpoints", "matchpoints")]
        if field in ("ns_card", "ew_card"):
            return [(text, text) for text in (STANDARD, "keycard")]
        return [(4, "4")] if field == "players" else super().choices(field)

    def settings(self) -> dict[str, Any]:
        fields = type(self).model_fields
        return {
            key: value
            for key, value in super().settings().items()
            if key not in _LEFT_OUT_IF_USUAL or value != fields[key].default
        }

    def summary(self) -> str:
        return "Chicago bridge" if self.scoring == "chicago" else f"{self.scoring} bridge"

    def side_of(self, seat: int) -> int:
        return seat % 2

    def seat_label(self, seat: int) -> str:
        return SEAT_NAMES[seat]

    def allows_hints(self) -> bool:
        return self.hints
