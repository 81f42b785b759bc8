"""An auction as the player who is next to call understands it."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from pubprotocol.bridge.convention_card import STANDARD_CARD, Card, Convention
from pubprotocol.bridge.moves import BIDS, DOUBLE, PASS, REDOUBLE, STRAINS
from pubprotocol.cards import SUITS
from pubserver.games.bridge.contract import Contract
from pubserver.games.bridge.scoring import GAME, trick_score
from pubserver.robots.bridge.bidding.memory import NOTHING, Said, Shown
from pubserver.robots.bridge.bidding.rules import (
    ARTIFICIAL,
    FORCING,
    FORCING_TO_GAME,
    SLAM_ASKS,
    TO_TAKE_OUT,
    Kind,
)

MAJORS, MINORS = ("S", "H"), ("D", "C")


class Standing(NamedTuple):
    """How one side stands in the game, and what it plays."""

    vulnerable: bool = False
    below: int = 0
    card: Card = STANDARD_CARD
    matchpoints: bool = False

    def game_level(self, strain: str) -> int:
        return _GAME_LEVELS[self.below // 10][strain]


_GAME_LEVELS = [
    {
        strain: next(
            n for n in range(1, 6) if below + trick_score(Contract(n, strain, 0, 0)) >= GAME
        )
        for strain in STRAINS
    }
    for below in range(0, GAME, 10)
]
_LOWEST_LEVELS = {NOTHING.call: dict.fromkeys(STRAINS, 1)} | {
    bid: {s: int(bid[0]) + (STRAINS.index(s) <= STRAINS.index(bid[1])) for s in STRAINS}
    for bid in BIDS
}


def is_below(bid: str, other: str) -> bool:
    return int(other[0]) >= _LOWEST_LEVELS.get(bid, _LOWEST_LEVELS["7N"])[other[1]]


class Situation:
    def __init__(
        self, history: tuple[Said, ...], shown: Sequence[Shown], us: Standing, them: Standing
    ) -> None:
        """`shown` runs clockwise from the player to call."""
        self.history, self.us, self.them = history, us, them
        self.me, self.left, self.partner, self.right = shown
        self.calls = tuple([said.call for said in history])
        bids = [index for index, said in enumerate(history) if said.is_bid]
        self.opening = history[bids[0]] if bids else NOTHING
        self.standing = history[bids[-1]] if bids else NOTHING
        self._levels = _LOWEST_LEVELS[self.standing.call]
        # Calls since the opening bid, itself included.
        self.since_opening = len(history) - bids[0] if bids else 0
        self.we_opened = bool(bids) and self.since_opening % 2 == 0
        self.i_opened = bool(bids) and self.since_opening % 4 == 0
        self.we_hold_it = bool(bids) and (len(history) - bids[-1]) % 2 == 0
        self.doubled = bool(bids) and DOUBLE in self.calls[bids[-1] :]
        self.in_last_seat = self.calls[-2:] == (PASS, PASS)
        self.contested = bool(self.left.actions or self.right.actions)
        # Whether the player before me has just bid.
        self.interrupted = self.right.last.is_bid
        ours, theirs = self.me.suits + self.partner.suits, self.left.suits + self.right.suits
        self.their_suits = [suit for suit in SUITS if suit in theirs and suit not in ours]
        self.unbid = [suit for suit in SUITS if suit not in ours + theirs]

    def after(self, said: Said) -> "Situation":
        shown = (self.left, self.partner, self.right, self.me.after(said))
        return Situation((*self.history, said), shown, self.them, self.us)

    def plays(self, convention: Convention) -> bool:
        return convention in self.us.card

    def level(self, strain: str) -> int:
        """The lowest at which this strain can be bid."""
        return self._levels[strain]

    def bid(self, strain: str, jump: int = 0) -> str:
        return f"{self._levels[strain] + jump}{strain}"

    def cheapest_first(self, suits: Iterable[str]) -> list[str]:
        return sorted(suits, key=lambda suit: (self._levels[suit], STRAINS.index(suit)))

    def game(self, strain: str) -> str:
        """The lowest bid in this strain that is game."""
        return f"{max(self.us.game_level(strain), self._levels[strain])}{strain}"

    def rest_in(self, strain: str) -> str:
        """The call that leaves us as low as may be in this strain."""
        return PASS if self.we_hold_it and self.standing.strain == strain else self.bid(strain)

    def steps(self, count: int) -> Sequence[str]:
        """The next so many bids."""
        return BIDS[BIDS.index(self.standing.call) + 1 :][:count]

    def together(self, suit: str) -> int:
        return self.me.lengths[suit] + self.partner.lengths[suit]

    def is_second_suit(self, suit: str) -> bool:
        """Whether it is new to us, and cannot be my longest."""
        return bool(self.me.suits) and suit not in self.me.suits + self.partner.suits

    @cached_property
    def agreed(self) -> str:
        """The trump suit, if we have one: that of an ask, or else a known fit, a major first."""
        for player in (self.me, self.partner):
            for said in player.actions:
                if said.kind is Kind.ACE_ASK and len({rule.trumps for rule in said.rules}) == 1:
                    return said.rules[0].trumps
        supported = (self.partner.trumps, self.me.trumps)
        fits = [
            suit
            for suit in (*supported, *SUITS)
            if suit and suit not in self.their_suits and self._is_a_fit(suit, suit in supported)
        ]
        return min(fits, key=lambda suit: suit in MINORS, default="")

    def _is_a_fit(self, suit: str, supported: bool) -> bool:
        both = self.me.lengths[suit] and self.partner.lengths[suit]
        return bool(both) and self.together(suit) >= 8 - (supported and suit in MINORS)

    @cached_property
    def partner_is_captain(self) -> bool:
        """Partner knows my hand, by asking or because I have limited it, and so decides."""
        if self.partner.has_made(*SLAM_ASKS):
            return True
        return self.me.is_limited and not self.me.has_made(*SLAM_ASKS)

    @cached_property
    def signed_off(self) -> bool:
        """Whether partner has said that we are high enough."""
        last = self.partner.last
        if self.should_bid or last.kind is Kind.INVITE or not self.partner.actions:
            return False
        if last.kind is Kind.FINAL:
            return True
        if not self.partner_is_captain:
            return False
        if not last.is_bid:
            return True
        was_named = any(said.strain == last.strain for said in self.partner.actions[:-1])
        if last.level >= self.us.game_level(last.strain):
            return True
        may_have_game = self.me.high + self.partner.low >= 25
        return (was_named or last.strain == self.agreed) and not may_have_game

    @cached_property
    def game_reached(self) -> bool:
        bid = self.standing
        return (
            self.we_hold_it
            and bid.kind not in ARTIFICIAL
            and bid.level >= self.us.game_level(bid.strain)
        )

    @cached_property
    def in_game_force(self) -> bool:
        forcing = self.me.has_made(*FORCING_TO_GAME) or self.partner.has_made(*FORCING_TO_GAME)
        return forcing and not self.game_reached

    @cached_property
    def forced(self) -> bool:
        """Whether a pass would break a promise, or leave us in an artificial bid."""
        bid = self.standing
        if self.we_hold_it:
            is_stranded = bid.kind is Kind.ANSWER and bid is self.me.last and bid.level > 3
            return (
                self.partner.last.kind in FORCING
                or bid.kind in ARTIFICIAL
                or self.in_game_force
                or (is_stranded and bid.strain not in (self.agreed, "N"))
                or (bid is self.partner.last and self._is_no_place_to_rest(bid))
            )
        if not self.in_last_seat or self.doubled:
            return False
        has_redoubled = any(said.call == REDOUBLE for said in self.me.actions)
        is_strong = self.opening.kind is Kind.STRONG and not self.partner.has_made(Kind.NOTRUMP)
        return (
            self.in_game_force
            or (self.we_opened and is_strong)
            or (self.we_opened and has_redoubled and bid.level < 3)
            or (self.we_opened and self.me.low + self.partner.low >= 25 and bid.level < 4)
        )

    def _is_no_place_to_rest(self, bid: Said) -> bool:
        """Nobody leaves a major fit, or 3N, for a part-score in another suit."""
        if self.game_reached or (bid.strain in ("N", self.agreed) and bid.level < 4):
            return False
        if self.agreed in MAJORS:
            return bid.strain != self.agreed
        return self.me.last.call == "3N" and not self.doubled and self.left.last.call == PASS

    @cached_property
    def should_bid(self) -> bool:
        asked = self.partner.last.kind in TO_TAKE_OUT and not self.interrupted
        # Partner's pass over their redouble only says that any suit will do.
        redoubled = self.calls[-3:] == (REDOUBLE, PASS, PASS) and self.me.last.kind in TO_TAKE_OUT
        return self.forced or asked or (redoubled and not self.we_hold_it)

    @property
    def is_defending(self) -> bool:
        """Whether partner's penalty double stands."""
        return self.partner.last.kind is Kind.PENALTY and self.doubled and not self.we_hold_it

    @cached_property
    def points_for_game(self) -> int | None:
        """Opposite partner's minimum, while we have neither bid game nor doubled them."""
        is_settled = self.game_reached or self.doubled or self.standing.level > 5
        if is_settled or not self.partner.actions or self.signed_off:
            return None
        return 25 - self.partner.low + 3 * self.partner.has_made(Kind.PREEMPT)

    def stoppers(self, suits: Sequence[str]) -> str:
        """As terms of a rule, for those of the suits that partner has not stopped."""
        last = self.partner.last
        if last.strain == "N" and last is self.standing and not last.is_artificial:
            return "any"
        if self.partner.has_made(Kind.NOTRUMP) and not self.we_opened:
            return "any"
        if last.kind is Kind.STOPPER:
            suits = [*suits, *(suit for suit in self.unguarded if suit not in suits)]
        return ", ".join(f"stop{s}" for s in suits if not self.partner.has(f"stop{s}")) or "any"

    @property
    def unguarded(self) -> list[str]:
        """The unbid suits in which neither of us has shown a stopper."""
        us = (self.me, self.partner)
        return [suit for suit in self.unbid if not any(hand.has(f"stop{suit}") for hand in us)]

    @cached_property
    def fits(self) -> list[tuple[str, int]]:
        """Suits that could be trumps, best first, with the cards I need to make eight."""
        if self.agreed in MAJORS:
            return [(self.agreed, self._need(self.agreed))]
        needs = [(suit, self._need(suit)) for suit in SUITS if suit not in self.their_suits]
        possible = [(suit, need) for suit, need in needs if need <= self.me.most[suit] + 1]
        return sorted(possible, key=lambda fit: (fit[0] in MINORS, fit[1]))

    def no_major_fit(self, shown: int) -> str:
        """As terms of a rule, for the majors in which partner has shown so many cards."""
        majors = [(suit, need) for suit, need in self.fits if suit in MAJORS and need <= 8 - shown]
        return ", ".join(f"0-{need - 1} {suit}" for suit, need in majors) or "any"

    def _need(self, suit: str) -> int:
        need = 8 - max(1, self.partner.lengths[suit])
        return min(need, self.me.lengths[suit]) if suit == self.agreed else need
