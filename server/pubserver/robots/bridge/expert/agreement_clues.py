"""What the defenders' agreements say of their hands: signals, leads, and doubles for the lead.

Real tables signal in many ways, so these weights are not fitted: each is how far the standard
meaning is trusted. A defender trusts partner more than declarer trusts either of them.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from pubprotocol.cards import SUITS
from pubserver.robots.bridge.expert.layouts import Layouts
from pubserver.robots.bridge.play.leads import is_lightner, standard_card
from pubserver.robots.bridge.play.position import RANK, Position
from pubserver.robots.bridge.play.signals import (
    highest_spare,
    other_suits,
    signal_at,
    wants_high,
)

Fit = NDArray[np.float64]

# Log-odds against a layout in which the card would have been a lie.
_FALSE_SIGNAL, _UNCLEAR_SIGNAL, _UNUSUAL_LEAD = -2.2, -1.0, -1.0
_DECLARERS_TRUST = 0.6
# Many people do not give it.
_TRUST_IN_PRESENT_COUNT = 0.7
# For each card up to five, and each point up to six, in a suit that was doubled for the lead.
_DOUBLERS_LENGTH, _DOUBLERS_POINTS = 0.6, 0.5
# For a void in a side suit, after a double of a slam.
_DOUBLERS_VOID = 3.0
_ACE_POINTS = 4


def agreement_fit(layouts: Layouts) -> Fit:
    position, fit = layouts.position, np.zeros(len(layouts))
    defenders = [seat for seat in layouts.hidden if seat in position.contract.defenders]
    for index, (seat, _, _) in enumerate(position.history):
        if seat in defenders:
            fit += _card_fit(layouts, index)
    if position.declaring:
        fit *= _DECLARERS_TRUST
    for seat in defenders:
        for suit in position.suits_doubled[seat]:
            fit += _DOUBLERS_LENGTH * np.minimum(layouts.length(seat, suit), 5)
            fit += _DOUBLERS_POINTS * np.minimum(layouts.suit_points(seat, suit), 6)
        if seat == position.doubler and is_lightner(position):
            lengths = [layouts.length(seat, suit) for suit in SUITS if suit != position.trumps]
            fit += _DOUBLERS_VOID * (np.min(lengths, axis=0) == 0)
    return fit


def _card_fit(layouts: Layouts, index: int) -> Fit | float:
    card, about = layouts.position.plays[index], signal_at(layouts.position, index)
    if index and not about:
        return 0.0
    suit, before = card[0], layouts.position.before(index)
    dealt, which = layouts.holdings(before.turn, suit)
    cases = [before.with_dealt(cards) for cards in dealt]
    if not about:
        unusual = np.array([standard_card(case, suit) != card for case in cases])
        return np.where(unusual[which], _UNUSUAL_LEAD, 0.0)
    if_low, if_high = np.array([_fits(case, card) for case in cases]).T
    if about == "preference":
        higher, lower = (layouts.suit_points(before.turn, s) for s in other_suits(before, suit))
        clear = np.abs(higher - lower) >= _ACE_POINTS - 1
        return np.asarray(np.where(higher > lower, if_high[which], if_low[which]) * clear)
    high = [wants_high(case, suit, about) for case in cases]
    trust = _TRUST_IN_PRESENT_COUNT if about == "present count" else 1
    return np.asarray(trust * np.where(high, if_high, if_low)[which])


def _fits(case: Position, card: str) -> Sequence[float]:
    """If its player meant a low signal, and if a high one."""
    rank, lowest, highest = RANK[card], case.mine(card[0])[-1], highest_spare(case, card[0])
    if rank == lowest:
        return 0, 0 if highest == lowest else _FALSE_SIGNAL
    return _FALSE_SIGNAL, 0 if rank == highest else _UNCLEAR_SIGNAL
