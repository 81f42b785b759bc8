"""Every move of bridge."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from pubprotocol.moves import Action, Follow, OneOf, Play
from pubprotocol.text import clean

STRAINS = "CDHSN"
BIDS = tuple(f"{level}{strain}" for level in range(1, 8) for strain in STRAINS)
PASS, DOUBLE, REDOUBLE = "P", "X", "XX"
CALLS = (*BIDS, PASS, DOUBLE, REDOUBLE)
TRICKS = 13
LONGEST_ALERT = 400
# In calls.
LONGEST_AUCTION = 319

_Meaning = Annotated[
    str, Field(max_length=LONGEST_ALERT), AfterValidator(lambda text: " ".join(clean(text).split()))
]
_Place = Annotated[int, Field(ge=0, lt=LONGEST_AUCTION)]


class Call(Action):
    """Bid, pass, double or redouble."""

    kind: Literal["call"] = "call"
    call: Annotated[str, OneOf(CALLS, "A bid from 1C to 7N, or P, X or XX.")]
    # Marks it for the opponents, with what it means. That may be empty.
    alert: _Meaning | None = None

    def __str__(self) -> str:
        return self.call if self.alert is None else f"{self.call}! {self.alert}".rstrip()


class AlertCall(Action):
    """Tell the opponents what a call of mine means. It may be sent out of turn."""

    kind: Literal["alert"] = "alert"
    # The call's place in the auction, from 0.
    place: _Place
    text: _Meaning

    def __str__(self) -> str:
        return f"alert #{self.place} {self.text}".rstrip()


class AskAboutCall(Action):
    """Ask the opponent who made a call what it means. It may be sent out of turn."""

    kind: Literal["ask"] = "ask"
    # The call's place in the auction, from 0.
    place: _Place

    def __str__(self) -> str:
        return f"ask #{self.place}"


class PlayLowest(Action):
    """Play the lowest legal card. It is refused on a lead, except to the last trick."""

    kind: Literal["lowest"] = "lowest"

    def __str__(self) -> str:
        return ""


class Claim(Action):
    """Claim tricks, or with 0 concede the rest."""

    kind: Literal["claim"] = "claim"
    # So many more for my side. Without it, all that are left.
    tricks: Annotated[int, Field(ge=0, le=TRICKS)] | None = None

    def __str__(self) -> str:
        return "F" if self.tricks is None else f"F{self.tricks}"


class Answer(Action):
    """Accept a claim, or have play go on."""

    kind: Literal["answer"] = "answer"
    accepts: bool

    def __str__(self) -> str:
        return "Y" if self.accepts else "N"


BridgeMove = Call | Play | Follow | PlayLowest | Claim | Answer | AlertCall | AskAboutCall
