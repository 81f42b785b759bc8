"""Comparing many tables' results on the same boards: matchpoints, cross-IMPs and victory points."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction
from math import floor, sqrt
from typing import NamedTuple

from pubprotocol.bridge.compass import SEAT_LETTERS
from pubprotocol.events.views import TravellerLine
from pubserver.games.bridge.board import Line
from pubserver.games.bridge.contract import Contract
from pubserver.games.bridge.scoring import imps

_AWARD = re.compile(r"(?:A *([0-9]{2})|([0-9]{1,3})%? */ *)([0-9]{1,3})%?", re.IGNORECASE)
_GOLDEN = (sqrt(5) - 1) / 2

# For North-South and for East-West.
Shares = tuple[Fraction, Fraction]


class Compared(NamedTuple):
    # 0 at IMPs.
    top: int
    # By board, and then by line.
    shares: list[list[Shares]]
    # By pair: the percentage, or the IMPs.
    results: dict[str, float]
    totals: dict[str, Fraction]
    played: Counter[str]


def shown(line: Line, shares: Shares) -> TravellerLine:
    result = line.said if line.score is not None else "{}/{}".format(*line.award)
    points = [two_places(share) for share in shares]
    return {"ns": line.ns, "ew": line.ew, "result": result, "score": line.score, "points": points}


def read_award(text: str) -> tuple[int, int] | None:
    """`A6040` or `60/40`."""
    found = _AWARD.fullmatch(text.strip())
    award = (int(found[1] or found[2]), int(found[3])) if found else None
    return award if award and max(award) <= 100 else None


def briefly(contract: Contract | None, tricks: int) -> str:
    if contract is None:
        return "Pass"
    extra = tricks - contract.target
    return f"{contract} {SEAT_LETTERS[contract.declarer]} {f'{extra:+}' if extra else '='}"


def compare(
    boards: Sequence[Sequence[Line]], by_imps: bool, so_far: Compared | None = None
) -> Compared:
    """`so_far`, of the first few boards, saves comparing them again."""
    most = max(map(len, boards), default=1)
    if so_far is None or not (by_imps or so_far.top == 2 * (most - 1)):
        so_far = Compared(0, [], {}, {}, Counter())
    boards = boards[len(so_far.shares) :]
    added = [_cross_imps(lines) if by_imps else _matchpoints(lines, most) for lines in boards]
    totals, played = defaultdict(Fraction, so_far.totals), so_far.played.copy()
    for lines, board in zip(boards, added, strict=True):
        for line, (ns, ew) in zip(lines, board, strict=True):
            totals[line.ns] += ns
            totals[line.ew] += ew
            played.update((line.ns, line.ew))
    shares = so_far.shares + added
    if by_imps:
        won_by = {pair: two_places(won) for pair, won in totals.items()}
        return Compared(0, shares, won_by, totals, played)
    top = 2 * (most - 1)
    # With one table there is nothing to beat, and everyone is average.
    percentages = {
        pair: two_places(100 * won / (top * played[pair])) if top else 50.0
        for pair, won in totals.items()
    }
    return Compared(top, shares, percentages, totals, played)


def award_in_imps(percentage: int) -> int:
    return 2 * ((percentage > 50) - (percentage < 50))


def victory_points(margin: int, boards: int) -> tuple[float, float]:
    """For a side that won by so many IMPs, or lost, and for its opponents."""
    blitz = 15 * sqrt(max(boards, 1))
    won = min(20, 10 + 10 * (1 - _GOLDEN ** (3 * abs(margin) / blitz)) / (1 - _GOLDEN**3))
    winner = two_places(Fraction(won))
    return (winner, round(20 - winner, 2)) if margin >= 0 else (round(20 - winner, 2), winner)


def two_places(number: Fraction) -> float:
    """A half goes away from zero, as on paper."""
    hundredths = floor(abs(number) * 100 + Fraction(1, 2))
    return (hundredths if number >= 0 else -hundredths) / 100


def _matchpoints(lines: Sequence[Line], most: int) -> list[Shares]:
    scores, top = sorted(line.score for line in lines if line.score is not None), 2 * (most - 1)

    def shares(line: Line) -> Shares:
        if line.score is None:
            return Fraction(top * line.award[0], 100), Fraction(top * line.award[1], 100)
        won = bisect_left(scores, line.score) + bisect_right(scores, line.score) - 1
        # Neuberg's formula, for a board with fewer scores than the others.
        scaled = Fraction((won + 1) * most, len(scores)) - 1
        return scaled, top - scaled

    return list(map(shares, lines))


def _cross_imps(lines: Sequence[Line]) -> list[Shares]:
    scores = Counter(line.score for line in lines if line.score is not None)

    def shares(line: Line) -> Shares:
        if line.score is None:
            return Fraction(award_in_imps(line.award[0])), Fraction(award_in_imps(line.award[1]))
        won = sum(times * imps(line.score - other) for other, times in scores.items())
        mean = Fraction(won, max(scores.total() - 1, 1))
        return mean, -mean

    return list(map(shares, lines))
