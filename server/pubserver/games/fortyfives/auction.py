"""One round of bidding, and the duel that follows when the dealer holds."""

from collections.abc import Sequence
from typing import NamedTuple

from pubprotocol.fortyfives.moves import BIDS, HOLD, PASS
from pubprotocol.fortyfives.options import FortyFivesOptions
from pubprotocol.refusal import illegal
from pubprotocol.text import listed

_HUNDRED = 100


def lowest_bid(options: FortyFivesOptions, scores: Sequence[int], seat: int) -> int:
    """Unless the seat is bagged."""
    barred = options.twenty_on_hundred and scores[options.side_of(seat)] >= _HUNDRED
    return BIDS[1] if barred else BIDS[0]


class Auction(NamedTuple):
    dealer: int
    dealer_may_hold: bool
    # By seat: the most that it has bid or held, 0 for a pass, None until it has spoken.
    bids: tuple[int | None, ...]
    lowest: tuple[int, ...]
    # Who speaks next. None once the bidding is over.
    turn: int | None
    bid: int = 0
    bidder: int | None = None
    # The dealer has held, so only two are still speaking.
    held: bool = False

    @classmethod
    def open(cls, options: FortyFivesOptions, dealer: int, scores: Sequence[int]) -> "Auction":
        first = (dealer + 1) % options.players
        lowest = tuple(lowest_bid(options, scores, seat) for seat in range(options.players))
        return cls(dealer, options.dealer_hold, (None,) * options.players, lowest, first)

    @property
    def bagged(self) -> bool:
        return self.turn == self.dealer and self.bidder is None

    @property
    def outbid(self) -> int:
        """How many players bid, besides the one whose bid stands."""
        return sum(map(bool, self.bids)) - 1

    @property
    def legal(self) -> tuple[str, ...]:
        lowest = 0 if self.turn is None or self.bagged else self.lowest[self.turn]
        raises = tuple(str(bid) for bid in BIDS if bid > self.bid and bid >= lowest)
        if self.bagged:
            return raises
        if self.turn != self.dealer or not self.dealer_may_hold or self.bid < lowest:
            return (PASS, *raises)
        return (PASS, HOLD) if self.held else (PASS, HOLD, *raises)

    def after(self, seat: int, call: str) -> "Auction":
        if call not in self.legal:
            raise illegal(f"{self._objection(call)} Type {listed(list(self.legal), 'or')}.")
        turn: int | None
        if call == HOLD:
            turn = self.bidder
        elif self.held:
            turn = None if call == PASS else self.dealer
        else:
            turn = None if seat == self.dealer else (seat + 1) % len(self.bids)
        bids = list(self.bids)
        if call == PASS:
            bids[seat] = bids[seat] or 0
            return self._replace(bids=tuple(bids), turn=turn)
        bid = bids[seat] = self.bid if call == HOLD else int(call)
        held = self.held or call == HOLD
        return self._replace(bids=tuple(bids), turn=turn, bid=bid, bidder=seat, held=held)

    def _objection(self, call: str) -> str:
        if call == HOLD and not self.dealer_may_hold:
            return "There is no holding at this table."
        if self.bagged:
            return "Everyone else passed, so you are bagged and must bid."
        if call == HOLD and self.turn != self.dealer:
            return "Only the dealer may hold."
        if call != HOLD and int(call) <= self.bid:
            return f"{call} does not beat the bid of {self.bid}."
        if not self.held:
            return f"Your side has {_HUNDRED} or more, so it must bid at least {BIDS[1]}."
        return "Having held, you may only hold again or pass."
