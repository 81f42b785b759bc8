"""Cricket, and cut-throat, in which points are a punishment."""

from collections.abc import Sequence

from pubprotocol.dartboard import BULL, DOUBLE_BULL, Bed
from pubprotocol.darts.views import CRICKET_NUMBERS, MARKS_TO_CLOSE
from pubserver.games.darts.variant import Effect, Hint, Tally, Variant, replaced


class Cricket(Variant):
    def fresh(self) -> Tally:
        sides = self.options.sides
        return Tally((0,) * sides, marks=((0,) * len(CRICKET_NUMBERS),) * sides)

    def score(self, tally: Tally, side: int, bed: Bed) -> Effect:
        if bed.number not in CRICKET_NUMBERS:
            return Effect(tally)
        row = CRICKET_NUMBERS.index(bed.number)
        had = tally.marks[side][row]
        closing = min(bed.multiplier, MARKS_TO_CLOSE - had)
        marks = replaced(tally.marks, side, replaced(tally.marks[side], row, had + closing))
        exposed = open_to(marks, row)
        scoring = bed.multiplier - closing if exposed else 0
        credited = exposed if self.options.cutthroat else [side]
        scores = tuple(
            score + scoring * bed.number * (other in credited)
            for other, score in enumerate(tally.scores)
        )
        best = min(scores) if self.options.cutthroat else max(scores)
        winners = tuple(
            other
            for other, score in enumerate(scores)
            if score == best and min(marks[other]) == MARKS_TO_CLOSE
        )
        tally = Tally(scores, marks=marks)
        return Effect(tally, closing + scoring, "won" if winners else "", winners or None)

    def hint(self, tally: Tally, side: int, darts: int) -> Hint:
        """The highest number still to close; with none, the highest that scores."""
        rows = range(len(CRICKET_NUMBERS))
        wanted = [row for row in rows if tally.marks[side][row] < MARKS_TO_CLOSE]
        wanted = wanted or [row for row in rows if open_to(tally.marks, row)]
        return Hint((richest_bed(CRICKET_NUMBERS[wanted[0]]),))


def open_to(marks: Sequence[Sequence[int]], row: int) -> list[int]:
    """The sides that have yet to close a number."""
    return [side for side, made in enumerate(marks) if made[row] < MARKS_TO_CLOSE]


def richest_bed(number: int) -> Bed:
    return DOUBLE_BULL if number == BULL else Bed(3, number)
