"""A seat's totals, which add up across visits, legs and matches, and the figures they give."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

from pubprotocol.dartboard import Point
from pubprotocol.darts.moves import Spot, Total
from pubprotocol.darts.views import Figures
from pubserver.games.darts.leg import Leg
from pubserver.games.darts.rounds import Rounds
from pubserver.games.darts.visit import Visit

# Millimetres. A heat map needs no finer, and so its size has a bound.
_HEAT_GRID = 5


class Totals(NamedTuple):
    # Darts that left the hand, at a real board and on the screen.
    real_darts: int = 0
    simulated_darts: int = 0
    # x01, in which a bust is charged three darts.
    x01_darts: int = 0
    points: int = 0
    first_nine_darts: int = 0
    first_nine_points: int = 0
    checkout_darts: int = 0
    checkouts: int = 0
    # Visits of 100 to 139, of 140 to 179, and of 180.
    tons: int = 0
    ton_forties: int = 0
    maximums: int = 0
    # The fewest darts in which the side won a leg, or 0 for none.
    best_leg: int = 0
    highest_finish: int = 0
    cricket_darts: int = 0
    marks: int = 0
    # Every other game but Practice: darts, and those that hit what was wanted.
    clock_darts: int = 0
    clock_hits: int = 0
    # The games of so many rounds: legs finished, and the side's scores in them.
    scored_legs: int = 0
    scores: int = 0
    best_score: int = 0
    shanghais: int = 0
    lives_taken: int = 0
    # Darts by bed; and by `x,y`, or by bed where only that was typed.
    beds: Mapping[str, int] = {}
    spots: Mapping[str, int] = {}

    def plus(self, other: "Totals") -> "Totals":
        return Totals(*map(_sum, self, other))._replace(
            best_leg=min(filter(None, (self.best_leg, other.best_leg)), default=0),
            highest_finish=max(self.highest_finish, other.highest_finish),
            best_score=max(self.best_score, other.best_score),
        )

    def figures(self) -> Figures:
        figures: Figures = {"darts": self.real_darts + self.simulated_darts}
        if self.x01_darts:
            figures["darts_charged"] = self.x01_darts
            figures["average"] = _rate(3, self.points, self.x01_darts)
            figures["first_nine"] = _rate(3, self.first_nine_points, self.first_nine_darts)
            figures["tons"] = (self.tons, self.ton_forties, self.maximums)
        if self.checkout_darts:
            figures["checkouts"] = self.checkouts
            figures["checkout_darts"] = self.checkout_darts
            figures["checkout_percent"] = _rate(100, self.checkouts, self.checkout_darts)
        if self.best_leg:
            figures["best_leg"] = self.best_leg
        if self.highest_finish:
            figures["highest_finish"] = self.highest_finish
        if self.cricket_darts:
            figures["marks_per_round"] = _rate(3, self.marks, self.cricket_darts)
        if self.clock_darts:
            figures["hit_percent"] = _rate(100, self.clock_hits, self.clock_darts)
        if self.scored_legs:
            figures["mean_score"] = _rate(1, self.scores, self.scored_legs)
            figures["best_score"] = self.best_score
        if self.shanghais:
            figures["shanghais"] = self.shanghais
        if self.lives_taken:
            figures["lives_taken"] = self.lives_taken
        return figures


def visit_totals(visit: Visit, variant: str) -> Totals:
    """What a visit adds, finished or not."""
    darts = visit.darts
    simulated = sum(dart.aim is not None for dart in darts)
    stuck = [dart for dart in darts if dart.spot is not None]
    totals = Totals(
        real_darts=visit.darts_thrown - simulated,
        simulated_darts=simulated,
        beds=Counter(str(dart.bed) for dart in stuck),
        spots=Counter(_heat_spot(dart.spot) for dart in darts if dart.spot is not None),
    )
    if variant == "x01":
        return _with_x01(totals, visit)
    if variant == "cricket":
        return totals._replace(cricket_darts=len(darts), marks=visit.counted)
    if variant == "practice":
        return totals
    if variant == "shanghai":
        totals = totals._replace(shanghais=int(visit.ending == "won"))
    if variant == "killer":
        lost = [was - now for was, now in zip(visit.before.scores, visit.after.scores, strict=True)]
        totals = totals._replace(lives_taken=sum(lost) - lost[visit.seat])
    return totals._replace(clock_darts=len(darts), clock_hits=sum(d.counted > 0 for d in darts))


def leg_totals(leg: Leg, side: int) -> Totals:
    """What a finished leg adds for each player on a side."""
    if isinstance(leg.variant, Rounds):
        score = max(0, leg.tally.scores[side])
        return Totals(scored_legs=1, scores=score, best_score=score)
    won_x01 = leg.variant.options.variant == "x01" and side == leg.side
    return Totals(best_leg=leg.darts_used_by(side) if won_x01 else 0)


def _with_x01(totals: Totals, visit: Visit) -> Totals:
    points, charged, early = visit.counted, visit.darts_charged, visit.number <= 3
    won, banded = visit.ending == "won", points if visit.ending else 0
    at_double = sum(dart.on_a_finish for dart in visit.darts)
    if isinstance(visit.whole, Total):
        at_double = visit.whole.at_double or 0
    return totals._replace(
        x01_darts=charged,
        points=points,
        first_nine_darts=charged if early else 0,
        first_nine_points=points if early else 0,
        checkout_darts=at_double,
        checkouts=int(won and at_double > 0),
        tons=int(100 <= banded < 140),
        ton_forties=int(140 <= banded < 180),
        maximums=int(banded == 180),
        highest_finish=points if won else 0,
    )


def _heat_spot(spot: Spot) -> str:
    if isinstance(spot, Point):
        return str(Point(*(_HEAT_GRID * round(axis / _HEAT_GRID) for axis in spot)))
    return str(spot)


def _sum(first: Any, second: Any) -> Any:
    """Of two numbers, or of two tables of counts."""
    if isinstance(first, int):
        return first + second
    return {**first, **{key: first.get(key, 0) + count for key, count in second.items()}}


def _rate(scale: int, amount: int, darts: int) -> float:
    return round(scale * amount / darts, 2)
