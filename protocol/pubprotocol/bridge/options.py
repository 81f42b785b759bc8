from typing import Any, Literal

from pydantic import Field

from pubprotocol.bridge.compass import SEAT_NAMES
from pubprotocol.options import GameOptions

Laws = Literal["classic", "modern"]
MOST_BOARDS = 1000


class BridgeOptions(GameOptions):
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
    hints: bool = Field(
        default=True, title="Hints", description="Let players ask what a robot would do."
    )
    play_for_robot: bool = Field(
        default=True,
        title="Play for a robot",
        description="A lone person plays the hand when their robot partner declares.",
    )

    def applicable(self) -> list[str]:
        unused = ("laws", "honours") if self.scoring == "duplicate" else ("boards",)
        return [field for field in super().applicable() if field not in unused]

    def choices(self, field: str) -> list[tuple[Any, str]]:
        return [(4, "4")] if field == "players" else super().choices(field)

    def summary(self) -> str:
        return "Chicago bridge" if self.scoring == "chicago" else f"{self.scoring} bridge"

    def side_of(self, seat: int) -> int:
        return seat % 2

    def seat_label(self, seat: int) -> str:
        return SEAT_NAMES[seat]

    def allows_hints(self) -> bool:
        return self.hints
