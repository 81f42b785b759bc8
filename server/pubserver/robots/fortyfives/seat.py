"""What a robot works out from its view before it thinks."""

import numpy as np

from pubprotocol.cards import DECK
from pubprotocol.fortyfives.moves import HOLD, PASS, Keep
from pubprotocol.fortyfives.options import FortyFivesOptions
from pubprotocol.fortyfives.ranks import SUIT_ORDER
from pubprotocol.fortyfives.views import FortyFivesPrivate, FortyFivesPublic
from pubserver.games.fortyfives.auction import lowest_bid
from pubserver.games.fortyfives.tricks import seat_of_play
from pubserver.robots.fortyfives.masks import BITS, Masks, Numbers, cards_in, mask_of, one
from pubserver.robots.fortyfives.playout import Playout
from pubserver.robots.robot import SeatView

FortyFivesView = SeatView[FortyFivesOptions, FortyFivesPublic, FortyFivesPrivate]


class Seat:
    def __init__(self, view: FortyFivesView) -> None:
        self.number, self.options, self.public, self.private = view
        self.side = self.options.side_of(self.number)
        self.hand = self.private["hand"]
        self.legal = self.private["legal"]
        self.trumps = self.public["trumps"] or ""
        self.deals = self.number == self.public["dealer"]

    @property
    def bidder(self) -> int:
        assert self.public["bidder"] is not None, "nobody has bid"
        return self.public["bidder"]

    @property
    def places_in_deck(self) -> Numbers:
        return np.array([DECK.index(card) for card in self.hand])

    @property
    def held(self) -> int:
        return mask_of(self.hand, self.trumps)

    def lowest_bid_of(self, seat: int) -> int:
        return lowest_bid(self.options, self.public["scores"], seat)

    def plays(self) -> list[tuple[int, str]]:
        """Each card played so far, and the seat that played it."""
        leaders, players = self.public["leaders"], self.options.players
        return [
            (seat_of_play(index, leaders, players), card)
            for index, card in enumerate(self.public["plays"])
        ]

    def played_by(self, seat: int) -> int:
        return mask_of((card for player, card in self.plays() if player == seat), self.trumps)

    def playout(self, hands: Masks) -> Playout:
        """These hands, by seat, before the first lead."""
        return Playout(self.options, hands, one(self.bidder), one(SUIT_ORDER.index(self.trumps)))

    def position(self) -> Playout:
        """The play so far, with nothing in the other hands."""
        hands = np.zeros((self.options.players, 1), dtype=np.int64)
        hands[self.number] = self.held
        playout = self.playout(hands)
        for card in self.public["plays"]:
            playout.play(one(BITS[self.trumps][card]))
        return playout

    def call_for(self, bid: int) -> str:
        """The call that takes the bid at this level; a pass, if that is not open."""
        call = HOLD if bid and bid == self.public["bid"] else str(bid)
        return call if call in self.legal else PASS

    def keep_of(self, cards: int) -> str:
        return str(Keep(cards=tuple(cards_in(cards, self.hand, self.trumps))))

    def card_of(self, card: int) -> str:
        return cards_in(card, self.hand, self.trumps)[0]
