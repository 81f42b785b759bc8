"""What a hand scores, and whether it ends the game."""

from collections.abc import Sequence
from typing import NamedTuple

from pubprotocol.fortyfives.options import FortyFivesOptions

ALL_POINTS = 30
SET, THIRTY = "S", "T"


class Result(NamedTuple):
    """How a hand came out."""

    # The bidder's side.
    side: int
    bid: int
    # By side, high card included.
    took: tuple[int, ...]
    # How many other players bid.
    outbid: int = 0

    @property
    def made(self) -> bool:
        return self.took[self.side] >= self.bid

    def points(self, options: FortyFivesOptions) -> tuple[int, ...]:
        points = list(self.took)
        if not self.made:
            points[self.side] = -self.bid
        elif self.bid == ALL_POINTS and options.thirty_for_sixty:
            points[self.side] *= 2
        return tuple(points)

    def marks(self, options: FortyFivesOptions) -> tuple[str, ...]:
        marks = [THIRTY if took == ALL_POINTS else "" for took in self.took]
        if not self.made:
            marks[self.side] = SET * (1 + self.outbid * options.double_sheets)
        return tuple(marks)


def on_the_green(options: FortyFivesOptions, scores: Sequence[int]) -> list[int]:
    return [side for side, score in enumerate(scores) if score >= options.green]


def settle(
    options: FortyFivesOptions, before: Sequence[int], result: Result
) -> tuple[tuple[int, ...], int | None]:
    """The scores after a hand, and the side that has won, if any."""
    after = tuple(map(sum, zip(before, result.points(options), strict=True)))
    if result.made and after[result.side] >= options.target:
        return after, result.side
    if result.made and options.must_bid and len(on_the_green(options, before)) > 1:
        return after, None
    others = [side for side in range(len(after)) if side != result.side]
    best = max(options.target, *(after[side] for side in others))
    out = [side for side in others if after[side] == best]
    return after, out[0] if len(out) == 1 else None
