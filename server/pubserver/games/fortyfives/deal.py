"""One hand, from the first bid to the last card."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from pubprotocol.cards import SUIT_NAMES
from pubprotocol.fortyfives.options import FortyFivesOptions
from pubprotocol.fortyfives.ranks import (
    ACE_OF_HEARTS,
    SUIT_ORDER,
    TRUMP_ORDER,
    arranged,
    suit_of,
)
from pubprotocol.fortyfives.views import HAND_SIZE, Phase
from pubprotocol.refusal import illegal
from pubprotocol.text import counted
from pubserver.games.fortyfives import tricks
from pubserver.games.fortyfives.auction import Auction

POINTS_EACH = 5

Cards = tuple[str, ...]
T = TypeVar("T")


class Deal(NamedTuple):
    options: FortyFivesOptions
    phase: Phase
    turn: int
    auction: Auction
    kitty: Cards
    stock: Cards
    # By seat.
    hands: tuple[Cards, ...]
    discards: tuple[Cards, ...]
    draws: tuple[int | None, ...]
    # Empty until they are named.
    trumps: str = ""
    plays: Cards = ()
    # Who leads first, then the winner of each trick.
    leaders: tuple[int, ...] = ()

    @classmethod
    def of(
        cls, options: FortyFivesOptions, dealer: int, pack: Cards, scores: Sequence[int]
    ) -> "Deal":
        players = options.players
        dealt = players * HAND_SIZE
        stock = dealt + options.kitty_cards
        return cls(
            options,
            "bidding",
            (dealer + 1) % players,
            Auction.open(options, dealer, scores),
            kitty=pack[dealt:stock],
            stock=pack[stock:],
            hands=tuple(
                arranged(pack[top : top + HAND_SIZE], None) for top in range(0, dealt, HAND_SIZE)
            ),
            discards=((),) * players,
            draws=(None,) * players,
        )

    @property
    def bidder(self) -> int:
        assert self.auction.bidder is not None, "nobody has bid"
        return self.auction.bidder

    @property
    def open_trick(self) -> Cards:
        return self.plays[len(self.plays) - len(self.plays) % self.options.players :]

    @property
    def legal(self) -> Sequence[str]:
        if self.phase == "bidding":
            return self.auction.legal
        if self.phase == "naming":
            return tuple(SUIT_ORDER)
        if self.phase == "play":
            led = next(iter(self.open_trick), None)
            return tricks.legal_cards(self.hands[self.turn], led, self.trumps)
        return ()

    @property
    def tricks_won(self) -> tuple[int, ...]:
        won = [0] * self.options.sides
        for seat in self.leaders[1:]:
            won[self.options.side_of(seat)] += 1
        return tuple(won)

    @property
    def high_card(self) -> str | None:
        """Known as soon as the 5 of trumps falls; otherwise only when the hand is over."""
        if self.phase == "over":
            return tricks.high_card(self.plays, self.trumps)
        five = self.trumps + "5"
        return five if five in self.plays else None

    @property
    def high_seat(self) -> int | None:
        card = self.high_card
        if card is None:
            return None
        return tricks.seat_of_play(self.plays.index(card), self.leaders, self.options.players)

    @property
    def took(self) -> tuple[int, ...]:
        """Each side's points for tricks and high card."""
        won, high_seat = list(self.tricks_won), self.high_seat
        if high_seat is not None:
            won[self.options.side_of(high_seat)] += 1
        return tuple(POINTS_EACH * count for count in won)

    def call(self, call: str) -> "Deal":
        auction = self.auction.after(self.turn, call)
        if auction.turn is not None:
            return self._replace(auction=auction, turn=auction.turn)
        after = self._replace(auction=auction, phase="naming")
        return after._replace(turn=after.bidder)

    def name_trumps(self, suit: str) -> "Deal":
        hands = _with(self.hands, self.turn, self.hands[self.turn] + self.kitty)
        return self._replace(
            phase="keeping",
            turn=self._left_of(self.auction.dealer),
            trumps=suit,
            hands=tuple(arranged(hand, suit) for hand in hands),
        )

    def keep(self, cards: Cards) -> "Deal":
        self._check_keep(cards)
        seat, hand = self.turn, self.hands[self.turn]
        after = self._replace(
            turn=self._left_of(seat),
            hands=_with(self.hands, seat, arranged(cards, self.trumps)),
            discards=_with(self.discards, seat, tuple(card for card in hand if card not in cards)),
            draws=_with(self.draws, seat, HAND_SIZE - len(cards)),
        )
        return after._filled() if seat == self.auction.dealer else after

    def play(self, typed: str) -> "Deal":
        card, seat, players = self._card_meant(typed), self.turn, self.options.players
        hands = _with(self.hands, seat, tuple(held for held in self.hands[seat] if held != card))
        plays = (*self.plays, card)
        if len(plays) % players:
            return self._replace(hands=hands, plays=plays, turn=self._left_of(seat))
        position = tricks.winning_position(plays[-players:], self.trumps)
        winner = (self.leaders[-1] + position) % players
        return self._replace(
            phase="play" if hands[seat] else "over",
            turn=winner,
            hands=hands,
            plays=plays,
            leaders=(*self.leaders, winner),
        )

    def _left_of(self, seat: int) -> int:
        return (seat + 1) % self.options.players

    def _filled(self) -> "Deal":
        hands, stock, seat = list(self.hands), self.stock, self.auction.dealer
        for _ in hands:
            seat = self._left_of(seat)
            count = HAND_SIZE - len(hands[seat])
            hands[seat], stock = arranged(hands[seat] + stock[:count], self.trumps), stock[count:]
        leader = (self.bidder + self.options.first_lead) % len(hands)
        return self._replace(
            phase="play", turn=leader, hands=tuple(hands), stock=stock, leaders=(leader,)
        )

    def _check_keep(self, cards: Cards) -> None:
        hand, fewest = self.hands[self.turn], self.options.fewest_kept
        for card in cards:
            if card not in hand:
                raise illegal(f"You do not hold {card}. Keep from {' '.join(hand)}")
            if cards.count(card) > 1:
                raise illegal(f"You named {card} twice.")
        if len(cards) < fewest:
            most = HAND_SIZE - fewest
            raise illegal(f"You may draw {most} at most: keep at least {counted(fewest, 'card')}.")
        if len(cards) > HAND_SIZE:
            raise illegal(f"Keep {HAND_SIZE} cards at most, not {len(cards)}.")

    def _card_meant(self, typed: str) -> str:
        legal, trick, trumps = self.legal, self.open_trick, self.trumps
        card, choices = typed, " ".join(legal)
        suit_led = suit_of(trick[0], trumps) if trick else None
        if len(typed) == 1:
            if suit_led is None:
                raise illegal(f"To lead, type the suit and the rank: {choices}")
            card = suit_led + typed
            if card == ACE_OF_HEARTS and suit_led != trumps:
                raise illegal(f"The ace of hearts is a trump, not a heart. Choose from {choices}")
        if card in legal:
            return card
        if suit_led is None or card not in self.hands[self.turn]:
            raise illegal(f"You do not hold {card}. Choose from {choices}")
        if suit_led != trumps:
            raise illegal(f"You must follow {SUIT_NAMES[suit_led]} or play a trump: {choices}")
        if set(legal) <= set(TRUMP_ORDER[trumps][:3]):
            raise illegal(f"You may not renege when a higher trump is led: {choices}")
        raise illegal(f"{trick[0]} is a trump, so you must play one: {choices}")


def _with(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])
