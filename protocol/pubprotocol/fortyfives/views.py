"""What a 45s table shows."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, NotRequired

from typing_extensions import TypedDict

from pubprotocol.rows import Row

Phase = Literal["bidding", "naming", "keeping", "play", "over"]

HAND_SIZE = 5


class SheetRow(NamedTuple):
    """One hand on the score sheet."""

    bidder: int
    bid: int
    trumps: str
    # By side: what the hand added or cost, and the marks that it earned.
    points: tuple[int, ...]
    marks: tuple[str, ...]


class Debt(NamedTuple):
    """What a side owes: for losing, for its own sets, and for the winner's thirties."""

    game: int = 0
    sets: int = 0
    thirties: int = 0


class HandSoFar(TypedDict):
    """What everyone has seen of one hand."""

    # Counts the hands from 1.
    number: int
    dealer: int
    # By seat: the most that it has bid or held, 0 for a pass, None until it has spoken.
    bids: Sequence[int | None]
    # The standing bid and whose it is.
    bid: int
    bidder: int | None
    trumps: str | None
    # By seat: how many cards it draws, None until it has said.
    draws: Sequence[int | None]
    # Every card played, in order; who led first, and then who took each trick.
    plays: Sequence[str]
    leaders: Sequence[int]
    # By side.
    tricks: Sequence[int]
    # The side with high card, once that is certain.
    high_side: int | None


class FinishedHand(HandSoFar):
    """A hand that has been scored."""

    made: bool
    # By side, high card included.
    took: Sequence[int]
    high_card: str | None
    high_seat: int | None


class FortyFivesPublic(HandSoFar):
    """What everyone sees."""

    phase: Phase
    turn: int | None
    # The seat whose card is the best in the open trick.
    winning: int | None
    # By side. Marks are `S` and `T`, in the order earned.
    scores: Sequence[int]
    marks: Sequence[str]
    sheet: Sequence[Row[SheetRow]]
    last: FinishedHand | None
    winners: Sequence[int]
    # By side, once a side has gone out.
    debts: Sequence[Row[Debt]]
    # Every hand, at a table that shows all cards; otherwise empty.
    hands: Sequence[Sequence[str]]


class FortyFivesPrivate(TypedDict):
    """What one seat alone sees."""

    hand: Sequence[str]
    discards: Sequence[str]
    # Present when this seat is to act, and empty when it is to say what it keeps.
    legal: NotRequired[Sequence[str]]
    # What a bare Enter would do, if anything.
    enter: NotRequired[str]
    # For the bidder, the cards that came from the kitty; and wherever cards are face up.
    kitty: NotRequired[Sequence[str]]
    # Every hand, for reviews and for watchers by consent.
    hands: NotRequired[Sequence[Sequence[str]]]
