"""A rule of the system, and the notation in which the tables in `system` are written.

A row is `call | hand | kind | name`, and a robot makes the first call whose row its hand fits:

    3S | 3+ S, ~10-12 forS | invite | Limit raise

The hand is a list of terms:

    15-17 hcp   13+ pts   6-10 forS   high-card points; with length; with shortness, spades trumps
    5+ S   0-1 H   2 aces   1 kings   so many cards
    balanced   even   twenty          one doubleton at most; no singleton or void; the rule of 20
    stopS   fairS   goodS             a stopper; two honours; two of the top three or three of five
    longestS   S>H   S>=H             which suit to name first
    no even   any                     the opposite; no condition

Each `~` lets judgement stretch a range by two points or one card. A call in brackets is a rare
use of it, which partner does not count on. Rows after one for `any` hand are there for people,
and for judgement.
"""

import re
from collections.abc import Mapping
from enum import StrEnum
from functools import cache, lru_cache
from typing import NamedTuple

from pubprotocol.cards import SUITS
from pubserver.robots.bridge.bidding.valuation import Term

UNLIMITED = 40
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
    NOTRUMP = "notrump"
    STAYMAN = "stayman"
    TRANSFER = "transfer"
    PUPPET = "puppet"
    STRONG = "strong"
    RELAY = "relay"
    JACOBY = "jacoby"
    FOURTH_SUIT = "fourth"
    FEATURE = "feature"
    TWO_SUITS = "two-suits"
    ACE_ASK = "aces?"
    KING_ASK = "kings?"
    ANSWER = "answer"


FORCING_TO_GAME = {Kind.GAME_FORCE, Kind.JACOBY, Kind.FOURTH_SUIT}
ARTIFICIAL = {
    *(Kind.STAYMAN, Kind.TRANSFER, Kind.PUPPET, Kind.STRONG, Kind.RELAY, Kind.JACOBY),
    *(Kind.FOURTH_SUIT, Kind.FEATURE, Kind.TWO_SUITS, Kind.ACE_ASK, Kind.KING_ASK),
}
FORCING = ARTIFICIAL | FORCING_TO_GAME | {Kind.FORCING}
# Partner is expected to bid, but may pass with the right hand.
TO_TAKE_OUT = {Kind.TAKEOUT, Kind.NEGATIVE, Kind.ANSWER}


class Rule(NamedTuple):
    call: str
    terms: tuple[Term, ...]
    kind: Kind
    name: str
    rare: bool
    # The terms with all their leeway: what the call promises for certain.
    promise: tuple[Term, ...]
    # The terms as partner reckons with them: points of whatever sort, and least lengths.
    strength: tuple[int, int]
    lengths: Mapping[str, int]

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
    points = [term for term in terms if term.is_strength]
    low = max((term.low for term in points), default=0)
    high = min((term.high for term in points), default=UNLIMITED)
    lengths = {
        suit: max((term.low for term in terms if term.measure == suit), default=0) for suit in SUITS
    }
    if any(term.measure in ("balanced", "even") and term.low for term in terms):
        lengths = {suit: max(2, length) for suit, length in lengths.items()}
    promise = tuple(term.stretched() for term in terms)
    rare = call.startswith("(")
    return Rule(
        call.strip("()"), terms, Kind(kind), name, rare, promise, (low, max(low, high)), lengths
    )


@cache
def _read_term(text: str) -> Term:
    ranged = _RANGE.fullmatch(text)
    if not ranged:
        holds = int(not text.startswith("no "))
        return Term(text.removeprefix("no "), holds, holds)
    tildes, low, open_ended, high, count = ranged.groups()
    leeway = len(tildes) * (1 if count in SUITS else 2)
    return Term(count, max(0, int(low)), UNLIMITED if open_ended else int(high or low), leeway)
