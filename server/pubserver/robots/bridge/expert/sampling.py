"""Choosing layouts in proportion to how well they fit the auction and the play."""

from collections.abc import Iterator
from random import Random

import numpy as np

from pubprotocol.cards import SUITS
from pubserver.robots.bridge.expert.agreement_clues import agreement_fit
from pubserver.robots.bridge.expert.auction_clues import auction_clues
from pubserver.robots.bridge.expert.layouts import Layouts, Rows
from pubserver.robots.bridge.expert.play_clues import play_clues
from pubserver.robots.bridge.expert.weights import WEIGHTS
from pubserver.robots.bridge.play.position import BridgeView, Position

# Layouts to choose from, for each trick that is left.
_DEALT_A_TRICK = 2500
_LEAST_EFFORT = 0.04
# The weights are fitted to people, and robots keep more closely to the rules of thumb.
_TRUST_IN_PLAY = 1.25
_GOLDEN_RATIO = (5**0.5 - 1) / 2


def likely_layouts(
    view: BridgeView, generator: Random, effort: float = 1
) -> Iterator[list[list[str]]]:
    """Without end. However few are taken, they are spread evenly over the possibilities."""
    position = Position.of(view)
    dealt = round(_DEALT_A_TRICK * max(effort, _LEAST_EFFORT)) * position.tricks_left
    layouts = Layouts.dealt(position, dealt, generator)
    fit = agreement_fit(layouts)
    for trust, clues in ((1, auction_clues(layouts, view)), (_TRUST_IN_PLAY, play_clues(layouts))):
        for name, amounts in clues:
            fit += trust * WEIGHTS.get(name, 0.0) * amounts
    order = _like_with_like(layouts)
    shares = np.cumsum(np.exp(fit - fit.max())[order])
    point = generator.random()
    while True:
        point = (point + _GOLDEN_RATIO) % 1
        yield layouts.hands(order[np.searchsorted(shares, point * shares[-1])])


def _like_with_like(layouts: Layouts) -> Rows:
    """The rows, sorted by one hidden hand's honours, trumps first."""
    seat, trumps = layouts.hidden[0], layouts.position.trumps
    suits = sorted(SUITS, key=lambda suit: suit == trumps)
    return np.lexsort([layouts.suit_points(seat, suit) for suit in suits])
