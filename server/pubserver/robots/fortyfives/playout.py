"""The five tricks of many imagined deals, played in step."""

from copy import copy

import numpy as np

from pubprotocol.fortyfives.options import FortyFivesOptions
from pubprotocol.fortyfives.views import HAND_SIZE
from pubserver.robots.fortyfives.masks import (
    PLAIN,
    TOP_THREE,
    TRUMPS,
    UNUSED,
    Flags,
    Masks,
    Numbers,
    above,
    suit_of,
)


class Playout:
    """Every array has the deals on its last axis. A place counts from the trick's leader."""

    def __init__(
        self, options: FortyFivesOptions, hands: Masks, bidder: Numbers, trumps: Numbers
    ) -> None:
        """`hands` are by seat, and `trumps` is the suit's place in SUIT_ORDER."""
        self.players, self.sides = options.players, options.sides
        self.cards_played = 0
        nothing = np.zeros(hands.shape[1], dtype=np.int64)
        self.bidder = nothing + bidder
        self.leader = (self.bidder + options.first_lead) % self.players
        # By place.
        self.hands = self._starting_from(hands, self.leader)
        self.gone = nothing + UNUSED[trumps]
        self.led = self.suit_led = self.best = self.best_place = nothing
        self.high_card, self.high_side = nothing + PLAIN, nothing - 1
        self.tricks = np.zeros((self.sides, len(nothing)), dtype=np.int64)

    @property
    def place(self) -> int:
        return self.cards_played % self.players

    @property
    def tricks_left(self) -> int:
        return HAND_SIZE - self.cards_played // self.players

    @property
    def hand(self) -> Masks:
        hand: Masks = self.hands[self.place]
        return hand

    @property
    def bidder_place(self) -> Numbers:
        place: Numbers = (self.bidder - self.leader) % self.players
        return place

    def is_partner(self, place: Numbers) -> Flags:
        """Whether that place is on the side of whoever is to play."""
        friendly: Flags = (np.arange(self.players) % self.sides == self.place % self.sides)[place]
        return friendly

    def legal(self) -> Masks:
        hand = self.hand
        if not self.place:
            return hand
        binding = hand & self.suit_led & ~(TOP_THREE & above(self.led))
        return np.where(binding, hand & (self.suit_led | TRUMPS), hand)

    def winners(self) -> Masks:
        """Every card that would head the trick."""
        return above(self.best) & (self.suit_led | TRUMPS)

    def play(self, card: Masks) -> None:
        if self.place:
            heads = card & self.winners() != 0
            self.best = np.where(heads, card, self.best)
            self.best_place = np.where(heads, self.place, self.best_place)
        else:
            self.led = self.best = card
            self.suit_led, self.best_place = suit_of(card), np.zeros_like(card)
        self.gone = self.gone | card
        self.hands[self.place] = self.hand & ~card
        self.cards_played += 1
        if not self.place:
            self._gather_trick()

    def won(self) -> Numbers:
        """By side: its tricks, and one more for high card."""
        won: Numbers = self.tricks + (np.arange(self.sides)[:, None] == self.high_side)
        return won

    def only(self, deals: Numbers) -> "Playout":
        """A copy with these deals, which may repeat."""
        chosen = copy(self)
        for name, value in vars(self).items():
            if isinstance(value, np.ndarray):
                setattr(chosen, name, value.take(deals, axis=-1))
        return chosen

    def _gather_trick(self) -> None:
        self.leader = (self.leader + self.best_place) % self.players
        side = self.leader % self.sides
        self.tricks = self.tricks + (np.arange(self.sides)[:, None] == side)
        # The hand's best trump always takes its trick.
        self.high_side = np.where(self.best > self.high_card, side, self.high_side)
        self.high_card = np.maximum(self.best, self.high_card)
        self.hands = self._starting_from(self.hands, self.best_place)

    def _starting_from(self, hands: Masks, first: Numbers) -> Masks:
        deals = len(first)
        cells = np.arange(hands.size).reshape(hands.shape) + first * deals
        return hands.take(cells, mode="wrap")
