"""The Expert's judgement: a close choice is settled by bidding out many likely layouts."""

from collections.abc import Iterator, Sequence
from functools import cache
from random import Random

import numpy as np

from pubprotocol.bridge.moves import DOUBLE, PASS
from pubprotocol.bridge.options import Laws
from pubserver.games.bridge.auction import contract_of, is_finished
from pubserver.games.bridge.contract import Contract
from pubserver.robots.bridge.bidding.book import Page
from pubserver.robots.bridge.bidding.judgement.layouts import likely_layouts
from pubserver.robots.bridge.bidding.judgement.tricks import Numbers, estimated_tricks
from pubserver.robots.bridge.bidding.judgement.worth import worth
from pubserver.robots.bridge.bidding.rules import FORCING
from pubserver.robots.bridge.bidding.valuation import Batch, Holdings

_FIRST_LOOK, _LAYOUTS = 32, 200
# Pages of the book consulted, after which no further call is tried.
_MOST_WORK = 2500
# To be preferred to the book's call, another must gain so many points, and so many standard errors.
_MARGIN, _CERTAINTY = 20.0, 1.0
# A double tells declarer where the cards lie, and the opponents may have more than they have shown.
_DOUBLING_MARGIN = 40


def experts_call(pages: Sequence[Page], hand: Sequence[str], laws: Laws, generator: Random) -> str:
    page = pages[-1]
    book, *others = _choices(page, Batch.of(hand))
    if not others:
        return book
    made = list(zip(pages, page.situation.calls, strict=False))
    random = np.random.default_rng(generator.getrandbits(64))
    trial = _Trial(likely_layouts(hand, page, made, _LAYOUTS, random), page, laws)
    # A first look drops the calls that are plainly worse.
    hopeful = [
        call
        for call, gain, error in trial.gains(others, book, _FIRST_LOOK)
        if gain + _CERTAINTY * error > _MARGIN
    ]
    assured = {book: _MARGIN} | {
        call: gain - _CERTAINTY * error
        for call, gain, error in trial.gains(hopeful, book, _LAYOUTS)
    }
    return max(assured, key=assured.__getitem__)


def _choices(page: Page, hand: Batch) -> list[str]:
    """The book's call, and then the others whose promises this hand would keep."""
    book = page.rule_for(hand)
    if not book.is_close and not book.rare and book.kind in FORCING:
        return [book.call]
    is_open = book.is_close or book.rare
    choices = [
        rule.call
        for rule in page.in_use
        if (rule.is_close or (is_open and not rule.rare)) and hand.meeting(rule.promise, hand.all)
    ]
    if is_open and page.may_pass(hand):
        choices.append(PASS)
    if page.is_worth_game(hand):
        # When the points do not add up the layouts may doubt partner, but a partner must not.
        choices = [call for call in choices if call != PASS]
    return list(dict.fromkeys([book.call, *choices]))


class _Trial:
    """Layouts on which calls are tried, with everyone bidding by the book afterwards."""

    def __init__(self, layouts: Holdings, page: Page, laws: Laws) -> None:
        self._work = 0
        self._page, self._laws = page, laws
        self._hands = [Batch(holdings) for holdings in layouts]
        self._tricks = cache(lambda strain, declarer: estimated_tricks(layouts, strain, declarer))

    def gains(
        self, calls: Sequence[str], book: str, count: int
    ) -> Iterator[tuple[str, float, float]]:
        """Each call's mean gain over the book's on so many layouts, with its standard error."""
        if not calls:
            return
        by_the_book = self._points(book, count)
        for call in calls:
            if self._work < _MOST_WORK:
                gains = self._points(call, count) - by_the_book
                gain = gains.mean() - _DOUBLING_MARGIN * (call == DOUBLE)
                yield call, gain, gains.std() / count**0.5

    def _points(self, call: str, count: int) -> Numbers:
        """For the caller's side, on each layout."""
        everything = self._hands[0]
        reached: dict[Contract, int] = {}
        for contract, members in self._bid_out(self._page, call, (1 << count) - 1):
            reached[contract] = reached.get(contract, 0) | members
        points, standings = np.zeros(everything.size), self._page.standings
        for contract, members in reached.items():
            tricks = self._tricks(contract.strain, contract.declarer)
            us, them = standings[contract.side], standings[1 - contract.side]
            sign = 1 if contract.side == len(self._page.situation.calls) % 2 else -1
            points += (
                sign * everything.flags(members) * worth(contract, tricks, us, them, self._laws)
            )
        return points[:count]

    def _bid_out(self, page: Page, call: str, members: int) -> Iterator[tuple[Contract, int]]:
        calls = (*page.situation.calls, call)
        if is_finished(calls):
            if contract := contract_of(0, calls):
                yield contract, members
            return
        self._work += 1
        page = page.after(call)
        callers: dict[str, int] = {}
        for rule, following in page.sort(self._hands[len(calls) % 4], members):
            callers[rule.call] = callers.get(rule.call, 0) | following
        for call, following in callers.items():
            yield from self._bid_out(page, call, following)
