"""Bidding, naming trumps and keeping by rules of thumb."""

import numpy as np

from pubprotocol.fortyfives.moves import BIDS
from pubprotocol.fortyfives.options import FortyFivesOptions
from pubprotocol.fortyfives.views import HAND_SIZE
from pubserver.robots.fortyfives.masks import (
    BIT_TABLE,
    TRUMP_BITS,
    TRUMPS,
    Flags,
    Masks,
    Numbers,
    count,
    highest,
    lowest,
)

STEP = BIDS[1] - BIDS[0]
# What each trump is worth, from the 5 down.
_WORTH = (12, 9, 7, 6, 6, 5, 3, 3, 3, 3, 3, 3, 3, 3)
# By the trump suit's place in SUIT_ORDER, then the card's place in DECK.
_WORTH_TABLE = sum(
    (bit == BIT_TABLE) * worth for bit, worth in zip(TRUMP_BITS, _WORTH, strict=True)
)
# By players and sides: the worth at which each bid is made about two times in three, or better.
_NEEDED = {
    (2, 2): (9, 14, 23, 32),
    (3, 3): (14, 19, 26, 33),
    (4, 2): (12, 18, 27, 33),
    (4, 4): (17, 22, 28, 34),
    (5, 5): (18, 24, 30, 35),
    (6, 2): (13, 20, 28, 34),
    (6, 3): (16, 24, 30, 36),
    (6, 6): (20, 25, 30, 36),
}
# By the cards in it.
_KITTY_WORTH = {0: 0, 3: 2, 4: 3, 5: 4}


def strengths(cards: Numbers) -> Numbers:
    """For hands of places in DECK, along the first axis: their worth with each suit as trumps."""
    worth: Numbers = np.asarray(_WORTH_TABLE)[:, cards].sum(axis=1)
    return worth


def limit(options: FortyFivesOptions, strength: Numbers) -> Numbers:
    """The most that a hand of this strength should bid, or 0."""
    needed = _NEEDED[options.players, options.sides]
    level = np.searchsorted(needed, strength + _KITTY_WORTH[options.kitty_cards], side="right")
    most: Numbers = np.array((0, *BIDS))[level]
    return most


def bid(
    options: FortyFivesOptions,
    most: Numbers,
    standing: Numbers,
    partners: Flags,
    dealer: bool,
    least: int,
) -> Numbers:
    """What to bid with this limit, or 0 to pass. The standing bid itself is a hold."""
    cheapest = np.maximum(least, standing + (0 if dealer and options.dealer_hold else STEP))
    # Only a far better hand takes the bid from a partner.
    wanted = most >= np.where(partners, standing + 2 * STEP, cheapest)
    if dealer:
        return np.where(standing == 0, BIDS[0], np.where(wanted, cheapest, 0))
    # A 30 needs every trick, so it is not bid while a 25 will do.
    worthwhile = np.minimum(most, BIDS[-1 if options.thirty_for_sixty else -2])
    return np.where(wanted, np.maximum(cheapest, worthwhile), 0)


def kept(options: FortyFivesOptions, hand: Masks, also: int = 0) -> Masks:
    """The trumps, `also` these cards, and the best of the rest if more must be kept."""
    keep = hand & (TRUMPS | also)
    for fewest in range(1, options.fewest_kept + 1):
        keep |= (count(keep) < fewest) * highest(hand & ~keep)
    while (too_many := count(keep) > HAND_SIZE).any():
        keep ^= too_many * lowest(keep)
    return keep


def filled(hands: Masks, stock: Masks) -> Masks:
    """Hands by seat, each made up to five from a stock that has its top card in the first row."""
    drawn = np.cumsum(HAND_SIZE - count(hands), axis=0)
    top = np.cumsum(np.vstack([np.zeros_like(stock[0]), stock[: drawn.max()]]), axis=0)
    return hands | np.diff(np.take_along_axis(top, drawn, axis=0), axis=0, prepend=0)
