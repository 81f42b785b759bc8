"""The Standard American Yellow Card, as tables of rules. `rules.py` explains the notation."""

from collections.abc import Iterator

from pubserver.robots.bridge.bidding.rules import Kind
from pubserver.robots.bridge.bidding.situation import NOTHING, Situation
from pubserver.robots.bridge.bidding.system import (
    advances,
    competing,
    constructive,
    notrump,
    openings,
    overcalls,
    rebids,
    responses,
    slams,
)

# What answers each of partner's conventional calls, so long as the next player does not bid.
_ANSWERS = {
    Kind.NOTRUMP: notrump.responses,
    Kind.STAYMAN: notrump.after_stayman,
    Kind.TRANSFER: notrump.after_transfer,
    Kind.PUPPET: notrump.after_puppet,
    Kind.STRONG: openings.after_two_clubs,
    Kind.FEATURE: openings.show_a_feature,
    Kind.JACOBY: rebids.after_jacoby,
    Kind.FOURTH_SUIT: rebids.after_fourth_suit,
    Kind.TAKEOUT: advances.after_takeout_double,
    Kind.NEGATIVE: advances.penalty_pass,
    Kind.TWO_SUITS: advances.after_two_suiter,
    Kind.ACE_ASK: slams.show_aces,
    Kind.KING_ASK: slams.show_kings,
}


def agreed_rows(at: Situation) -> Iterator[str]:
    """Conventions and the early calls. Where these are silent, the natural rows speak."""
    asked = at.partner.last.kind
    if at.opening is NOTHING:
        yield from openings.openings(at)
    elif asked in _ANSWERS and not at.right.last.is_bid:
        yield from _ANSWERS[asked](at)
    elif asked is Kind.ANSWER:
        yield from slams.after_answer(at)
    elif at.we_opened:
        yield from _opening_side(at)
    elif not at.me.actions and not at.partner.actions:
        yield from overcalls.overcalls(at)
    elif not at.me.actions and at.partner.actions == (at.partner.last,):
        yield from advances.after_overcall(at)
    elif [said.kind for said in at.me.actions] == [Kind.TAKEOUT] and not at.game_reached:
        yield from advances.doublers_rebids(at)
    yield from notrump.later(at)


def natural_rows(at: Situation) -> Iterator[str]:
    """Bidding by arithmetic: what partner has shown, and what each contract needs."""
    if at.opening is NOTHING:
        return
    if at.partner.last.kind is Kind.FINAL and at.we_hold_it:
        yield "P | any | natural | Partner has placed the contract"
    yield from slams.tries(at)
    yield from constructive.games(at)
    yield from constructive.tries(at)
    yield from competing.doubles(at)
    yield from competing.part_scores(at)


def _opening_side(at: Situation) -> Iterator[str]:
    one_of_a_suit = at.opening.level == 1 and at.opening.strain != "N"
    uninterrupted = not at.right.last.is_bid
    if at.since_opening == 2 and one_of_a_suit:
        yield from responses.responses(at)
    elif at.since_opening == 2 and at.opening.kind is Kind.PREEMPT:
        yield from openings.after_preempt(at)
    elif at.since_opening == 4 and at.opening.kind is Kind.STRONG and uninterrupted:
        yield from openings.two_club_rebids(at)
    elif at.since_opening == 4 and one_of_a_suit and uninterrupted:
        yield from rebids.openers_rebids(at)
    elif at.since_opening == 6 and one_of_a_suit and not at.contested:
        yield from rebids.fourth_suit(at)
