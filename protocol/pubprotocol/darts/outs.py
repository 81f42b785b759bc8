"""The out chart, computed for a fair pub player who sometimes gets only the single."""

from collections.abc import Callable
from functools import cache

from pubprotocol.dartboard import BEDS, BULL, DOUBLE_BULL, Bed
from pubprotocol.darts.moves import DARTS_IN_A_VISIT

HIGHEST_OUT = 170

Route = tuple[Bed, ...]

# The highest first, so that it is chosen from equals.
_BEDS = sorted(BEDS, key=lambda bed: (-bed.score, bed.multiplier))
# Players practise these doubles, and hit them that much more often.
_FAVOURITES = {20: 0.06, 16: 0.06, 8: 0.04, 18: 0.03, 12: 0.03, 10: 0.03, 4: 0.02}
# The finishes that players know, where others are as good or nearly so.
_KNOWN = """
    T20 T20 D25, T20 T19 D25, T20 T18 D25, T20 T17 D25, T20 T20 D20, T20 T20 D19, T20 T19 D20,
    T20 T20 D18, T20 T19 D19, T20 T18 D20, T20 T19 D18, T20 T20 D16, T20 T17 D20, T20 T18 D18,
    T20 T19 D16, T20 T16 D20, T20 T17 D18, T20 T18 D16, T20 T15 D20, T20 T20 D12, T20 T17 D16,
    T20 T14 D20, T20 T19 D12, T20 T20 D10, T20 T13 D20, T20 T18 D12, T20 T19 D10, T20 T20 D8,
    T20 T17 D12, T20 T14 D16, T20 T19 D8, T20 T16 D12, T20 T13 D16, T20 T20 D5, T19 T16 D12,
    T18 T14 D16, T20 T17 D8, T19 T19 D6, T20 T16 D8, T19 T16 D9, T18 T18 D7, T20 T11 D14,
    T20 S20 D20, T19 T12 D13, T20 S18 D20, T20 S17 D20, T20 S16 D20, T20 S15 D20, T20 S14 D20,
    T20 S13 D20, T20 S12 D20, T20 S11 D20, T20 S10 D20, T20 S9 D20, T20 S16 D16, T19 S18 D16,
    T20 S6 D20, T20 S13 D16, T18 S18 D16, T19 S6 D20, T20 S10 D16, T20 S9 D16, T19 S10 D16,
    T20 D20, T20 D19, T19 D20, T20 D18, T19 D19, T18 D20, T19 D18, T20 D16, T17 D20, T20 D15,
    T19 D16, T20 D14, T17 D18, T18 D16, T15 D20, T20 D12, T17 D16, T14 D20, T19 D12, T20 D10,
    T19 D11, T18 D12, T19 D10, T20 D8, T17 D12, T14 D16, T19 D8, T16 D12, T13 D16, T18 D8,
    T19 D6, T20 D4, T17 D8, T10 D18, T19 D4, T16 D8, T13 D12, T10 D16, T15 D8,
    S20 D20, S19 D20, S18 D20, S17 D20, S16 D20, S15 D20, S14 D20, S13 D20, S12 D20, S11 D20,
    S10 D20, S9 D20, S16 D16, S15 D16, S6 D20, S13 D16, S12 D16, S3 D20, S10 D16, S9 D16,
    S7 D16, S5 D16, S3 D16, S1 D16, S15 D8, S13 D8, S11 D8, S9 D8, S7 D8, S5 D8, S3 D8, S1 D8
"""
_BY_NAME = {str(bed): bed for bed in BEDS}
_ROUTES = [tuple(_BY_NAME[name] for name in route.split()) for route in _KNOWN.split(",")]
_KNOWN_ROUTES = {sum(bed.score for bed in route): route for route in _ROUTES}


def known_finish(score: int, darts: int = DARTS_IN_A_VISIT, double_out: bool = True) -> Route:
    """The way out that players know. With a dart less in hand the likeliest matters more."""
    if double_out and darts == DARTS_IN_A_VISIT and score in _KNOWN_ROUTES:
        return _KNOWN_ROUTES[score]
    return finish(score, darts, double_out)


def finishing_bed(score: int, double_out: bool = True) -> Bed | None:
    """The easiest bed that finishes with one dart."""
    return _finishers(double_out).get(score)


@cache
def finish(score: int, darts: int = DARTS_IN_A_VISIT, double_out: bool = True) -> Route:
    """The likeliest way out with so many darts, or nothing if there is none."""
    if not 0 < score <= 60 * darts:
        return ()
    last = finishing_bed(score, double_out)
    if last and (darts == 1 or (last.multiplier < 3 and last.number != BULL)):
        return (last,)
    firsts = [bed for bed in _BEDS if finish(score - bed.score, darts - 1, double_out)]
    if not firsts:
        return ()
    first = _best(firsts, lambda scored: _chance(score - scored, darts - 1, double_out))
    return (first, *finish(score - first.score, darts - 1, double_out))


@cache
def set_up(score: int, darts: int = DARTS_IN_A_VISIT, double_out: bool = True) -> Route:
    """With no way out: the darts that leave the best finish for the next visit."""
    if not darts:
        return ()
    if score > HIGHEST_OUT:
        return (Bed(3, 20),)
    safe = [bed for bed in _BEDS if score - bed.score > double_out]
    first = _best(safe, lambda scored: _prospect(score - scored, darts - 1, double_out))
    return (first, *set_up(score - first.score, darts - 1, double_out))


@cache
def _finishers(double_out: bool) -> dict[int, Bed]:
    hardest_first = sorted(BEDS, key=lambda bed: -bed.multiplier)
    return {bed.score: bed for bed in hardest_first if bed.is_double or not double_out}


def _results(bed: Bed) -> tuple[tuple[float, int], ...]:
    """What a dart at this bed may score, with each score's chance. The rest go astray."""
    if bed.number == BULL:
        return ((0.12, 50), (0.35, 25)) if bed == DOUBLE_BULL else ((0.35, 25),)
    if bed.is_double:
        return ((0.25 + _FAVOURITES.get(bed.number, 0), bed.score), (0.3, bed.number), (0.3, 0))
    if bed.multiplier == 3:
        return ((0.25 + 0.002 * bed.number, bed.score), (0.58, bed.number))
    return ((0.9, bed.score),)


def _worth(bed: Bed, worth_of: Callable[[int], float]) -> float:
    return sum(chance * worth_of(scored) for chance, scored in _results(bed))


def _best(beds: list[Bed], worth_of: Callable[[int], float]) -> Bed:
    # Nobody sets up a finish with a double that can be done without.
    plain = [bed for bed in beds if not bed.is_double or bed == DOUBLE_BULL]
    return max(plain or beds, key=lambda bed: _worth(bed, worth_of))


@cache
def _chance(score: int, darts: int, double_out: bool) -> float:
    """Of going out with these darts by the chart."""
    route = finish(score, darts, double_out)
    if not route:
        return 0.0
    return _worth(
        route[0],
        lambda scored: 1.0 if scored == score else _chance(score - scored, darts - 1, double_out),
    )


@cache
def _prospect(score: int, darts: int, double_out: bool) -> float:
    """The chance of going out next visit, after setting up with these darts."""
    if not darts:
        return _chance(score, DARTS_IN_A_VISIT, double_out)
    first = set_up(score, darts, double_out)[0]
    return _worth(first, lambda scored: _prospect(score - scored, darts - 1, double_out))
