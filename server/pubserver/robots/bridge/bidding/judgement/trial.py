"""Trying calls on likely layouts. The other three then bid by the book, and I plan ahead."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pubserver.games.bridge.auction import contract_of, is_finished
from pubserver.games.bridge.contract import Contract
from pubserver.robots.bridge.bidding.book import Page
from pubserver.robots.bridge.bidding.judgement.choices import choices
from pubserver.robots.bridge.bidding.judgement.tricks import likely_tricks
from pubserver.robots.bridge.bidding.judgement.worth import Stakes, by_tricks
from pubserver.robots.bridge.bidding.valuation import Batch, Holdings

# Indexed by layout, and then by how well the play goes.
Outcomes = NDArray[np.int64]
# Each contract, with a set of the layouts that end in it.
Endings = list[tuple[Contract, int]]

_OUTCOMES = 12
# The chance of a double that the book would not find, by the tricks that a game is short.
_SHORT_BY, _DOUBLED = (0.5, 3.0), (0.0, 0.75)
# At so many of my later turns I may leave the book, if so many layouts lead to that turn.
_TURNS_PLANNED, _ENOUGH_TO_PLAN = 2, 12
# In standard errors. A plan is scored on the layouts that chose it, so luck must not choose it.
_CERTAINTY_OF_A_PLAN = 1.0


class Gain(NamedTuple):
    """On the book's call, beyond the margin that is asked for."""

    mean: float
    error: float

    def less(self, errors: float) -> float:
        return self.mean - errors * self.error


class Trial:
    def __init__(
        self,
        layouts: Holdings,
        hand: Batch,
        page: Page,
        stakes: Stakes,
        random: np.random.Generator,
    ) -> None:
        self._hand, self._page, self._stakes = hand, page, stakes
        self._me = len(page.situation.calls) % 4
        self._hands = [Batch(holdings) for holdings in layouts]
        self._consulted: set[tuple[str, ...]] = set()
        evenly = (np.arange(_OUTCOMES) + random.random((layouts.shape[1], 1))) / _OUTCOMES
        self._doubling_luck = random.permuted(evenly, axis=1)
        # A side's luck in one strain is the same whoever declares, and at whatever level.
        luck = cache(lambda strain, side: random.permuted(evenly, axis=1))
        self._tricks = cache(
            lambda strain, declarer: likely_tricks(
                layouts, strain, declarer, luck(strain, declarer % 2)
            )
        )
        self._scores: dict[Contract, Outcomes] = {}

    @property
    def work(self) -> int:
        """Pages of the book consulted: a measure of time that is the same on every machine."""
        return len(self._consulted)

    def gains(self, margins: Mapping[str, float], count: int) -> dict[str, Gain]:
        """Of each call, on so many layouts. The book's call comes first."""
        members = (1 << count) - 1
        ends = {call: self._bid_out(self._page, call, members, _TURNS_PLANNED) for call in margins}
        return self._compared(ends, margins, members)

    def _bid_out(self, page: Page, call: str, members: int, turns: int) -> Endings:
        calls = (*page.situation.calls, call)
        if is_finished(calls):
            contract = contract_of(0, calls)
            return [(contract, members)] if contract else []
        page, seat = page.after(call), len(calls) % 4
        self._consulted.add(calls)
        if seat == self._me and turns and members.bit_count() >= _ENOUGH_TO_PLAN:
            return self._planned(page, members, turns)
        callers: dict[str, int] = {}
        for rule, following in page.sort(self._hands[seat], members):
            callers[rule.call] = callers.get(rule.call, 0) | following
        return [end for each in callers.items() for end in self._bid_out(page, *each, turns)]

    def _planned(self, page: Page, members: int, turns: int) -> Endings:
        """One call for all of these layouts, since I could not tell them apart."""
        margins = choices(page, self._hand)
        turns -= len(margins) > 1
        ends = {call: self._bid_out(page, call, members, turns) for call in margins}
        gains = self._compared(ends, margins, members)
        return ends[max(gains, key=lambda call: gains[call].less(_CERTAINTY_OF_A_PLAN))]

    def _compared(
        self, ends: Mapping[str, Endings], margins: Mapping[str, float], members: int
    ) -> dict[str, Gain]:
        among = self._hands[0].flags(members)
        points = np.array([self._points(endings)[among] for endings in ends.values()])
        gains = self._stakes.gain(points - points[0]).mean(2)
        errors = gains.std(1) / members.bit_count() ** 0.5
        return {
            call: Gain(mean - margins[call], error)
            for call, mean, error in zip(ends, gains.mean(1), errors, strict=True)
        }

    def _points(self, endings: Endings) -> Outcomes:
        reached: dict[Contract, int] = {}
        for contract, members in endings:
            reached[contract] = reached.get(contract, 0) | members
        points = np.zeros(self._doubling_luck.shape, np.int64)
        for contract, members in reached.items():
            if contract not in self._scores:
                self._scores[contract] = self._scored(contract)
            among = self._hands[0].flags(members)
            points[among] = self._scores[contract][among]
        return points

    def _scored(self, contract: Contract) -> Outcomes:
        """For my side."""
        tricks = self._tricks(contract.strain, contract.declarer)
        us, them = (self._page.standings[side] for side in (contract.side, 1 - contract.side))
        plain, doubled = (
            by_tricks(version._replace(declarer=0), us, them, self._stakes)[tricks]
            for version in (contract, contract._replace(doubling=contract.doubling or 1))
        )
        short = contract.target - tricks.mean(1, keepdims=True)
        risk = np.interp(short, _SHORT_BY, _DOUBLED) * min(contract.level / 4, 1)
        points = np.where(self._doubling_luck < risk, np.minimum(plain, doubled), plain)
        return points if contract.side == self._me % 2 else -points
