"""Which number to go for in Cricket: when to close, and when to score."""

from collections.abc import Sequence
from typing import NamedTuple

from pubprotocol.darts.views import CRICKET_NUMBERS, MARKS_TO_CLOSE

# Points in hand before it pays to leave a number that scores. See tests/benchmarks/darts_robots.py.
_CUSHION = 20


class Target(NamedTuple):
    number: int
    # More marks than these do nothing.
    useful_marks: int


def target(
    marks: Sequence[Sequence[int]], scores: Sequence[int], side: int, cutthroat: bool, sound: bool
) -> Target:
    """A plain player scores when behind. A sound one also keeps a cushion, and shuts doors."""
    merit = [-score if cutthroat else score for score in scores]
    others = [other for other in range(len(scores)) if other != side]
    rival = max(others, key=lambda other: (merit[other], sum(marks[other])), default=side)
    lead = merit[side] - merit[rival]

    def open_to(sides: Sequence[int]) -> list[int]:
        return [
            number
            for row, number in enumerate(CRICKET_NUMBERS)
            if any(marks[each][row] < MARKS_TO_CLOSE for each in sides)
        ]

    to_close = open_to([side])
    # In cut-throat, points help only if they land on the side to beat.
    live = open_to([rival] if cutthroat else others)
    scoring = [number for number in live if number not in to_close]
    threats = [number for number in to_close if number not in open_to([rival])]
    if not sound:
        choices = (scoring if lead < 0 else []) or to_close
    elif lead < (_CUSHION if len(to_close) > 1 else 0):
        choices = scoring or [number for number in to_close if number in live] or to_close
    else:
        choices = threats or to_close
    number = (choices or scoring)[0]
    had = marks[side][CRICKET_NUMBERS.index(number)]
    return Target(number, MARKS_TO_CLOSE - (0 if number in open_to(others) else had))
