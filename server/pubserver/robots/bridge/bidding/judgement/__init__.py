"""The Expert's judgement: a close choice is settled by bidding out many likely layouts."""

from collections.abc import Sequence
from random import Random

import numpy as np

from pubprotocol.bridge.moves import DOUBLE, PASS
from pubserver.robots.bridge.bidding.book import Page
from pubserver.robots.bridge.bidding.judgement.layouts import likely_layouts
from pubserver.robots.bridge.bidding.judgement.trial import Trial
from pubserver.robots.bridge.bidding.judgement.worth import Stakes
from pubserver.robots.bridge.bidding.rules import FORCING, Kind, Rule
from pubserver.robots.bridge.bidding.valuation import Batch

# The layouts tried by the end of each look.
_LOOKS = (40, 100, 200, 400)
# A call that is worse by so many standard errors gets no further look.
_HOPELESS = 1.5
# Pages of the book consulted, after which no further look is taken.
_MOST_WORK = 2000
# To be preferred to the book's call, another must gain so many IMPs, and so many standard errors.
_MARGIN, _CERTAINTY = 0.15, 0.5
# A double tells declarer where the cards lie, and the opponents may have more than they have shown.
# Nor will the defence be double dummy.
_DOUBLING_MARGIN = 1.2
_LEAPING_MARGIN, _OFF_THE_BOOK = 0.5, 0.4
# Partner relies most on the early calls, and a person on the textbook.
_EARLY_MARGIN = 0.3
# Partner counts on hearing from a hand that would make the same bid with so many points fewer.
_POINTS_TO_SPARE = 2


def experts_call(
    pages: Sequence[Page], hand: Sequence[str], stakes: Stakes, generator: Random, effort: float
) -> str:
    page = pages[-1]
    margins = _choices(page, Batch.of(hand))
    book, *others = margins
    if not others:
        return book
    made = list(zip(pages, page.situation.calls, strict=False))
    random = np.random.default_rng(generator.getrandbits(64))
    trial = Trial(likely_layouts(hand, page, made, _LOOKS[-1], random), page, stakes, random)
    gains, assured = {call: np.zeros(0) for call in others}, {book: 0.0}
    for first, last in zip((0, *_LOOKS), _LOOKS, strict=False):
        by_the_book, hopes, assured = trial.points(book, first, last), {}, {book: 0.0}
        for call in gains:
            more = stakes.gain(trial.points(call, first, last) - by_the_book).mean(1)
            gains[call] = np.concatenate([gains[call], more])
            gain = gains[call].mean() - margins[call]
            error = gains[call].std() / last**0.5
            hopes[call], assured[call] = gain + _HOPELESS * error, gain - _CERTAINTY * error
        gains = {call: gains[call] for call in gains if hopes[call] >= max(assured.values())}
        if not gains or trial.work > _MOST_WORK * effort:
            break
    return max(assured, key=assured.__getitem__)


def _choices(page: Page, hand: Batch) -> dict[str, float]:
    """The book's call, and then the others that this hand may make, each with its margin."""
    book = page.rule_for(hand)
    is_open = book.is_close or book.rare
    if not is_open and book.kind in {*FORCING, Kind.ANSWER}:
        return {book.call: 0}
    margins = {book.call: 0.0}
    is_agreed = book in page.agreed and not book.rare
    for rule in page.in_use:
        is_near = rule.is_close or (is_open and not rule.rare)
        is_rival = is_near and (not is_agreed or rule in page.agreed or rule.kind is Kind.ACE_ASK)
        if is_rival and hand.meeting(rule.promise, hand.all):
            margins.setdefault(rule.call, _margin(page, rule, book))
    for rule in page.judged() if book.kind not in FORCING else ():
        if hand.meeting(rule.promise, hand.all):
            margins.setdefault(rule.call, _margin(page, rule, book) + _OFF_THE_BOOK)
    # When the points do not add up the layouts may doubt partner, but a partner must not.
    if is_open and page.may_pass(hand):
        margins.setdefault(PASS, _MARGIN)
    is_clear = book.level and not book.rare and page.rule_for(hand, -_POINTS_TO_SPARE) == book
    if book.call != PASS and (is_clear or page.is_worth_game(hand)):
        margins.pop(PASS, None)
    return {call: margin + _EARLY_MARGIN * is_agreed for call, margin in margins.items()}


def _margin(page: Page, rule: Rule, book: Rule) -> float:
    at = page.situation
    if rule.call == DOUBLE:
        return _MARGIN + _DOUBLING_MARGIN
    if not rule.level or not book.level or rule.kind in FORCING or at.partner.is_limited:
        return _MARGIN
    # The layouts are bid out by the book, which makes less of another round than Expert would.
    return _MARGIN + _LEAPING_MARGIN * (rule.level > max(book.level, at.level(rule.call[1])))
