"""What is fixed before the first call."""

from typing import NamedTuple

from pubserver.games.bridge.hands import Hands

# By side.
Vulnerability = tuple[bool, bool]


class Board(NamedTuple):
    dealer: int
    vulnerable: Vulnerability
    hands: Hands


def standard_conditions(number: int) -> tuple[int, Vulnerability]:
    """The dealer and vulnerability of a duplicate board, numbered from 1."""
    lap, dealer = divmod((number - 1) % 16, 4)
    pattern = (lap + dealer) % 4
    return dealer, (pattern in (1, 3), pattern in (2, 3))
