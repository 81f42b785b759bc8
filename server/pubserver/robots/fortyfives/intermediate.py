"""The rules of thumb, applied to the one real hand."""

import numpy as np

from pubprotocol.fortyfives.ranks import SUIT_ORDER
from pubserver.robots.fortyfives import thumb_bidding, thumb_play
from pubserver.robots.fortyfives.masks import one
from pubserver.robots.fortyfives.seat import Seat


def call(seat: Seat) -> str:
    options, standing = seat.options, seat.public["bid"]
    strength = thumb_bidding.strengths(seat.places_in_deck).max(keepdims=True)
    most = thumb_bidding.limit(options, strength)
    partners = np.array([standing > 0 and options.side_of(seat.bidder) == seat.side])
    lowest = seat.lowest_bid_of(seat.number)
    bid = thumb_bidding.bid(options, most, one(standing), partners, seat.deals, lowest)
    return seat.call_for(bid[0])


def name_trumps(seat: Seat) -> str:
    return SUIT_ORDER[thumb_bidding.strengths(seat.places_in_deck).argmax()]


def keep(seat: Seat) -> str:
    return seat.keep_of(thumb_bidding.kept(seat.options, one(seat.held))[0])


def play(seat: Seat) -> str:
    return seat.card_of(thumb_play.card_to_play(seat.position())[0])
