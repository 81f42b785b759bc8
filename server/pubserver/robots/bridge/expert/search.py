"""Expert's card: the one that does best, double dummy, over layouts that fit."""

from collections.abc import Mapping, Sequence
from random import Random

import numpy as np

from pubserver.robots.bridge.expert.sampling import likely_layouts
from pubserver.robots.bridge.play.position import BridgeView, Position
from pubserver.robots.bridge.play.preference import by_preference
from pubserver.robots.bridge.solver import Series

# Work is counted in positions that the solver searches, some two million a second.
_LEAST_WORK, _MOST_WORK = 100_000, 1_400_000
_WORK_TO_SET_UP = 400
_FEWEST_LAYOUTS, _MOST_LAYOUTS = 12, 160
# In tricks: what making or beating the contract is worth.
_CONTRACT = 6
# In tricks, over all the layouts together: how much a card must gain to displace the natural one.
_HEAD_START = 0.5
# In standard errors: the lead that more layouts would hardly overturn.
_CLEAR_LEAD = 2.5


def expert_card(view: BridgeView, generator: Random) -> str:
    position = Position.of(view)
    cards = by_preference(position)
    if len(cards) == 1:
        return cards[0]
    series = Series(position.trumps, position.leaders[-1], position.trick)
    tally, work, hardest = _Tally(cards, position.tricks_wanted), 0, 0
    for hands in likely_layouts(view, generator):
        solution = series.every_card(hands)
        tally.add(solution.tricks)
        work += solution.work + _WORK_TO_SET_UP
        hardest = max(hardest, solution.work)
        if work + hardest > _MOST_WORK or len(tally) == _MOST_LAYOUTS:
            break
        if work > _LEAST_WORK and len(tally) >= _FEWEST_LAYOUTS and tally.is_settled():
            break
    return cards[tally.leader()]


class _Tally:
    """What each card is worth in each layout. Of cards that do equally well, the first leads."""

    def __init__(self, cards: Sequence[str], wanted: int) -> None:
        self._cards, self._wanted = cards, wanted
        self._worths: list[list[int]] = []

    def __len__(self) -> int:
        return len(self._worths)

    def add(self, tricks: Mapping[str, int]) -> None:
        taken = (tricks[card] for card in self._cards)
        self._worths.append([count + _CONTRACT * (count >= self._wanted) for count in taken])

    def leader(self) -> int:
        totals = np.sum(self._worths, axis=0, dtype=float)
        totals[0] += _HEAD_START
        return int(totals.argmax())

    def is_settled(self) -> bool:
        """Whether each rival is clearly worse, or has long failed to do better even once."""
        worths = np.array(self._worths)
        margins = worths[:, [self.leader()]] - worths
        clear = margins.sum(axis=0) > _CLEAR_LEAD * margins.std(axis=0) * len(self) ** 0.5
        never_better = (margins.min(axis=0) >= 0) & (len(self) >= 3 * _FEWEST_LAYOUTS)
        clear[self.leader()] = True
        return bool((clear | never_better).all())
