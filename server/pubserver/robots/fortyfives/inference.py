"""Imagining the hidden hands once trumps are named, from the bids, the draws and the play.

What the rules prove is never contradicted. What is merely usual only weights a deal, since people
keep and play as they please.
"""

from functools import cache
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from pubprotocol.fortyfives.ranks import suit_of
from pubprotocol.fortyfives.views import HAND_SIZE
from pubserver.games.fortyfives.tricks import legal_cards
from pubserver.robots.fortyfives import thumb_play
from pubserver.robots.fortyfives.masks import (
    BITS,
    FIVE,
    HEART_ACE,
    JACK,
    PLAIN,
    TRUMPS,
    Masks,
    Weights,
    count,
    mask_of,
)
from pubserver.robots.fortyfives.playout import Playout
from pubserver.robots.fortyfives.sampling import first_of, shuffles
from pubserver.robots.fortyfives.seat import Seat

# How readily a plain card is kept, and a trump thrown, where keeping a trump is 1.
_KEEPS_PLAIN, _THROWS_TRUMP = 0.08, 0.03
# How likely a suit is to be named, by the number of its trumps that the bidder was dealt.
_NAMES_WITH = (0.001, 0.05, 0.4, 0.9, 1.0, 1.0)
# How much likelier than another trump each honour is to be in a hand.
_BIDDERS_HONOURS = {FIVE: 6.0, JACK: 2.5, HEART_ACE: 1.6}
_BAGGED_HONOURS = {FIVE: 2.5, JACK: 1.7}
_PASSERS_HONOURS = {FIVE: 0.5, JACK: 0.8}
# The share of players who follow rules of thumb, and how often those depart from them.
_ORTHODOX, _DEPARTS = 0.8, 0.25

_WAYS = np.array([[comb(cards, taken) for cards in range(53)] for taken in range(HAND_SIZE + 1)])


class Imagined(NamedTuple):
    # By seat: the five cards that it starts the play with; or, if it has yet to keep, was dealt.
    hands: Masks
    weights: Weights
    # The unseen cards, shuffled, and those of them that are in no hand.
    pack: Masks
    left: Masks


class Replayed(NamedTuple):
    playout: Playout
    weights: Weights
    # By seat: the chance that its next card is picked on a whim, judging by those so far.
    whims: Weights


def imagine(seat: Seat, deals: int, generator: Generator) -> Imagined:
    """Deals that fit what has been shown. An impossible one has no weight."""
    bits, players = BITS[seat.trumps], seat.options.players
    seen = {*seat.hand, *seat.private["discards"], *seat.public["plays"]}
    unseen = [bit for card, bit in bits.items() if card not in seen]
    pack = shuffles(unseen, deals, generator)
    left, weights = np.full(deals, sum(unseen)), np.ones(deals)
    hands = np.array([np.full(deals, seat.played_by(other)) for other in range(players)])
    hands[seat.number] |= seat.held

    # A trump that is in no hand is hardly ever among the discards, so the stock must hold it.
    others = [other for other in range(players) if other != seat.number]
    spare = len(unseen) - sum(HAND_SIZE - count(hands[other, 0]) for other in others)
    room = spare - thrown_by_others(seat) * (1 - _THROWS_TRUMP)
    crowding = spare / room
    fits = np.cumprod(
        [1, *(max(room - n, _THROWS_TRUMP) / max(spare - n, 1) * crowding for n in range(14))]
    )

    barred = _barred(seat)
    for other in sorted(others, key=lambda other: -barred[other].bit_count()):
        played, open_to = seat.played_by(other), left & ~barred[other]
        hidden, shown = HAND_SIZE - played.bit_count(), (played & TRUMPS).bit_count()
        trumps = np.arange(hidden + 1)
        liking = np.array(_likings(seat, other))[shown + trumps] * crowding**trumps
        odds = np.cumsum(
            _WAYS[trumps][:, count(open_to & TRUMPS)]
            * _WAYS[hidden - trumps][:, count(open_to & PLAIN)]
            * liking[:, None],
            axis=0,
        )
        holds = (odds < generator.random(deals) * odds[-1]).sum(axis=0)
        cards = first_of(pack, open_to & TRUMPS, holds)
        cards |= first_of(pack, open_to & PLAIN, hidden - holds)
        # Cards passed over for one hand would otherwise sit on top for the next.
        if barred[other]:
            pack = generator.permuted(pack, axis=0)
        weights *= odds[-1]
        for honour, factor in _honours(seat, other).items():
            weights *= np.where(cards & honour, factor, 1)
        hands[other] |= cards
        left &= ~cards
    return Imagined(hands, weights * fits[count(left & TRUMPS)], pack, left)


def thrown_by_others(seat: Seat) -> int:
    """How many unseen cards have been discarded."""
    draws = seat.public["draws"]
    return sum(
        drawn + (seat.options.kitty_cards if other == seat.bidder else 0)
        for other, drawn in enumerate(draws)
        if drawn is not None and other != seat.number
    )


def replayed(seat: Seat, imagined: Imagined) -> Replayed:
    """The deals brought up to the present, weighted by how natural they make the cards played."""
    playout, bits = seat.playout(imagined.hands), BITS[seat.trumps]
    by_rule, by_whim = np.ones((2, *imagined.hands.shape))
    for player, card in seat.plays():
        if player != seat.number:
            any_card = 1 / np.maximum(count(playout.legal()), 1)
            usual = thumb_play.card_to_play(playout) == bits[card]
            by_rule[player] *= (1 - _DEPARTS) * usual + _DEPARTS * any_card
            by_whim[player] *= any_card
        playout.play(np.full(len(imagined.weights), bits[card]))
    natural = _ORTHODOX * by_rule + (1 - _ORTHODOX) * by_whim
    orthodox = _ORTHODOX * by_rule / natural
    return Replayed(playout, imagined.weights * natural.prod(axis=0), 1 - orthodox * (1 - _DEPARTS))


def _barred(seat: Seat) -> list[int]:
    """By seat: the cards that it cannot hold, since they would have made its play illegal."""
    players, trumps, plays = seat.options.players, seat.trumps, seat.plays()
    barred = [0] * players
    for index, (player, card) in enumerate(plays):
        led = plays[index - index % players][1]
        if suit_of(card, trumps) not in (suit_of(led, trumps), trumps):
            binding = (
                other
                for other in BITS[trumps]
                if card not in legal_cards((card, other), led, trumps)
            )
            barred[player] |= mask_of(binding, trumps)
    return barred


def _likings(seat: Seat, other: int) -> tuple[float, ...]:
    """By the number of trumps in its hand: how likely the seat was to draw as it did."""
    drawn = seat.public["draws"][other]
    if drawn is None:
        return _NAMES_WITH if other == seat.bidder else (1.0,) * (HAND_SIZE + 1)
    return _likings_of_keep(HAND_SIZE - drawn, seat.options.fewest_kept, other == seat.bidder)


@cache
def _likings_of_keep(kept: int, fewest: int, named_trumps: bool) -> tuple[float, ...]:
    def keeping(trumps: int) -> float:
        # Whoever keeps no more than they must has to make up the number with plain cards.
        forced = 1 / comb(HAND_SIZE - trumps, kept - trumps) if kept == fewest else 0
        return max(forced, _KEEPS_PLAIN ** (kept - trumps)) * _NAMES_WITH[trumps] ** named_trumps

    return tuple(
        sum(
            comb(held, trumps) * comb(HAND_SIZE - held, kept - trumps) * keeping(trumps)
            for trumps in range(kept + 1)
        )
        for held in range(HAND_SIZE + 1)
    )


def _honours(seat: Seat, other: int) -> dict[int, float]:
    bids = seat.public["bids"]
    if other == seat.bidder:
        bagged = other == seat.public["dealer"] and sum(map(bool, bids)) == 1
        return _BAGGED_HONOURS if bagged else _BIDDERS_HONOURS
    return {} if bids[other] else _PASSERS_HONOURS
