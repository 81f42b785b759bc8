"""The calls that Expert may try with a hand, and what each must gain to replace the book's."""

from collections.abc import Collection

from pubprotocol.bridge.moves import DOUBLE, PASS
from pubserver.robots.bridge.bidding.book import Page
from pubserver.robots.bridge.bidding.rules import FORCING, Kind, Rule
from pubserver.robots.bridge.bidding.valuation import Batch

# In IMPs.
_MARGIN = 0.15
# A double tells declarer where the cards lie, and the opponents may have more than they have shown.
# Nor will the defence be double dummy.
_DOUBLING_MARGIN = 1.2
_LEAPING_MARGIN, _OFF_THE_BOOK = 0.5, 0.4
# Partner relies most on the early calls, and a person on the textbook.
_EARLY_MARGIN = 0.3
# Bid out by Experts, a try for slam does so much better against stopping than on its layouts.
# That does not hold over an opponent's bid.
_WORTH_OF_A_TRY = 1.3
_ASKS = {Kind.ACE_ASK, Kind.MINOR_TRY}
_TRIES = {*_ASKS, Kind.CONTROL, Kind.SPLINTER}
# Partner counts on hearing from a hand that would make the same bid with so many points fewer.
_POINTS_TO_SPARE = 2


def choices(page: Page, hand: Batch) -> dict[str, float]:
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
    if book.call != PASS and (_is_owed(page, book, hand) or page.is_worth_game(hand)):
        margins.pop(PASS, None)
    early = _EARLY_MARGIN * is_agreed
    kinds = {call: page.usual_meaning(call)[0].kind for call in margins}
    for call, kind in kinds.items():
        leaning = _leaning_to_slam(kind, book.kind, kinds.values())
        margins[call] += early + leaning * page.situation.we_hold_it
    return margins | {book.call: 0}


def _is_owed(page: Page, book: Rule, hand: Batch) -> bool:
    at = page.situation
    # To pass partner's double or answer is to choose a contract, and not to fall silent.
    is_a_choice = at.standing.kind is Kind.ANSWER if at.we_hold_it else at.doubled
    if is_a_choice or not book.level or book.rare:
        return False
    least = [term for term in book.terms if term.is_strength and term.low]
    return all(hand.count(term.measure)[0] >= term.low + _POINTS_TO_SPARE for term in least)


def _leaning_to_slam(kind: Kind, book: Kind, on_offer: Collection[Kind]) -> float:
    if book in _TRIES and kind not in FORCING:
        return _WORTH_OF_A_TRY
    # Where there is room for a control bid, that comes first.
    if kind in _ASKS and book not in FORCING:
        return _WORTH_OF_A_TRY if Kind.CONTROL in on_offer else -_WORTH_OF_A_TRY
    return 0


def _margin(page: Page, rule: Rule, book: Rule) -> float:
    at = page.situation
    if rule.call == DOUBLE:
        return _MARGIN + _DOUBLING_MARGIN
    if not rule.level or not book.level or rule.kind in FORCING or at.partner.is_limited:
        return _MARGIN
    # The layouts are bid out by the book, which makes less of another round than Expert would.
    return _MARGIN + _LEAPING_MARGIN * (rule.level > max(book.level, at.level(rule.call[1])))
