from typing import Annotated, Any, ClassVar, Literal

from pydantic import AfterValidator, Field

from pubprotocol.bridge.compass import SEAT_NAMES
from pubprotocol.bridge.convention_card import STANDARD, Card, read_card, write_card
from pubprotocol.options import GameOptions, Settings

Laws = Literal["classic", "modern"]
MOST_BOARDS = 1000

_CardText = Annotated[str, AfterValidator(lambda text: write_card(read_card(text)))]
_ABOUT_A_CARD = "What robots play. Type switches, as in keycard,no-transfers: F1 lists them."


class BridgeOptions(GameOptions):
    """How a bridge table plays."""

    game = "bridge"
    title = "Bridge"
    later_options = (
        *GameOptions.later_options,
        *("played_for", "decided_by", "claims", "hints_against_people", "ns_card", "ew_card"),
    )
    preferred: ClassVar[Settings] = {"claims": "anyone", "hints_against_people": False}
    announces_hints = True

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
    decided_by: Literal["points", "imps"] = Field(
        default="points",
        title="Decided by",
        description="A file of deals with results sets this to imps, against that file.",
    )
    claims: Literal["declarer", "anyone", "none"] = Field(
        default="declarer", title="Claims", description="Who may claim or concede tricks."
    )
    hints: bool = Field(
        default=True, title="Hints", description="Let players ask what a robot would do."
    )
    hints_against_people: bool = Field(
        default=True,
        title="…against people",
        description="Allow hints even when an opponent is a person. The table is told of each.",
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
        at_duplicate = ("boards", "played_for", "decided_by")
        unused = ("laws", "honours") if self.scoring == "duplicate" else at_duplicate
        return [field for field in super().applicable() if field not in unused]

    def choices(self, field: str) -> list[tuple[Any, str]]:
        if field == "played_for":
            return [("imps", "IMPs"), ("matchpoints", "matchpoints")]
        if field == "decided_by":
            return [(self.decided_by, self.decided_by)]
        if field in ("ns_card", "ew_card"):
            return [(text, text) for text in (STANDARD, "keycard")]
        return [(4, "4")] if field == "players" else super().choices(field)

    @classmethod
    def defaults_beside(cls, settings: Settings) -> dict[str, Any]:
        defaults = super().defaults_beside(settings)
        if "hints" in settings:
            defaults.pop("hints_against_people", None)
        return defaults

    def summary(self) -> str:
        return "Chicago bridge" if self.scoring == "chicago" else f"{self.scoring} bridge"

    def side_of(self, seat: int) -> int:
        return seat % 2

    def seat_label(self, seat: int) -> str:
        return SEAT_NAMES[seat]

    def allows_hints(self, against_people: bool) -> bool:
        return self.hints and (self.hints_against_people or not against_people)
