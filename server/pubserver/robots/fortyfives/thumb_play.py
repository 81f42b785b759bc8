"""Card play by rules of thumb, which see only the player's own hand and the cards played."""

import numpy as np

from pubserver.robots.fortyfives.masks import (
    KINGS,
    PLAIN,
    TOP_THREE,
    TRUMPS,
    Masks,
    Numbers,
    count,
    either,
    highest,
    lowest,
)
from pubserver.robots.fortyfives.playout import Playout


def card_to_play(playout: Playout) -> Masks:
    if playout.tricks_left == 1:
        return playout.hand
    return _follow(playout) if playout.place else _lead(playout)


def play_out(playout: Playout) -> Numbers:
    """Finish every deal, and say what each side won."""
    while playout.tricks_left:
        playout.play(card_to_play(playout))
    return playout.won()


def _lead(playout: Playout) -> Masks:
    trumps, plain = playout.hand & TRUMPS, playout.hand & PLAIN
    best_trump = highest(trumps)
    master = best_trump > TRUMPS & ~playout.gone & ~playout.hand
    # The bidder's side draws trumps while it has the master, and anyone does with little else.
    draws_trumps = master & playout.is_partner(playout.bidder_place) | (count(plain) <= 1)
    return either(draws_trumps * best_trump, highest(plain))


def _follow(playout: Playout) -> Masks:
    legal = playout.legal()
    winners = legal & playout.winners()
    cheapest = either(lowest(legal & PLAIN & ~winners), lowest(legal))
    partners = playout.is_partner(playout.best_place)
    if playout.place == playout.players - 1:
        wanted = ~partners * winners
    elif playout.place == 1:
        # Second hand low: with a partner still to play, trumps are saved altogether.
        wanted = winners & (PLAIN if playout.sides < playout.players else ~TOP_THREE)
    else:
        # A partner's plain card below the king will not stand up to those still to play.
        in_danger = playout.best < KINGS & -KINGS
        wanted = winners & np.where(partners, in_danger * (KINGS | TRUMPS & ~TOP_THREE), -1)
    return either(lowest(wanted), cheapest)
