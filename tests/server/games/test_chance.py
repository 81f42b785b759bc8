from itertools import permutations
from math import factorial

import pytest

from pubserver.games.chance import SystemShuffler


class Counting(SystemShuffler):
    """Draws 0, 1, 2 and so on, and remembers how many numbers there were to draw from."""

    def __init__(self):
        self.ranges = []

    def randrange(self, stop):
        self.ranges.append(stop)
        return len(self.ranges) - 1


@pytest.mark.parametrize("size", [0, 1, 2, 6])
def test_each_number_drawn_gives_a_different_order_and_every_order_has_one(size):
    shuffler = Counting()
    packs = [list(range(size)) for _ in range(factorial(size))]
    for pack in packs:
        shuffler.shuffle(pack)
    assert sorted(map(tuple, packs)) == list(permutations(range(size)))
    assert set(shuffler.ranges) == {factorial(size)}
