"""Comparing cards over the layouts that have been solved."""

from collections.abc import Mapping

import numpy as np

# In tricks: what making or beating the contract is worth.
_CONTRACT = 6
# In standard errors: the lead that more layouts would hardly overturn.
_CLEAR_LEAD = 2.5
_ENOUGH_FOR_A_LEAD, _ENOUGH_FOR_A_TIE = 12, 36


class Tally:
    def __init__(self, head_starts: Mapping[str, float], wanted: int) -> None:
        """Head starts are in tricks, over all the layouts together. The earlier card wins a tie."""
        self._cards = list(head_starts)
        self._wanted = wanted
        self._worths: list[list[int]] = []
        self._totals = np.array(list(head_starts.values()), float)

    def __len__(self) -> int:
        return len(self._worths)

    def add(self, tricks: Mapping[str, int]) -> None:
        taken = (tricks[card] for card in self._cards)
        self._worths.append([count + _CONTRACT * (count >= self._wanted) for count in taken])
        self._totals += self._worths[-1]

    @property
    def best(self) -> str:
        return self._cards[self._totals.argmax()]

    @property
    def is_settled(self) -> bool:
        """Whether each rival is clearly worse, or has long failed to do better even once."""
        if len(self) < _ENOUGH_FOR_A_LEAD:
            return False
        worths, best = np.array(self._worths), self._totals.argmax()
        margins = worths[:, [best]] - worths
        clear = margins.sum(axis=0) > _CLEAR_LEAD * margins.std(axis=0) * len(self) ** 0.5
        never_better = (margins.min(axis=0) >= 0) & (len(self) >= _ENOUGH_FOR_A_TIE)
        clear[best] = True
        return bool((clear | never_better).all())
