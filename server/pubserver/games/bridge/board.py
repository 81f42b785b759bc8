"""What is fixed before the first call."""

from typing import NamedTuple

from pubprotocol.bridge.hands import Hands
from pubserver.games.bridge.contract import Contract

# By side.
Vulnerability = tuple[bool, bool]
VULNERABILITY_NAMES = {
    (False, False): "None",
    (True, False): "NS",
    (False, True): "EW",
    (True, True): "All",
}


class TableResult(NamedTuple):
    # None if the board was passed out.
    contract: Contract | None
    tricks: int


class Line(NamedTuple):
    """One table's result. It has a score, for North-South, or else an award of percentages."""

    ns: str
    ew: str
    score: int | None
    award: tuple[int, int] = (50, 50)
    # As `4SX N +1`.
    said: str = ""


class Board(NamedTuple):
    dealer: int
    vulnerable: Vulnerability
    hands: Hands
    # From a file: the board's number there, and its result, a secret until the deal is over.
    number: int | None = None
    table: TableResult | None = None
    # Every result on it at a club, a secret likewise.
    field: tuple[Line, ...] = ()


def standard_conditions(number: int) -> tuple[int, Vulnerability]:
    """The dealer and vulnerability of a duplicate board, numbered from 1."""
    lap, dealer = divmod((number - 1) % 16, 4)
    pattern = (lap + dealer) % 4
    return dealer, (pattern in (1, 3), pattern in (2, 3))
