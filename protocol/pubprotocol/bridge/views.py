"""What a bridge table shows. Pairs are indexed by side and fours by seat."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, NotRequired

from typing_extensions import TypedDict

from pubprotocol.events.views import Traveller
from pubprotocol.rows import Row

Phase = Literal["auction", "play", "claim", "over"]

# An explanation starts so, unless it is the bidder's own.
ROBOTS_READING = "To the robots: "


class SheetEntry(NamedTuple):
    """One figure on the score sheet."""

    deal: int
    side: int
    points: int
    label: str
    # Below the line: the game that it counts towards, from 1. Above the line: 0.
    game: int = 0


class BoardResult(NamedTuple):
    """One line of a duplicate score card."""

    deal: int
    board: int
    dealer: int
    # By side.
    vulnerable: tuple[bool, ...]
    # As in `FinishedDeal`.
    contract: str
    declarer: int | None
    # As it is written on a card: `♠A`, `♥10`.
    lead: str | None
    tricks: int | None
    # For North-South.
    score: int


class CallNote(NamedTuple):
    """What a player has said that their call means. The text may be empty."""

    # In the auction, from 0.
    place: int
    text: str


class Comparison(TypedDict):
    """A prepared board's result against the table in its file. Figures are for North-South."""

    deal: int
    board: int | None
    # At duplicate, here.
    score: int
    # What happened at the file's table, written as in `FinishedDeal`.
    table_contract: str
    table_declarer: int | None
    table_tricks: int | None
    table_score: int
    imps: int
    # The IMPs so far, this deal's included.
    total: int
    summary: str


class AgainstTheField(TypedDict):
    """A board set against all of a club's results on it. Figures are for North-South."""

    # This table's line is the last.
    traveller: Traveller
    # Over the boards so far.
    percentage: float
    # Among the club's pairs, where its file names them, and otherwise on this board.
    place: int
    pairs: int
    summary: str


class FinishedDeal(TypedDict):
    """A deal that is over, and how it went."""

    deal: int
    vulnerable: Sequence[bool]
    # All four hands as dealt, in PBN.
    hands: str
    # `4SX`, `3N`, or `P` for a pass-out.
    contract: str
    declarer: int | None
    # Declarer's total, claimed tricks included.
    tricks: int | None
    claimed: bool
    # The last trick that was played out, from its leader.
    last_trick: Sequence[str]
    last_leader: int | None
    # The result in a sentence.
    summary: str
    comparison: NotRequired[Comparison]
    field: NotRequired[AgainstTheField]


class BridgePublic(TypedDict):
    """What everyone sees. Pairs are indexed by side, N-S first, and fours by seat from North."""

    phase: Phase
    # Counts every deal at this table from 1, pass-outs too.
    deal: int
    dealer: int
    vulnerable: Sequence[bool]
    # The hand that calls or plays next, even when declarer plays it.
    turn: int | None
    calls: Sequence[str]
    contract: str | None
    declarer: int | None
    # Dummy's remaining cards, once the opening lead is made.
    dummy: Sequence[str] | None
    # Every card played in this deal, in order, and who led to each trick, the open one included.
    plays: Sequence[str]
    leaders: Sequence[int]
    tricks: Sequence[int]
    # How many more tricks a claim would give declarer, and the seats that have yet to answer.
    claim: int | None
    undecided: Sequence[int]
    claim_refused: bool
    # While a claim is open: who made it, and what it would come to, as `3NT down 1`.
    claimant: NotRequired[int]
    claim_result: NotRequired[str]
    # Below the line in the game in progress, and everything.
    score: Sequence[int]
    total: Sequence[int]
    sheet: Sequence[Row[SheetEntry]]
    last: FinishedDeal | None
    # With prepared deals: this board's own number, and each finished deal that could be compared.
    board: NotRequired[int]
    comparisons: NotRequired[Sequence[Comparison]]
    # At duplicate, every finished board.
    results: NotRequired[Sequence[Row[BoardResult]]]


class BridgePrivate(TypedDict):
    """What one seat alone sees."""

    hand: Sequence[str]
    # Present when this seat is to act.
    legal: NotRequired[Sequence[str]]
    # What a bare Enter would do, if anything.
    enter: NotRequired[str]
    # Declarer's cards, for a lone person who plays them for a robot partner.
    declarer_hand: NotRequired[Sequence[str]]
    # All four hands: for those who oppose a claim, and wherever cards are face up.
    hands: NotRequired[Sequence[Sequence[str]]]
    # This seat's alerts and its opponents', and never its partner's.
    alerts: NotRequired[Sequence[Row[CallNote]]]
    # The places of this seat's calls that an opponent has asked about.
    asked: NotRequired[Sequence[int]]


class ParContract(NamedTuple):
    """A contract that gives the par score."""

    contract: str
    declarer: int
    tricks: int


class CostlyCard(NamedTuple):
    """A card that lost its side a trick or more."""

    card: str
    # The tricks that it cost its side, and the cards that would have cost none.
    cost: int
    better: Sequence[str]


class Findings(TypedDict):
    """The post-mortem of a finished deal, double dummy."""

    # Declarer's tricks, by strain and then by declarer's seat.
    makeable: Mapping[str, Sequence[int]]
    # At duplicate, for North-South. No contracts means that the deal should be passed out.
    par: int
    par_contracts: Sequence[Row[ParContract]]
    costly: Sequence[Row[CostlyCard]]
