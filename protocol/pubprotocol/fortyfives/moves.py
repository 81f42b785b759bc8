"""Every move of 45s."""

from typing import Annotated, Literal

from pydantic import Field

from pubprotocol.cards import DECK
from pubprotocol.moves import Action, Card, Follow, OneOf, Play, Suit

BIDS = (15, 20, 25, 30)
PASS, HOLD = "P", "HOLD"
CALLS = (*map(str, BIDS), PASS, HOLD)


class Bid(Action):
    """Bid, pass, or as dealer hold the standing bid."""

    kind: Literal["bid"] = "bid"
    bid: Annotated[str, OneOf(CALLS, "One of the strings 15, 20, 25, 30, P and HOLD.")]

    def __str__(self) -> str:
        return self.bid


class NameTrumps(Action):
    """The bidder names trumps."""

    kind: Literal["trumps"] = "trumps"
    suit: Suit

    def __str__(self) -> str:
        return self.suit


class Keep(Action):
    """Keep these cards, and draw for the rest."""

    kind: Literal["keep"] = "keep"
    cards: Annotated[tuple[Card, ...], Field(max_length=len(DECK))]

    def __str__(self) -> str:
        return " ".join(("keep", *self.cards))


FortyFivesMove = Bid | NameTrumps | Keep | Play | Follow
