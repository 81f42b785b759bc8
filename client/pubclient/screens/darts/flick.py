"""The mouse throw: its direction gives vx, and its speed vy."""

from collections.abc import Sequence
from math import atan, degrees, log
from statistics import linear_regression

from pubclient.shell.canvas import Pointer
from pubprotocol.darts.moves import PERFECT, RELEASE_RANGE, Release
from pubprotocol.refusal import Refusal

PERFECT_ROWS_A_SECOND = 30
# One unit of vx, and one of vy. See tests/benchmarks/darts_throws.py.
_DEGREES_A_UNIT = 4.0
_SPEED_A_UNIT = 0.12
_LEAST_ROWS = 4
# The start of a long flick is only the arm gathering speed.
_ROWS_THAT_COUNT = 12
_STOPPED_SECONDS = 0.2
_COLUMNS_A_ROW = 2
# Reports that arrive in one piece have almost the same time.
_INSTANT = 1e-4


def is_click(trail: Sequence[Pointer]) -> bool:
    """`trail` runs from the press to the release."""
    return all(abs(step.y - trail[0].y) < 2 for step in trail)


def release_of(trail: Sequence[Pointer]) -> Release:
    """Raises a Refusal if this was no throw, so that the dart stays in the hand."""
    # A terminal reports whole cells, so only the moment of entering a row is exact.
    rise: list[Pointer] = []
    row = trail[0].y
    for step in trail:
        if step.y < row:
            rise.append(step)
        elif step.y > row:
            rise = []
        row = step.y
    rise = [step for step in rise if step.y - row <= _ROWS_THAT_COUNT] or rise[-2:]
    if len(rise) < 2 or max(step.y for step in trail) - row < _LEAST_ROWS:
        raise Refusal("no_flick", "To flick, hold the button and move well up the screen.")
    if trail[-1].time - rise[-1].time > _STOPPED_SECONDS:
        raise Refusal("no_flick", "Follow through: let go while the mouse is still moving.")
    heights = [-step.y for step in rise]
    lean = linear_regression(heights, [step.x / _COLUMNS_A_ROW for step in rise]).slope
    seconds_a_row = linear_regression(heights, [step.time - rise[0].time for step in rise]).slope
    hardness = -log(max(seconds_a_row, _INSTANT) * PERFECT_ROWS_A_SECOND)
    return Release(
        _within_range(degrees(atan(lean)) / _DEGREES_A_UNIT, PERFECT.vx),
        _within_range(hardness / _SPEED_A_UNIT, PERFECT.vy),
    )


def _within_range(error: float, perfect: float) -> float:
    return round(perfect + max(-RELEASE_RANGE, min(error, RELEASE_RANGE)), 1) + 0.0
