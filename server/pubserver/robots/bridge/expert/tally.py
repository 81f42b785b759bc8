"""Comparing cards over the layouts that have been solved."""

from collections.abc import Mapping, Sequence

import numpy as np

# In standard errors: the lead that more layouts would hardly overturn.
_CLEAR_LEAD = 2.5
_SURPRISES = 3
# The least that a rival must gain on the best card, for each trick that it loses to it.
_IN_THE_RUNNING = 0.15
_ENOUGH_FOR_A_LEAD, _ENOUGH_FOR_A_TIE = 12, 48


class Tally:
    def __init__(self, head_starts: Mapping[str, float], stakes: Sequence[float]) -> None:
        """Head starts count once, over all the layouts together. The earlier card wins a tie."""
        self._cards = list(head_starts)
        self._stakes = np.array(stakes, float)
        self._taken: list[list[int]] = []
        # How much each layout counts.
        self._shares: list[float] = []
        self._totals = np.array(list(head_starts.values()), float)

    def __len__(self) -> int:
        return len(self._taken)

    def add(self, tricks: Mapping[str, int]) -> None:
        self._taken.append([tricks[card] for card in self._cards])
        self._shares.append(1)
        self._totals += self._stakes[self._taken[-1]]

    def deciding(self) -> list[int]:
        """The layouts whose odds could change the choice, by their order of adding."""
        taken = np.array(self._taken)
        margins = taken[:, [self._totals.argmax()]] - taken
        ahead, behind = np.maximum(margins, 0).sum(axis=0), np.maximum(-margins, 0).sum(axis=0)
        differ = margins[:, behind > _IN_THE_RUNNING * ahead].any(axis=1)
        return [int(row) for row in np.flatnonzero(differ)]

    def reweigh(self, layouts: Sequence[int], odds: Sequence[float]) -> None:
        """Together they count for as much as before."""
        for row, share in zip(layouts, np.array(odds) / np.mean(odds), strict=True):
            self._totals += (share - self._shares[row]) * self._stakes[self._taken[row]]
            self._shares[row] = share

    def steady(self, layouts: int) -> None:
        """Count the mean tricks too, as so many layouts: a few overstate a rare swing."""
        self._totals += layouts * np.average(self._taken, axis=0, weights=self._shares)

    def credit(self, card: str, worth: float) -> None:
        """So much for each layout."""
        self._totals[self._cards.index(card)] += worth * len(self)

    @property
    def best(self) -> str:
        return self._cards[self._totals.argmax()]

    def within(self, worth: float) -> list[str]:
        """The cards that trail by no more than that for each layout, the best first."""
        least = self._totals.max() - worth * len(self)
        order = np.argsort(-self._totals, kind="stable")
        return [self._cards[place] for place in order if self._totals[place] >= least]

    @property
    def is_settled(self) -> bool:
        """Whether each rival is clearly worse, or has long failed to do better even once."""
        if len(self) < _ENOUGH_FOR_A_LEAD or len(self) % 4:
            return False
        worths, best = self._stakes[np.array(self._taken)], self._totals.argmax()
        margins = worths[:, [best]] - worths
        clear = margins.sum(axis=0) > _CLEAR_LEAD * margins.std(axis=0) * len(self) ** 0.5
        # Steady overtricks prove nothing until they outweigh a bad break that has yet to come up.
        clear &= margins.sum(axis=0) > _SURPRISES * np.diff(self._stakes).max()
        never_better = (margins.min(axis=0) >= 0) & (len(self) >= _ENOUGH_FOR_A_TIE)
        clear[best] = True
        return bool((clear | never_better).all())
