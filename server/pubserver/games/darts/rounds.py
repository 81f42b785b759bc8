"""Shanghai, Halve-It and Bob's 27: a visit at each target in turn, and the most points win."""

from typing import ClassVar, NamedTuple

from pubprotocol.dartboard import BEDS, BULL, DOUBLE_BULL, Bed
from pubserver.games.darts.variant import Effect, Hint, Tally, Variant, replaced


class Target(NamedTuple):
    name: str
    beds: frozenset[Bed]
    # The one that the hint names.
    best: Bed


def _number(number: int) -> Target:
    beds = frozenset(bed for bed in BEDS if bed.number == number)
    return Target("bull" if number == BULL else str(number), beds, max(beds))


def _ring(name: str, multiplier: int) -> Target:
    beds = frozenset(bed for bed in BEDS if bed.multiplier == multiplier)
    return Target(name, beds, Bed(multiplier, 20))


def _only(bed: Bed) -> Target:
    return Target("bull" if bed == DOUBLE_BULL else str(bed), frozenset({bed}), bed)


class Rounds(Variant):
    start: ClassVar[int]
    targets: ClassVar[tuple[Target, ...]]

    def fresh(self) -> Tally:
        sides = self.options.sides
        return Tally((self.start,) * sides, rounds=(0,) * sides)

    def round_of(self, tally: Tally, side: int) -> int:
        return min(tally.rounds[side], len(self.targets) - 1)

    def target(self, tally: Tally, side: int) -> Target:
        return self.targets[self.round_of(tally, side)]

    def score(self, tally: Tally, side: int, bed: Bed) -> Effect:
        points = bed.score if bed in self.target(tally, side).beds else 0
        return Effect(tally.with_score(side, tally.scores[side] + points), points)

    def after_visit(self, tally: Tally, side: int, beds: tuple[Bed, ...]) -> Effect:
        target = self.target(tally, side)
        if target.beds.isdisjoint(beds):
            tally = tally.with_score(side, self.after_a_blank(tally.scores[side], target))
        tally = tally._replace(rounds=replaced(tally.rounds, side, tally.rounds[side] + 1))
        is_out = self.is_out(tally, side)
        return Effect(tally, 0, "out" if is_out else "thrown", self._winners(tally))

    def after_a_blank(self, score: int, target: Target) -> int:
        return score

    def hint(self, tally: Tally, side: int, darts: int) -> Hint:
        return Hint((self.target(tally, side).best,))

    def _winners(self, tally: Tally) -> tuple[int, ...] | None:
        sides = range(self.options.sides)
        standing = [side for side in sides if not self.is_out(tally, side)]
        if any(tally.rounds[side] < len(self.targets) for side in standing):
            return None
        if not standing and len(sides) == 1:
            return ()
        # If all are out, whoever lasted longest has fallen furthest, but has still done best.
        merit = list(zip(tally.rounds, tally.scores, strict=True))
        return tuple(side for side in sides if merit[side] == max(merit))


class Shanghai(Rounds):
    start = 0
    targets = tuple(map(_number, range(1, 8)))

    def after_visit(self, tally: Tally, side: int, beds: tuple[Bed, ...]) -> Effect:
        if set(beds) == self.target(tally, side).beds:
            return Effect(tally, 0, "won", (side,))
        return super().after_visit(tally, side, beds)


class HalveIt(Rounds):
    start = 40
    targets = (
        *map(_number, (20, 19)),
        _ring("any double", 2),
        *map(_number, (18, 17)),
        _ring("any treble", 3),
        _number(BULL),
    )

    def after_a_blank(self, score: int, target: Target) -> int:
        return (score + 1) // 2


class Bobs27(Rounds):
    start = 27
    targets = tuple(_only(bed) for bed in BEDS if bed.is_double)

    def after_a_blank(self, score: int, target: Target) -> int:
        return score - target.best.score

    def is_out(self, tally: Tally, side: int) -> bool:
        return tally.scores[side] <= 0


ROUND_GAMES: dict[str, type[Rounds]] = {"shanghai": Shanghai, "halveit": HalveIt, "bobs27": Bobs27}
