"""Drawing cards, and deals, at random."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from pubserver.robots.fortyfives.masks import Masks, Numbers, Weights, count, lowest


def shuffles(cards: Sequence[int], deals: int, generator: Generator) -> Numbers:
    """The cards in a different order for each deal, with the top card in the first row."""
    return generator.permuted(np.tile(np.array(cards)[:, None], deals), axis=0)


def first_of(pack: Masks, wanted: Masks, how_many: Numbers | int) -> Masks:
    """From the top of each shuffled pack, so many of the wanted cards, or all if they are fewer."""
    cards = pack & wanted
    taken: Masks = (cards * (np.cumsum(cards != 0, axis=0, dtype=np.int8) <= how_many)).sum(axis=0)
    return taken


def picked(cards: Masks, fraction: Weights) -> Masks:
    """The card that lies this fraction of the way up each hand."""
    place = (fraction * count(cards)).astype(np.int64)
    for passed in range(place.max()):
        cards = cards ^ lowest(cards) * (place > passed)
    return lowest(cards)


def likely(weights: Weights, deals: int, generator: Generator) -> tuple[Numbers, Weights]:
    """At most so many deals, picked by their weights, and the share that each stands for."""
    totals = np.cumsum(weights)
    marks = (np.arange(deals) + generator.random()) * totals[-1] / deals
    chosen, times = np.unique(np.searchsorted(totals, marks), return_counts=True)
    return chosen, times / deals
