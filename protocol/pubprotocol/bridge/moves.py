"""Every move of bridge."""

from typing import Annotated, Literal

from pydantic import Field

from pubprotocol.moves import Action, Follow, OneOf, Play

STRAINS = "CDHSN"
BIDS = tuple(f"{level}{strain}" for level in range(1, 8) for strain in STRAINS)
PASS, DOUBLE, REDOUBLE = "P", "X", "XX"
CALLS = (*BIDS, PASS, DOUBLE, REDOUBLE)
TRICKS = 13


class Call(Action):
    """Bid, pass, double or redouble."""

    kind: Literal["call"] = "call"
    call: Annotated[str, OneOf(CALLS, "A bid from 1C to 7N, or P, X or XX.")]

    def __str__(self) -> str:
        return self.call


class PlayLowest(Action):
    """Play the lowest legal card. It is refused on a lead, except to the last trick."""

    kind: Literal["lowest"] = "lowest"

    def __str__(self) -> str:
        return ""


class Claim(Action):
    """Claim tricks, or with 0 concede the rest."""

    kind: Literal["claim"] = "claim"
    # So many more. Without it, all that are left.
    tricks: Annotated[int, Field(ge=0, le=TRICKS)] | None = None

    def __str__(self) -> str:
        return "F" if self.tricks is None else f"F{self.tricks}"


class Answer(Action):
    """Accept a claim, or have play go on."""

    kind: Literal["answer"] = "answer"
    accepts: bool

    def __str__(self) -> str:
        return "Y" if self.accepts else "N"


BridgeMove = Call | Play | Follow | PlayLowest | Claim | Answer
