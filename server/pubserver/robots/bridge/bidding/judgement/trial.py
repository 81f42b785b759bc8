"""Trying calls on likely layouts, with everyone bidding by the book afterwards."""

from collections.abc import Iterator
from functools import cache

import numpy as np
from numpy.typing import NDArray

from pubserver.games.bridge.auction import contract_of, is_finished
from pubserver.games.bridge.contract import Contract
from pubserver.robots.bridge.bidding.book import Page
from pubserver.robots.bridge.bidding.judgement.tricks import likely_tricks
from pubserver.robots.bridge.bidding.judgement.worth import Stakes, by_tricks
from pubserver.robots.bridge.bidding.valuation import Batch, Holdings

# Indexed by layout, and then by how well the play goes.
Outcomes = NDArray[np.int64]

_OUTCOMES = 12
# The chance of a double that the book would not find, by the tricks that a game is short.
_SHORT_BY, _DOUBLED = (0.5, 3.0), (0.0, 0.75)


class Trial:
    def __init__(
        self, layouts: Holdings, page: Page, stakes: Stakes, random: np.random.Generator
    ) -> None:
        # Pages of the book consulted: a measure of time that is the same on every machine.
        self.work = 0
        self._page, self._stakes = page, stakes
        self._hands = [Batch(holdings) for holdings in layouts]
        evenly = (np.arange(_OUTCOMES) + random.random((layouts.shape[1], 1))) / _OUTCOMES
        self._doubling_luck = random.permuted(evenly, axis=1)
        # A side's luck in one strain is the same whoever declares, and at whatever level.
        luck = cache(lambda strain, side: random.permuted(evenly, axis=1))
        self._tricks = cache(
            lambda strain, declarer: likely_tricks(
                layouts, strain, declarer, luck(strain, declarer % 2)
            )
        )

    def points(self, call: str, first: int, last: int) -> Outcomes:
        """For the caller's side, on that run of layouts."""
        reached: dict[Contract, int] = {}
        for contract, members in self._bid_out(self._page, call, (1 << last) - (1 << first)):
            reached[contract] = reached.get(contract, 0) | members
        points = np.zeros((self._hands[0].size, _OUTCOMES), np.int64)
        for contract, members in reached.items():
            among = self._hands[0].flags(members)
            sign = 1 if contract.side == len(self._page.situation.calls) % 2 else -1
            points[among] = sign * self._scored(contract, among)
        return points[first:last]

    def _scored(self, contract: Contract, among: NDArray[np.bool_]) -> Outcomes:
        tricks = self._tricks(contract.strain, contract.declarer)[among]
        us, them = (self._page.standings[side] for side in (contract.side, 1 - contract.side))
        plain, doubled = (
            by_tricks(version._replace(declarer=0), us, them, self._stakes)[tricks]
            for version in (contract, contract._replace(doubling=contract.doubling or 1))
        )
        short = contract.target - tricks.mean(1, keepdims=True)
        risk = np.interp(short, _SHORT_BY, _DOUBLED) * min(contract.level / 4, 1)
        return np.where(self._doubling_luck[among] < risk, np.minimum(plain, doubled), plain)

    def _bid_out(self, page: Page, call: str, members: int) -> Iterator[tuple[Contract, int]]:
        calls = (*page.situation.calls, call)
        if is_finished(calls):
            if contract := contract_of(0, calls):
                yield contract, members
            return
        self.work += 1
        page = page.after(call)
        callers: dict[str, int] = {}
        for rule, following in page.sort(self._hands[len(calls) % 4], members):
            callers[rule.call] = callers.get(rule.call, 0) | following
        for call, following in callers.items():
            yield from self._bid_out(page, call, following)
