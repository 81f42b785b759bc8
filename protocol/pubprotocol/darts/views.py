"""What a darts table shows. Scores are indexed by side, and figures by seat."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, NotRequired

from typing_extensions import TypedDict

from pubprotocol.dartboard import Kind
from pubprotocol.players import Skill
from pubprotocol.rows import Row

# `who_won` is the question that ends a diddle at a real board.
Phase = Literal["diddle", "who_won", "play", "over"]
# How a visit ended: with its third dart, a bust, a slide off the board, or the leg won.
Ending = Literal["", "thrown", "bust", "out", "won"]

CRICKET_NUMBERS = (20, 19, 18, 17, 16, 15, 25)
MARKS_TO_CLOSE = 3
LIVES = 3
# The variants in which a score of nought or less is out of the leg.
CAN_GO_OUT = ("slider", "bobs27", "killer")


class DartView(TypedDict):
    """One dart in the board; or with `whole`, a total or a bust that stands for its visit."""

    seat: int
    # In the visit, from 1.
    number: int
    text: str
    kind: Kind
    score: int
    # What it did in this game: points off, marks made, or steps up or down.
    counted: int
    whole: NotRequired[bool]
    # Absent for a typed bed and for a bounce-out.
    at: NotRequired[Sequence[float]]
    bounced: NotRequired[bool]
    # A simulated dart's aim, its vx and vy, and the millimetres by which those moved it.
    aim: NotRequired[Sequence[float]]
    release: NotRequired[Sequence[float]]
    drift: NotRequired[Sequence[float]]


class ChalkLine(NamedTuple):
    """A finished visit, as it stands on the scoreboard."""

    side: int
    counted: int
    score: int
    bust: bool


class VisitLine(NamedTuple):
    """A finished visit at a real board."""

    # In the leg, from 1: what `fix` names.
    number: int
    seat: int
    counted: int
    # The side's, after it.
    score: int
    ending: Ending
    # As it was entered: `T20 S5 S1`, `=60`.
    text: str
    # A robot's cannot be corrected.
    real: bool


class Figures(TypedDict):
    """A seat's statistics. Those that do not apply, or have no darts behind them, are absent."""

    # Those that left the hand.
    darts: int
    # In x01, those that the average and the best leg count: a bust is three.
    darts_charged: NotRequired[int]
    average: NotRequired[float]
    first_nine: NotRequired[float]
    checkouts: NotRequired[int]
    checkout_darts: NotRequired[int]
    checkout_percent: NotRequired[float]
    # Visits of 100 to 139, of 140 to 179, and of 180.
    tons: NotRequired[Sequence[int]]
    best_leg: NotRequired[int]
    highest_finish: NotRequired[int]
    marks_per_round: NotRequired[float]
    hit_percent: NotRequired[float]
    # Shanghai, Halve-It and Bob's 27: the side's score at the end of a leg.
    mean_score: NotRequired[float]
    best_score: NotRequired[int]
    shanghais: NotRequired[int]
    lives_taken: NotRequired[int]


class FinishedLeg(TypedDict):
    """A leg that is over, with each side's score at its end."""

    # Counts every leg of the match from 1.
    leg: int
    winners: Sequence[int]
    scores: Sequence[int]
    summary: str


class DartsPublic(TypedDict):
    """What everyone sees. Scores are indexed by side, and figures by seat."""

    phase: Phase
    turn: int | None
    # Whether that seat's next dart is thrown on the screen, not chalked up.
    simulated: bool
    in_hand: int
    # Counts every dart of the match. An undo takes them off.
    thrown: int
    leg: int
    legs: Sequence[int]
    sets: Sequence[int]
    scores: Sequence[int]
    # x01: who has doubled in, and what a bust would go back to. Killer: who is one.
    opened: Sequence[bool]
    visit_from: int
    # Cricket: for each side, its marks on each of CRICKET_NUMBERS.
    marks: Sequence[Sequence[int]]
    # The darts in the board: this visit's, or until its first is thrown, the last one's.
    darts: Sequence[DartView]
    ending: Ending
    # What the caller makes of them, if anything: `ONE HUNDRED AND EIGHTY!`
    call: str
    # The latest visits of this leg, oldest first.
    chalk: Sequence[Row[ChalkLine]]
    # The beds to go for with the darts in hand, and whether they win the leg.
    hint: Sequence[str]
    hint_finishes: bool
    figures: Sequence[Figures]
    # For each seat's heat map, darts by bed; once the match is over, by `x,y` where it is known.
    hits: Sequence[Mapping[str, int]]
    last: FinishedLeg | None
    winners: Sequence[int]
    can_undo: bool
    # The seat that threw first in this leg.
    first: NotRequired[int]
    # At a real board: the latest visits of this leg, oldest first.
    visits: NotRequired[Sequence[Row[VisitLine]]]
    # The fewest darts in which a total could now win the leg, or 0 if none could. One of those
    # is at the double, and any further dart may be.
    fewest_darts: NotRequired[int]
    # Shanghai, Halve-It and Bob's 27: what each round is at, and which the thrower is in, from 0.
    rounds: NotRequired[Sequence[str]]
    round: NotRequired[int]
    # Killer: each player's.
    numbers: NotRequired[Sequence[int]]


class DartsPrivate(TypedDict):
    """How one seat throws."""

    skill: Skill
    # For a robot, the average that it plays to, if it was given one.
    style: str
