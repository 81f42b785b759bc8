"""A rule of the system, and the notation in which the tables in `system` are written.

A row is `call | hand | kind | name`, and a robot makes the first call whose row its hand fits:

    3S | 3+ S, ~10-12 forS | invite | Limit raise

The hand is a list of terms:

    15-17 hcp   13+ pts   6-10 forS   high-card points; with length; with shortness, spades trumps
    5+ S   0-1 H   2 aces   1 kings   so many cards
    balanced   even   twenty          one doubleton at most; no singleton or void; the rule of 20
    stopS   fairS   goodS             a stopper; two honours; two of the top three or three of five
    solidS   2 topS   3+ inS          the top three; so many of them; high-card points in the suit
    2 keysS   1 sideS   queenS  kingS aces and the spade king; the other kings; one card
    controlS   void   0-1 wasteS      an ace, a king or shortness; points opposite a singleton
    flat   fifteen   2+ quick         4-3-3-3; points and spades make 15; defensive tricks
    longestS   S>H   S>=H             which suit to name first
    no even   any                     the opposite; no condition

Each `~` lets judgement stretch a range by two points or one card. A call in brackets is a rare
use of it, which partner does not count on. Rows after one for `any` hand are there for people,
and for judgement.
"""

import re
from collections.abc import Mapping, Sequence
from enum import StrEnum
from functools import cache, lru_cache
from typing import NamedTuple

from pubprotocol.cards import SUITS
from pubserver.robots.bridge.bidding.valuation import Term

UNLIMITED = 40
_SHAPES = {"flat": (3, 4), "balanced": (2, 5), "even": (2, 7)}
_RANGE = re.compile(r"(~*)(-?\d+)(?:(\+)|-(-?\d+))? (\w+)")


class Kind(StrEnum):
    """What a call asks of partner."""

    NATURAL = "natural"
    INVITE = "invite"
    FORCING = "forcing"
    GAME_FORCE = "game"
    PREEMPT = "preempt"
    FINAL = "final"
    PENALTY = "penalty"
    TAKEOUT = "takeout"
    NEGATIVE = "negative"
    LEAD = "lead"
    RESCUE = "rescue"
    NOTRUMP = "notrump"
    STAYMAN = "stayman"
    TRANSFER = "transfer"
    PUPPET = "puppet"
    STRONG = "strong"
    RELAY = "relay"
    JACOBY = "jacoby"
    FOURTH_SUIT = "fourth"
    NEW_MINOR = "new-minor"
    FEATURE = "feature"
    STOPPER = "stopper"
    TWO_SUITS = "two-suits"
    MINOR_ASK = "minor?"
    GAME_TRY = "try"
    MINOR_TRY = "minor-try"
    SPLINTER = "splinter"
    CONTROL = "control"
    ACE_ASK = "aces?"
    QUEEN_ASK = "queen?"
    KING_ASK = "kings?"
    SLAM_CHOICE = "slam?"
    ANSWER = "answer"


FORCING_TO_GAME = {Kind.GAME_FORCE, Kind.JACOBY, Kind.FOURTH_SUIT, Kind.SPLINTER, Kind.CONTROL}
SLAM_ASKS = {Kind.ACE_ASK, Kind.QUEEN_ASK, Kind.KING_ASK, Kind.SLAM_CHOICE}
ARTIFICIAL = {
    *(Kind.STAYMAN, Kind.TRANSFER, Kind.PUPPET, Kind.STRONG, Kind.RELAY, Kind.JACOBY),
    *(Kind.FOURTH_SUIT, Kind.FEATURE, Kind.TWO_SUITS, Kind.MINOR_ASK, Kind.GAME_TRY),
    *(Kind.NEW_MINOR, Kind.STOPPER, Kind.SPLINTER, Kind.CONTROL, *SLAM_ASKS),
}
FORCING = ARTIFICIAL | FORCING_TO_GAME | {Kind.FORCING, Kind.MINOR_TRY}
# Partner is expected to bid, but may pass with the right hand.
TO_TAKE_OUT = {Kind.TAKEOUT, Kind.NEGATIVE, Kind.RESCUE, Kind.ANSWER}


class Rule(NamedTuple):
    call: str
    terms: tuple[Term, ...]
    kind: Kind
    name: str
    rare: bool
    # The terms with all their leeway: what the call promises for certain.
    promise: tuple[Term, ...]
    # The terms as partner reckons with them: points of whatever sort; least and most cards.
    strength: tuple[int, int]
    lengths: Mapping[str, int]
    most: Mapping[str, int]
    # The suit that the hand is valued for, if any.
    trumps: str

    @property
    def level(self) -> int:
        """Nought for a call that is not a bid."""
        return int(self.call[0]) if self.call[0].isdigit() else 0

    @property
    def is_close(self) -> bool:
        return self.promise != self.terms


@lru_cache(maxsize=20_000)
def read_rows(text: str) -> tuple[Rule, ...]:
    return tuple(_read_row(row) for row in text.splitlines() if row.strip())


@lru_cache(maxsize=20_000)
def _read_row(row: str) -> Rule:
    call, hand, kind, name = (cell.strip() for cell in row.split("|"))
    terms = tuple(_read_term(text.strip()) for text in hand.split(",") if text.strip() != "any")
    return rule_of(call.strip("()"), terms, Kind(kind), name, rare=call.startswith("("))


def rule_of(call: str, terms: tuple[Term, ...], kind: Kind, name: str, *, rare: bool) -> Rule:
    points = [term for term in terms if term.is_strength]
    low = max((term.low for term in points), default=0)
    high = min((term.high for term in points), default=UNLIMITED)
    lengths, most = lengths_of(terms)
    promise = tuple(term.stretched() for term in terms)
    trumps = next((term.measure[-1] for term in points if term.measure.startswith("for")), "")
    strength = (low, max(low, high))
    return Rule(call, terms, kind, name, rare, promise, strength, lengths, most, trumps)


def lengths_of(terms: Sequence[Term]) -> tuple[dict[str, int], dict[str, int]]:
    """The least and the most cards in each suit."""
    least, most = dict.fromkeys(SUITS, 0), dict.fromkeys(SUITS, 13)
    for term in terms:
        if term.measure in least:
            suits, low, high = term.measure, term.low, term.high
        elif term.measure in _SHAPES and term.low:
            suits, (low, high) = SUITS, _SHAPES[term.measure]
        else:
            continue
        for suit in suits:
            least[suit], most[suit] = max(least[suit], low), min(most[suit], high)
    return least, most


@cache
def _read_term(text: str) -> Term:
    ranged = _RANGE.fullmatch(text)
    if not ranged:
        holds = int(not text.startswith("no "))
        return Term(text.removeprefix("no "), holds, holds)
    tildes, low, open_ended, high, count = ranged.groups()
    leeway = len(tildes) * (1 if count in SUITS else 2)
    return Term(count, max(0, int(low)), UNLIMITED if open_ended else int(high or low), leeway)
