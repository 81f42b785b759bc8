"""A newcomer: counts cards rather than honours, hoards pictures and grabs every trick."""

from pubprotocol.fortyfives.moves import PASS
from pubprotocol.fortyfives.ranks import SUIT_ORDER, is_trump
from pubserver.robots.fortyfives import thumb_bidding
from pubserver.robots.fortyfives.masks import BITS, highest, lowest, mask_of, one
from pubserver.robots.fortyfives.seat import Seat

_BID_FOR_LENGTH = {3: 20, 4: 20, 5: 25}


def call(seat: Seat) -> str:
    if PASS not in seat.legal:
        return seat.legal[0]
    suit = name_trumps(seat)
    modest = 15 if suit + "5" in seat.hand else 0
    return seat.call_for(_BID_FOR_LENGTH.get(len(_trumps(seat, suit)), modest))


def name_trumps(seat: Seat) -> str:
    return max(SUIT_ORDER, key=lambda suit: (len(_trumps(seat, suit)), mask_of(seat.hand, suit)))


def keep(seat: Seat) -> str:
    pictures = [card for card in seat.hand if card[1] in "AKQ"]
    return seat.keep_of(
        thumb_bidding.kept(seat.options, one(seat.held), mask_of(pictures, seat.trumps))[0]
    )


def play(seat: Seat) -> str:
    position = seat.position()
    if not position.place:
        return max(seat.legal, key=BITS[seat.trumps].__getitem__)
    winners = position.legal() & position.winners()
    return seat.card_of((highest(winners) if winners[0] else lowest(position.legal()))[0])


def _trumps(seat: Seat, suit: str) -> list[str]:
    return [card for card in seat.hand if is_trump(card, suit)]
