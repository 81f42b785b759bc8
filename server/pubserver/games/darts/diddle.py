"""Middle for diddle: one dart each at the bull, to see who throws first."""

from typing import NamedTuple

from pubprotocol.dartboard import BULL
from pubprotocol.darts.moves import point_of
from pubserver.games.darts.visit import Dart


class Diddle(NamedTuple):
    # The seats that have yet to throw in this round, and the darts of those that have.
    waiting: tuple[int, ...]
    stuck: tuple[Dart, ...] = ()

    def after(self, dart: Dart) -> "Diddle":
        if dart.spot is None:
            return self
        waiting = tuple(seat for seat in self.waiting if seat != dart.seat)
        return Diddle(waiting, (*self.stuck, dart))

    def nearest(self) -> tuple[int, ...]:
        """The winning seat, or those that must throw again. Darts in one bull ring are level."""
        best = min(self.stuck, key=distance_from_bull)
        if best.bed.number == BULL:
            level = [dart for dart in self.stuck if dart.bed == best.bed]
        else:
            level = [d for d in self.stuck if distance_from_bull(d) == distance_from_bull(best)]
        return tuple(sorted(dart.seat for dart in level))


def distance_from_bull(dart: Dart) -> float:
    assert dart.spot is not None, "a bounce-out is thrown again"
    return point_of(dart.spot).radius
