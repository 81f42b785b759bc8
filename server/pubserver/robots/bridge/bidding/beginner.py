"""A beginner knows the system, but misjudges close hands and shies away from the rest."""

from pubprotocol.bridge.moves import DOUBLE, PASS
from pubserver.robots.bridge.bidding.book import Page
from pubserver.robots.bridge.bidding.rules import Kind, Rule
from pubserver.robots.bridge.bidding.valuation import Batch

_DAZZLED, _GLOOMY = 2, -4
_ENOUGH_TO_COMPETE = 15


def beginners_call(page: Page, hand: Batch) -> str:
    # Aces dazzle, and a hand with few of them looks worse than it is.
    rule = page.rule_for(hand, _DAZZLED if hand.count("aces")[0] > 1 else _GLOOMY)
    is_honest = any(hand.meeting(use.promise, hand.all) for use in page.meaning(rule.call))
    if not is_honest or rule.kind is Kind.ACE_ASK:
        rule = page.rule_for(hand)
    return PASS if _is_daunting(page, rule, hand) and page.may_pass(hand) else rule.call


def _is_daunting(page: Page, rule: Rule, hand: Batch) -> bool:
    at = page.situation
    if rule.call == DOUBLE:
        return rule.kind is not Kind.TAKEOUT
    if at.game_reached:
        return rule.kind is Kind.ACE_ASK
    return at.contested and not at.we_hold_it and hand.count("hcp")[0] < _ENOUGH_TO_COMPETE
