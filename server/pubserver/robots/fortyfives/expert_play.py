"""Keeping and playing by trying each choice in many imagined deals."""

import numpy as np
from numpy.random import Generator

from pubserver.robots.fortyfives import inference, intermediate, thumb_bidding, thumb_play
from pubserver.robots.fortyfives.masks import BITS, KINGS, PLAIN, Weights, one
from pubserver.robots.fortyfives.playout import Playout
from pubserver.robots.fortyfives.prospects import prospects
from pubserver.robots.fortyfives.sampling import first_of, likely, picked
from pubserver.robots.fortyfives.seat import Seat

_DEALS_IMAGINED, _DEALS_PLAYED = 1000, 400
# The rule of thumb stands unless another choice beats it by this many standard errors.
_DOUBT = 0.5


def keep(seat: Seat, generator: Generator) -> str:
    options = seat.options
    usual, with_kings = (
        int(thumb_bidding.kept(options, one(seat.held), also)[0]) for also in (0, KINGS)
    )
    # Each king may be worth more than a fresh card.
    choices = [usual]
    while choices[-1] != with_kings:
        choices.append(choices[-1] | 1 << (with_kings & ~choices[-1]).bit_length() - 1)
    if len(choices) == 1:
        return seat.keep_of(usual)

    imagined = inference.imagine(seat, _DEALS_IMAGINED, generator)
    deals, shares = likely(imagined.weights, _DEALS_PLAYED, generator)
    hands, left = imagined.hands[:, deals], imagined.left[deals]
    pack = generator.permuted(imagined.pack[:, deals], axis=0)
    left &= ~first_of(pack, left & PLAIN, inference.thrown_by_others(seat))
    pack = generator.permuted(pack, axis=0)
    for other, drawn in enumerate(seat.public["draws"]):
        if drawn is None and other != seat.number:
            kitty = first_of(pack, left, options.kitty_cards if other == seat.bidder else 0)
            hands[other] = thumb_bidding.kept(options, hands[other] | kitty)
            left &= ~kitty
    stock = np.take_along_axis(pack, np.argsort(pack & left == 0, axis=0, kind="stable"), axis=0)
    hands = np.tile(hands, len(choices))
    hands[seat.number] = np.repeat(choices, len(deals))
    # Drawing last leaves the other hands the same whatever is kept, which steadies the comparison.
    order = np.argsort(np.arange(options.players) == seat.number, kind="stable")
    hands[order] = thumb_bidding.filled(hands[order], np.tile(stock, len(choices)))
    return seat.keep_of(choices[_best(seat, seat.playout(hands), shares)])


def play(seat: Seat, generator: Generator) -> str:
    usual = intermediate.play(seat)
    choices = [usual, *(card for card in seat.legal if card != usual)]
    if len(choices) == 1:
        return usual
    imagined = inference.imagine(seat, _DEALS_IMAGINED, generator)
    playout, weights, whims = inference.replayed(seat, imagined)
    if not weights.any():
        return usual
    deals, shares = likely(weights, _DEALS_PLAYED, generator)
    playout = playout.only(np.tile(deals, len(choices)))
    playout.play(np.repeat([BITS[seat.trumps][card] for card in choices], len(deals)))
    whims[seat.side :: seat.options.sides] = 0
    _play_on(playout, whims[:, deals], generator)
    return choices[_best(seat, playout, shares)]


def _play_on(playout: Playout, whims: Weights, generator: Generator) -> None:
    """Up to the last trick, with lapses from the rules of thumb: the same for every choice."""
    deal = np.arange(len(playout.leader)) % whims.shape[1]
    while playout.tricks_left > 1:
        seat, legal = (playout.leader + playout.place) % playout.players, playout.legal()
        lapse, pick = generator.random((2, *whims.shape))[:, seat, deal]
        usual = thumb_play.card_to_play(playout)
        playout.play(np.where(lapse < whims[seat, deal], picked(legal, pick), usual))


def _best(seat: Seat, playout: Playout, shares: Weights) -> int:
    """Which choice to make, where the playout holds the same deals for each, the usual first."""
    won = thumb_play.play_out(playout)
    worth = prospects(seat, one(seat.bidder), one(seat.public["bid"]), won).reshape(-1, len(shares))
    gains = worth - worth[0]
    mean = gains @ shares
    error = np.sqrt((gains - mean[:, None]) ** 2 @ shares**2)
    return int(np.argmax(mean - _DOUBT * error))
