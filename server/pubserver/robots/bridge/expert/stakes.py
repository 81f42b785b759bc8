"""What each further trick is worth to the side on turn, as the table is scored."""

from itertools import accumulate, pairwise

from pubserver.games.bridge.scoring import (
    GAME,
    duplicate_score,
    game_bonus,
    imps,
    premiums,
    trick_score,
)
from pubserver.robots.bridge.play.position import BridgeView, Position

# In points: the unit at rubber and Chicago, and the worth of a part-score towards game.
_OVERTRICK, _PART_SCORE = 30, 50
# At matchpoints, the contract also passes the pairs who are in another.
_CONTRACT_IN_TRICKS = 1.5


def stakes(view: BridgeView, position: Position) -> list[float]:
    """By the tricks taken from here, from none. An undoubled overtrick is about 1."""
    totals = [position.declarer_tricks + more for more in range(position.tricks_left + 1)]
    steps = [_step(view, position, *pair) for pair in pairwise(totals)]
    return list(accumulate(steps if position.declaring else steps[::-1], initial=0.0))


def _step(view: BridgeView, position: Position, fewer: int, more: int) -> float:
    contract = position.contract
    if view.options.scoring != "duplicate":
        return (_points(view, position, more) - _points(view, position, fewer)) / _OVERTRICK
    if view.options.played_for == "matchpoints":
        return _CONTRACT_IN_TRICKS if more == contract.target else 1
    vulnerable = view.public["vulnerable"][contract.side]
    low, high = (duplicate_score(contract, tricks, vulnerable) for tricks in (fewer, more))
    return imps(high - low)


def _points(view: BridgeView, position: Position, tricks: int) -> int:
    """For declarer's side."""
    contract, below = position.contract, view.public["score"]
    vulnerable = view.public["vulnerable"][contract.side]
    above = sum(award.points for award in premiums(contract, tricks, vulnerable, view.options.laws))
    if tricks < contract.target:
        return -above
    makes_game = below[contract.side] + trick_score(contract) >= GAME
    return above + trick_score(contract) + (game_bonus(vulnerable) if makes_game else _PART_SCORE)
