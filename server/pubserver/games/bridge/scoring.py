"""What one contract is worth."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from pubprotocol.bridge.hands import Hands
from pubprotocol.bridge.options import Laws
from pubprotocol.cards import SUITS
from pubserver.games.bridge.contract import Contract

GAME = 100

_TRICK_VALUE = {"C": 20, "D": 20, "H": 30, "S": 30, "N": 30}
_SLAMS = {6: ("small slam", 500, 750), 7: ("grand slam", 1000, 1500)}
# The least difference that earns each IMP, from 1 to 24.
_IMP_STEPS = (
    *(20, 50, 90, 130, 170, 220, 270, 320, 370, 430, 500, 600),
    *(750, 900, 1100, 1300, 1500, 1750, 2000, 2250, 2500, 3000, 3500, 4000),
)


class Award(NamedTuple):
    """Points above the line."""

    side: int
    points: int
    label: str


def trick_score(contract: Contract) -> int:
    """Below the line, if the contract is made."""
    first_trick_extra = 10 if contract.strain == "N" else 0
    return (contract.level * _TRICK_VALUE[contract.strain] + first_trick_extra) << contract.doubling


def game_bonus(vulnerable: bool) -> int:
    """At Chicago and duplicate."""
    return 500 if vulnerable else 300


def premiums(contract: Contract, tricks: int, vulnerable: bool, laws: Laws) -> list[Award]:
    """Overtricks, the bonuses for a double and a slam, or else the penalty."""
    extra, side = tricks - contract.target, contract.side
    if extra < 0:
        points = _penalty(-extra, contract.doubling, vulnerable, laws)
        return [Award(1 - side, points, f"{contract} down {-extra}")]
    awards = []
    if extra:
        doubled_value = (200 if vulnerable else 100) * contract.doubling
        each = doubled_value or _TRICK_VALUE[contract.strain]
        awards.append(Award(side, extra * each, "overtricks" if extra > 1 else "overtrick"))
    if contract.doubling:
        points = 50 * contract.doubling if laws == "modern" else 50
        awards.append(Award(side, points, "doubled" if contract.doubling == 1 else "redoubled"))
    if contract.level in _SLAMS:
        label, plain, when_vulnerable = _SLAMS[contract.level]
        awards.append(Award(side, when_vulnerable if vulnerable else plain, label))
    return awards


def honours(hands: Hands, strain: str) -> list[Award]:
    if strain == "N":
        tops, values = {suit + "A" for suit in SUITS}, {4: 150}
    else:
        tops, values = {strain + rank for rank in "AKQJT"}, {4: 100, 5: 150}
    held = [len(tops.intersection(hand)) for hand in hands]
    return [Award(seat % 2, values[n], "honours") for seat, n in enumerate(held) if n in values]


def duplicate_score(contract: Contract, tricks: int, vulnerable: bool) -> int:
    """For declarer's side, so negative when the contract fails."""
    above = sum(award.points for award in premiums(contract, tricks, vulnerable, "modern"))
    if tricks < contract.target:
        return -above
    below = trick_score(contract)
    return below + above + (game_bonus(vulnerable) if below >= GAME else 50)


def north_south_score(contract: Contract, tricks: int, vulnerable: Sequence[bool]) -> int:
    """At duplicate, given each side's vulnerability."""
    points = duplicate_score(contract, tricks, vulnerable[contract.side])
    return -points if contract.side else points


def imps(difference: int) -> int:
    won = bisect_right(_IMP_STEPS, abs(difference))
    return won if difference >= 0 else -won


def _penalty(down: int, doubling: int, vulnerable: bool, laws: Laws) -> int:
    if not doubling:
        return down * (100 if vulnerable else 50)
    if vulnerable:
        return (300 * down - 100) * doubling
    from_the_fourth = 100 * max(0, down - 3) if laws == "modern" else 0
    return (200 * down - 100 + from_the_fourth) * doubling
