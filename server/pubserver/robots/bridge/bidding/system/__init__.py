"""Standard American, as tables of rules. `rules.py` explains the notation."""

from collections.abc import Iterator

from pubprotocol.bridge.moves import REDOUBLE
from pubserver.robots.bridge.bidding.memory import NOTHING
from pubserver.robots.bridge.bidding.rules import Kind
from pubserver.robots.bridge.bidding.situation import MAJORS, Situation
from pubserver.robots.bridge.bidding.system import (
    advances,
    asks,
    competing,
    constructive,
    doubles,
    notrump,
    notrump_rebids,
    openings,
    overcalls,
    probes,
    rebids,
    responses,
    slams,
    takeout,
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
    Kind.PENALTY: takeout.run_from_the_double,
    Kind.NEW_MINOR: rebids.after_new_minor,
    Kind.GAME_TRY: rebids.after_game_try,
    Kind.TAKEOUT: takeout.after_double,
    Kind.NEGATIVE: takeout.after_negative_double,
    Kind.RESCUE: takeout.rescue,
    Kind.TWO_SUITS: advances.after_two_suiter,
    Kind.MINOR_ASK: advances.show_the_minor,
    Kind.MINOR_TRY: slams.after_minor_try,
    Kind.SPLINTER: slams.after_slam_try,
    Kind.CONTROL: slams.after_slam_try,
    Kind.SLAM_CHOICE: slams.after_five_notrump,
    Kind.ACE_ASK: asks.show_aces,
    Kind.QUEEN_ASK: asks.show_the_queen,
    Kind.KING_ASK: asks.show_kings,
    Kind.ANSWER: asks.after_answer,
}
# And what answers them when the next player does.
_OVER_A_BID = {
    Kind.NOTRUMP: notrump.over_interference,
    Kind.STAYMAN: notrump.after_stayman,
    Kind.TRANSFER: notrump.after_transfer,
    Kind.STRONG: openings.over_interference,
    Kind.TAKEOUT: takeout.free_advances,
    Kind.TWO_SUITS: advances.after_two_suiter,
    Kind.ACE_ASK: asks.show_aces,
    Kind.KING_ASK: asks.show_kings,
    Kind.ANSWER: asks.after_answer,
}
# What follows my own conventional call, a round later.
_FOLLOW_UPS = {
    Kind.STAYMAN: notrump_rebids.after_staymans_answer,
    Kind.TRANSFER: notrump_rebids.after_completion,
    Kind.PUPPET: notrump_rebids.after_puppet,
    Kind.STRONG: openings.two_club_rebids,
    Kind.TAKEOUT: takeout.doublers_rebids,
    Kind.TWO_SUITS: advances.two_suiters_rebids,
    Kind.ANSWER: asks.after_answering,
}


def agreed_rows(at: Situation) -> Iterator[str]:
    """Conventions and the early calls. Where these are silent, the natural rows speak."""
    if at.opening is NOTHING:
        yield from openings.openings(at)
        return
    answers = (_OVER_A_BID if at.interrupted else _ANSWERS).get(at.partner.last.kind)
    if answers:
        yield from answers(at)
    if at.partner.last.kind in (Kind.ANSWER, Kind.PENALTY) or not answers:
        yield from _FOLLOW_UPS.get(at.me.last.kind, _early_calls)(at)
    if at.partner.last.kind is Kind.RELAY:
        yield from probes.after_a_cue_bid(at)
    yield from notrump_rebids.the_other_major(at)


def natural_rows(at: Situation) -> Iterator[str]:
    """Bidding by arithmetic: what partner has shown, and what each contract needs."""
    if at.opening is NOTHING:
        return
    if at.partner.has_made(Kind.ACE_ASK) and at.should_bid and at.agreed:
        yield f"{at.bid(at.agreed)} | any | natural | Back to our suit"
    if at.signed_off and at.we_hold_it:
        if at.partner.last.kind is not Kind.FINAL:
            yield from constructive.better_game(at)
            yield from competing.part_scores(at)
        yield "P | any | natural | Partner has placed the contract"
    elif at.me.has_made(Kind.PREEMPT) and not at.should_bid and not at.we_hold_it:
        yield "P | any | natural | Has told the whole story"
    elif at.partner.has_made(Kind.ACE_ASK) and not at.should_bid:
        yield "P | any | natural | Leaves it to partner, who asked"
    if at.is_defending and at.me.low < 20:
        yield from constructive.towards_game(at) if at.agreed and not at.signed_off else ()
    elif not at.signed_off:
        yield from slams.tries(at)
        yield from constructive.towards_game(at)
        if not at.forced or at.level("N") > 2:
            yield from slams.in_notrump(at)
    if at.agreed in MAJORS and at.level(at.agreed) == 4 and not at.we_hold_it:
        # Our own game comes before a double.
        yield from competing.part_scores(at)
    yield from doubles.doubles(at)
    yield from competing.part_scores(at)


def _early_calls(at: Situation) -> Iterator[str]:
    one_of_a_suit = at.opening.level == 1 and at.opening.strain != "N"
    if not at.we_opened:
        if not at.me.actions and not at.partner.actions:
            yield from overcalls.overcalls(at)
        elif not at.me.actions and at.partner.actions == (at.partner.last,):
            yield from advances.after_overcall(at)
    elif at.since_opening == 2 and one_of_a_suit:
        yield from responses.responses(at)
    elif at.since_opening == 2 and at.opening.kind is Kind.PREEMPT:
        yield from openings.after_preempt(at)
    elif at.since_opening == 4 and at.opening.kind is Kind.PREEMPT:
        yield from openings.after_a_new_suit(at)
    elif at.since_opening == 4 and one_of_a_suit and at.partner.last.call == REDOUBLE:
        yield from rebids.after_the_redouble(at)
    elif at.since_opening == 4 and one_of_a_suit and not at.interrupted:
        yield from rebids.openers_rebids(at)
    elif at.since_opening == 6 and at.partner.last.rules[0].name == "Reverse" and at.we_hold_it:
        yield from rebids.after_a_reverse(at)
    elif at.since_opening == 6 and at.opening.kind is Kind.STRONG:
        yield from openings.second_negative(at)
