"""What one player knows of a deal in play."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from pubprotocol.bridge.moves import DOUBLE
from pubprotocol.bridge.options import BridgeOptions
from pubprotocol.bridge.views import BridgePrivate, BridgePublic
from pubprotocol.cards import DECK, RANKS
from pubserver.games.bridge.contract import Contract
from pubserver.games.bridge.tricks import legal_cards, open_trick, winning_position
from pubserver.robots.bridge.play.doubles import doubled_for_the_lead, suits_named
from pubserver.robots.robot import SeatView

BridgeView = SeatView[BridgeOptions, BridgePublic, BridgePrivate]
# The ranks held in one suit, from the top.
Holding = tuple[int, ...]
# How much there is to be said for a card, and the card.
Idea = tuple[float, str]

ACE, KING, QUEEN, JACK, TEN = 14, 13, 12, 11, 10
RANK = {card: ACE - RANKS.index(card[1]) for card in DECK}


def card_of(suit: str, rank: int) -> str:
    return suit + RANKS[ACE - rank]


def holding_of(cards: Sequence[str], suit: str) -> Holding:
    return tuple(sorted((RANK[card] for card in cards if card[0] == suit), reverse=True))


class Played(NamedTuple):
    seat: int
    card: str
    # The cards before it in its trick.
    trick: Sequence[str]


@dataclass(frozen=True)
class Position:
    contract: Contract
    # The hand to play, which may be dummy.
    turn: int
    # By seat, what is left of the hands that this player sees.
    hands: Mapping[int, Sequence[str]]
    plays: Sequence[str]
    leaders: Sequence[int]
    declarer_tricks: int
    # By seat, the suits that it has bid, and those that it has doubled for the lead.
    suits_bid: Sequence[str]
    suits_doubled: Sequence[str]
    # Who doubled the contract.
    doubler: int | None

    @classmethod
    def of(cls, view: BridgeView) -> "Position":
        """As the player on turn sees it. During declarer's claim, that is declarer."""
        public, private = view.public, view.private
        assert public["contract"]
        assert public["declarer"] is not None
        assert public["turn"] is not None
        contract = Contract.read(public["contract"], public["declarer"])
        if public["phase"] == "claim" and public["turn"] % 2 == contract.side:
            hands = {contract.declarer: private["hands"][contract.declarer]}
        elif "declarer_hand" in private:
            hands = {contract.declarer: private["declarer_hand"]}
        else:
            hands = {view.seat: private["hand"]}
        if public["dummy"] is not None:
            hands[contract.dummy] = public["dummy"]
        doubler = None
        for index, call in enumerate(public["calls"], public["dealer"]):
            if call == DOUBLE and contract.doubling:
                doubler = index % 4
        return cls(
            contract,
            public["turn"],
            hands,
            public["plays"],
            public["leaders"],
            public["tricks"][contract.side],
            suits_named(public["calls"], public["dealer"]),
            doubled_for_the_lead(public["calls"], public["dealer"], contract),
            doubler,
        )

    def before(self, index: int) -> "Position":
        """When an earlier card was to be played, with only dummy in view."""
        dummy, leaders = self.contract.dummy, self.leaders[: index // 4 + 1]
        since = [card for seat, card, _ in self.history[index:] if seat == dummy]
        return replace(
            self,
            turn=self.history[index].seat,
            hands={dummy: [*self.hands[dummy], *since]} if index else {},
            plays=self.plays[:index],
            leaders=leaders,
            declarer_tricks=sum(winner % 2 == self.contract.side for winner in leaders[1:]),
        )

    def after(self, card: str) -> "Position":
        """With the same hands in view."""
        trick, leaders, won = [*self.trick, card], self.leaders, self.declarer_tricks
        turn = self.left
        if len(trick) == 4:
            turn = (leaders[-1] + winning_position(trick, self.trumps)) % 4
            leaders, won = [*leaders, turn], won + (turn % 2 == self.contract.side)
        hands = {seat: [c for c in hand if c != card] for seat, hand in self.hands.items()}
        plays = [*self.plays, card]
        return replace(
            self, turn=turn, hands=hands, plays=plays, leaders=leaders, declarer_tricks=won
        )

    def seeing(self, hands: Sequence[Sequence[str]]) -> "Position":
        """With those of the four hands in view that the player on turn may see."""
        seats = {self.contract.declarer if self.declaring else self.turn}
        if self.plays:
            seats.add(self.contract.dummy)
        return replace(self, hands={seat: hands[seat] for seat in seats})

    def with_dealt(self, cards: Sequence[str]) -> "Position":
        """Supposing that the player on turn began with these."""
        hand = [card for card in cards if card not in self.plays]
        supposed = replace(self, hands={**self.hands, self.turn: hand})
        # They do not depend on the hands, and are slow to work out again.
        vars(supposed).update(history=self.history, voids=self.voids)
        return supposed

    @property
    def trumps(self) -> str:
        """A suit, or `N`, of which nobody holds a card."""
        return self.contract.strain

    @property
    def declaring(self) -> bool:
        return self.turn % 2 == self.contract.side

    @property
    def left(self) -> int:
        return (self.turn + 1) % 4

    @property
    def partner(self) -> int:
        return (self.turn + 2) % 4

    @property
    def right(self) -> int:
        return (self.turn + 3) % 4

    @property
    def tricks_left(self) -> int:
        return 13 - len(self.plays) // 4

    @property
    def tricks_wanted(self) -> int:
        """How many more the side on turn needs, to make the contract or to beat it."""
        to_make = self.contract.target - self.declarer_tricks
        return to_make if self.declaring else self.tricks_left - to_make + 1

    @property
    def trick(self) -> Sequence[str]:
        return open_trick(self.plays)

    @property
    def legal(self) -> Sequence[str]:
        return legal_cards(self.hands[self.turn], self.trick)

    @property
    def winning_card(self) -> str:
        return self.trick[winning_position(self.trick, self.trumps)]

    @property
    def partner_is_winning(self) -> bool:
        return len(self.trick) >= 2 and self.trick[-2] == self.winning_card

    @cached_property
    def history(self) -> Sequence[Played]:
        return [
            Played((self.leaders[index // 4] + index) % 4, card, open_trick(self.plays[:index]))
            for index, card in enumerate(self.plays)
        ]

    @cached_property
    def unseen(self) -> Sequence[str]:
        seen = set(self.plays).union(*self.hands.values())
        return [card for card in DECK if card not in seen]

    @cached_property
    def voids(self) -> frozenset[tuple[int, str]]:
        """Each seat that has shown out, with the suit."""
        return frozenset(
            (seat, trick[0][0])
            for seat, card, trick in self.history
            if trick and trick[0][0] != card[0]
        )

    def played_by(self, seat: int) -> list[str]:
        return [played.card for played in self.history if played.seat == seat]

    def rounds(self, suit: str) -> int:
        """How often the suit has been led."""
        return sum(card[0] == suit for card in self.plays[::4])

    def mine(self, suit: str) -> Holding:
        return self.may_hold(self.turn, suit)

    def may_hold(self, seat: int, suit: str) -> Holding:
        """What a seen hand holds, or all that a hidden one could."""
        if seat in self.hands:
            return holding_of(self.hands[seat], suit)
        return () if (seat, suit) in self.voids else holding_of(self.unseen, suit)

    def against(self, suit: str) -> Holding:
        """The cards that the opponents could hold."""
        ranks = {*self.may_hold(self.left, suit), *self.may_hold(self.right, suit)}
        return tuple(sorted(ranks, reverse=True))

    def masters(self, seat: int, suit: str) -> Holding:
        """The cards of a seen hand on our side that no opponent can beat in the suit."""
        best = max(self.against(suit), default=0)
        return tuple(rank for rank in self.may_hold(seat, suit) if rank > best)

    def will_ruff(self, seat: int, suit: str) -> bool:
        """Known to be out of the suit, and not known to be out of trumps."""
        return not self.may_hold(seat, suit) and bool(self.may_hold(seat, self.trumps))

    def equals(self, card: str) -> list[str]:
        """The cards of this hand that are in sequence with one, from the top."""
        suit, held = card[0], self.mine(card[0])
        gone = holding_of(self.plays[: len(self.plays) - len(self.trick)], suit)
        high = low = RANK[card]
        while high + 1 in held or high + 1 in gone:
            high += 1
        while low - 1 in held or low - 1 in gone:
            low -= 1
        return [card_of(suit, rank) for rank in held if low <= rank <= high]
