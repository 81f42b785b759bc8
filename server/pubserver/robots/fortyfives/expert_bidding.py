"""Bidding and naming trumps by playing out the rest of the hand in many imagined deals."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from pubprotocol.cards import DECK
from pubprotocol.fortyfives.moves import HOLD, PASS
from pubprotocol.fortyfives.ranks import SUIT_ORDER
from pubprotocol.fortyfives.views import HAND_SIZE
from pubserver.robots.fortyfives import thumb_bidding, thumb_play
from pubserver.robots.fortyfives.masks import BIT_TABLE, Numbers, Weights, one
from pubserver.robots.fortyfives.playout import Playout
from pubserver.robots.fortyfives.prospects import prospects
from pubserver.robots.fortyfives.sampling import likely, shuffles
from pubserver.robots.fortyfives.seat import Seat

_DEALS_IMAGINED, _DEALS_PLAYED = 1500, 500
# A suit this much weaker than the best by rule of thumb is not worth trying.
_OUTCLASSED = 4
# The weight of a deal in which the rules of thumb would have bid another amount than someone did,
# and of one in which they differ over whether to bid at all.
_ODD_BID, _ODD_CALL = 0.3, 0.05


def call(seat: Seat, generator: Generator) -> str:
    if len(seat.legal) == 1:
        return seat.legal[0]
    deals = _Deals(seat, generator)
    suits = _suits_to_try(seat)
    rivals = [other for other in deals.waiting if other != seat.number]
    if seat.public["bid"] and seat.bidder not in rivals:
        rivals.append(seat.bidder)
    results = deals.played(
        [(seat.number, one(suit)) for suit in suits]
        + [(rival, deals.suits[rival]) for rival in rivals]
    )
    # By bidder, then side.
    won = np.zeros((seat.options.players, *results.shape[1:]), dtype=np.int64)
    won[rivals] = results[len(suits) :]
    every = np.arange(len(deals.shares))

    def worth(call: str) -> float:
        bidder, bid = deals.contract_after(call)
        worths = []
        for own in results[: 1 if call == PASS else len(suits)]:
            won[seat.number] = own
            worths.append(prospects(seat, bidder, bid, won[bidder, :, every].T) @ deals.shares)
        return float(max(worths))

    return max(seat.legal, key=worth)


def name_trumps(seat: Seat, generator: Generator) -> str:
    suits = _suits_to_try(seat)
    if len(suits) == 1:
        return SUIT_ORDER[suits[0]]
    deals, bid = _Deals(seat, generator), one(seat.public["bid"])
    results = deals.played([(seat.number, one(suit)) for suit in suits])
    worths = [prospects(seat, one(seat.number), bid, won) @ deals.shares for won in results]
    return SUIT_ORDER[suits[np.argmax(worths)]]


def _suits_to_try(seat: Seat) -> list[int]:
    strengths = thumb_bidding.strengths(seat.places_in_deck)
    return [int(suit) for suit in np.flatnonzero(strengths > strengths.max() - _OUTCLASSED)]


class _Deals:
    """Whole packs that fit the seat's hand and the calls so far."""

    def __init__(self, seat: Seat, generator: Generator) -> None:
        self.seat, players = seat, seat.options.players
        dealer, bids = seat.public["dealer"], seat.public["bids"]
        self.order = [(dealer + 1 + place) % players for place in range(players)]
        self.waiting = [other for other in self.order if bids[other] is None]

        unseen = [place for place, card in enumerate(DECK) if card not in seat.hand]
        own = np.tile(seat.places_in_deck[:, None], _DEALS_IMAGINED)
        pack = shuffles(unseen, _DEALS_IMAGINED, generator)
        top = seat.number * HAND_SIZE
        pack = np.vstack([pack[:top], own, pack[top:]])
        hands = pack[: players * HAND_SIZE].reshape(players, HAND_SIZE, -1)
        strengths = np.array([thumb_bidding.strengths(hand) for hand in hands])
        limits = thumb_bidding.limit(seat.options, strengths.max(axis=1))

        deals, self.shares = likely(self._fit(limits), _DEALS_PLAYED, generator)
        self.pack, self.limits = pack[:, deals], limits[:, deals]
        self.suits = strengths[..., deals].argmax(axis=1)

    def played(self, contracts: Sequence[tuple[int, Numbers]]) -> Numbers:
        """By contract (a bidder and trumps), then side: what it won in each deal."""
        options, deals = self.seat.options, len(self.shares)
        bidder = np.repeat([bidder for bidder, _ in contracts], deals)
        trumps = np.concatenate([np.broadcast_to(suit, deals) for _, suit in contracts])
        pack = BIT_TABLE[trumps, np.tile(self.pack, len(contracts))]
        dealt = options.players * HAND_SIZE
        stock = dealt + options.kitty_cards
        hands = pack[:dealt].reshape(options.players, HAND_SIZE, -1).sum(axis=1)
        hands[bidder, np.arange(len(bidder))] |= pack[dealt:stock].sum(axis=0)
        hands = thumb_bidding.filled(thumb_bidding.kept(options, hands), pack[stock:])
        won = thumb_play.play_out(Playout(options, hands, bidder, trumps))
        return won.reshape(options.sides, len(contracts), deals).swapaxes(0, 1)

    def contract_after(self, call: str) -> tuple[Numbers, Numbers]:
        """The bidder and the bid in each deal, once the others have answered this call."""
        seat, standing = self.seat, self.seat.public["bid"]
        answering = [other for other in self.waiting if other != seat.number]
        # A hold is answered by the bidder, and a raise after a hold by the dealer.
        if call == HOLD or (call != PASS and seat.number not in self.waiting):
            answering = [seat.bidder]
        if call == PASS:
            first = (seat.bidder if standing else seat.number, standing)
        else:
            first = (seat.number, standing if call == HOLD else int(call))
        bidder, bid = (np.full(len(self.shares), value) for value in first)
        for other in answering:
            answer = self._bid_of(other, self.limits[other], bidder, bid)
            bidder, bid = np.where(answer, other, bidder), np.maximum(answer, bid)
        return bidder, bid

    def _fit(self, limits: Numbers) -> Weights:
        weights, bidder, standing = np.ones(limits.shape[1]), self.seat.number, 0
        for other in self.order:
            bid = self.seat.public["bids"][other]
            if bid is not None and other != self.seat.number:
                usual = self._bid_of(other, limits[other], one(bidder), one(standing))
                near = np.where(bid * usual, _ODD_BID, _ODD_CALL)
                weights *= np.where(usual == bid, 1, near)
            if bid:
                bidder, standing = other, bid
        return weights

    def _bid_of(self, other: int, most: Numbers, bidder: Numbers, standing: Numbers) -> Numbers:
        options = self.seat.options
        partners = (standing > 0) & ((bidder - other) % options.sides == 0)
        deals, lowest = other == self.order[-1], self.seat.lowest_bid_of(other)
        return thumb_bidding.bid(options, most, standing, partners, deals, lowest)
