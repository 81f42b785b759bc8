"""An auction as the player who is next to call understands it."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from pubprotocol.bridge.moves import BIDS, DOUBLE, PASS, STRAINS
from pubprotocol.cards import SUITS
from pubserver.games.bridge.contract import Contract
from pubserver.games.bridge.scoring import GAME, trick_score
from pubserver.robots.bridge.bidding.rules import (
    ARTIFICIAL,
    FORCING,
    FORCING_TO_GAME,
    TO_TAKE_OUT,
    UNLIMITED,
    Kind,
    Rule,
)

MAJORS, MINORS = "SH", "DC"


class Standing(NamedTuple):
    """How one side stands in the game."""

    vulnerable: bool = False
    below: int = 0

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


class Said:
    """A call that was made, and the rules that give it its meaning."""

    def __init__(self, call: str, kind: Kind, rules: Sequence[Rule]) -> None:
        self.call, self.kind, self.rules = call, kind, rules
        self.is_bid = call[0].isdigit()
        self.level, self.strain = (int(call[0]), call[1]) if self.is_bid else (0, "")


NOTHING = Said("-", Kind.NATURAL, ())
_LOWEST_LEVELS = {NOTHING.call: dict.fromkeys(STRAINS, 1)} | {
    bid: {s: int(bid[0]) + (STRAINS.index(s) <= STRAINS.index(bid[1])) for s in STRAINS}
    for bid in BIDS
}


class Shown(NamedTuple):
    """What the table takes a player to hold."""

    low: int = 0
    high: int = UNLIMITED
    lengths: Mapping[str, int] = dict.fromkeys(SUITS, 0)
    # Suits named naturally, in order; suits said to be stopped; every call but a pass.
    suits: str = ""
    stopped: str = ""
    actions: tuple[Said, ...] = ()
    last: Said = NOTHING

    @property
    def likely(self) -> int:
        """The middle of a narrow range; most hands lie near the bottom of a wide one."""
        most_above = 2 if self.low >= 10 else 3 if self.low >= 5 else 5
        return self.low + min((self.high - self.low + 1) // 2, most_above)

    def after(self, said: Said) -> "Shown":
        usual = said.rules
        low = min(rule.strength[0] for rule in usual)
        high = max(rule.strength[1] for rule in usual)
        if said.call == PASS:
            low, high = self.low, max(self.low, min(high, self.high))
        else:
            # A hand may grow in value as a fit appears, so the later call is believed.
            low = max(low, self.low)
            high = max(low, min(high, self.high))
        lengths = {
            suit: max(length, min([rule.lengths[suit] for rule in usual]))
            for suit, length in self.lengths.items()
        }
        named = [
            suit
            for suit, length in lengths.items()
            if suit not in self.suits
            and (
                length >= 5 or (suit == said.strain and length >= 3 and said.kind not in ARTIFICIAL)
            )
        ]
        stopped = [term.measure[-1] for term in usual[0].terms if term.measure.startswith("stop")]
        return Shown(
            low,
            high,
            lengths,
            self.suits + "".join(named),
            SUITS if said.kind is Kind.NOTRUMP else self.stopped + "".join(stopped),
            self.actions if said.call == PASS else (*self.actions, said),
            said,
        )


class Situation:
    def __init__(
        self, history: tuple[Said, ...], shown: Sequence[Shown], us: Standing, them: Standing
    ) -> None:
        """`shown` runs clockwise from the player to call."""
        self.history, self.us, self.them = history, us, them
        self.me, self.left, self.partner, self.right = shown
        self.calls = tuple(said.call for said in history)
        bids = [index for index, said in enumerate(history) if said.is_bid]
        self.opening = history[bids[0]] if bids else NOTHING
        self.standing = history[bids[-1]] if bids else NOTHING
        # Calls since the opening bid, itself included.
        self.since_opening = len(history) - bids[0] if bids else 0
        self.we_opened = bool(bids) and self.since_opening % 2 == 0
        self.we_hold_it = bool(bids) and (len(history) - bids[-1]) % 2 == 0
        self.doubled = bool(bids) and DOUBLE in self.calls[bids[-1] :]
        self.in_last_seat = self.calls[-2:] == (PASS, PASS)
        self.contested = bool(self.left.actions or self.right.actions)
        ours, theirs = self.me.suits + self.partner.suits, self.left.suits + self.right.suits
        self.their_suits = [suit for suit in SUITS if suit in theirs and suit not in ours]
        self.unbid = [suit for suit in SUITS if suit not in ours + theirs]

    def after(self, said: Said) -> "Situation":
        shown = (self.left, self.partner, self.right, self.me.after(said))
        return Situation((*self.history, said), shown, self.them, self.us)

    def level(self, strain: str) -> int:
        """The lowest at which this strain can be bid."""
        return _LOWEST_LEVELS[self.standing.call][strain]

    def bid(self, strain: str, jump: int = 0) -> str:
        return f"{self.level(strain) + jump}{strain}"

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
        actions = self.me.actions + self.partner.actions
        return not self.game_reached and any(said.kind in FORCING_TO_GAME for said in actions)

    @cached_property
    def forced(self) -> bool:
        """Whether a pass would break a promise, or leave us in an artificial bid."""
        if self.we_hold_it:
            return (
                self.partner.last.kind in FORCING
                or self.standing.kind in ARTIFICIAL
                or self.in_game_force
            )
        ours = (
            self.in_game_force
            or (self.we_opened and self.opening.kind is Kind.STRONG)
            or (self.we_opened and self.me.low + self.partner.low >= 25 and self.standing.level < 4)
        )
        return ours and self.in_last_seat and not self.doubled

    @cached_property
    def should_bid(self) -> bool:
        asked = self.partner.last.kind in TO_TAKE_OUT and not self.right.last.is_bid
        return self.forced or asked

    @cached_property
    def points_for_game(self) -> int | None:
        """Opposite partner's minimum, while we have neither bid game nor doubled them."""
        is_settled = self.game_reached or self.doubled or self.standing.level > 5
        return None if is_settled or not self.partner.actions else 25 - self.partner.low

    def stoppers(self, suits: Sequence[str]) -> str:
        """As terms of a rule, for those of the suits that partner has not stopped."""
        last = self.partner.last
        if last.strain == "N" and last is self.standing and last.kind not in ARTIFICIAL:
            return "any"
        return ", ".join(f"stop{s}" for s in suits if s not in self.partner.stopped) or "any"

    @cached_property
    def fits(self) -> list[tuple[str, int]]:
        """Suits that could be trumps, best first, with the cards I need to make eight."""
        needs = [
            (s, 8 - max(1, self.partner.lengths[s])) for s in SUITS if s not in self.their_suits
        ]
        return sorted(needs, key=lambda fit: (fit[0] in MINORS, fit[1]))
