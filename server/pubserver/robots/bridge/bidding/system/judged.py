"""Calls that Expert may try on its layouts although no rule makes them with this hand.

Partner does not count on these, but the explanation of a call admits to them.
"""

from collections.abc import Iterator

from pubserver.robots.bridge.bidding.rules import Kind
from pubserver.robots.bridge.bidding.situation import MAJORS, Situation


def judged_rows(at: Situation) -> Iterator[str]:
    theirs = at.standing.strain
    if at.should_bid and at.doubled and not at.we_hold_it and theirs != "N":
        yield _row("P", f"{4 if at.standing.level < 3 else 3}+ {theirs}")
    is_a_fight = at.contested and not at.we_hold_it
    if not at.me.actions and not (is_a_fight and (at.partner.actions or at.standing.level > 2)):
        return
    if at.we_hold_it and at.forced and (at.standing.level < 3 or at.standing.is_artificial):
        return
    if is_a_fight:
        yield from _competing(at)
    if at.partner.actions and not at.signed_off:
        yield from _games_and_slams(at)


def _row(call: str, hand: str) -> str:
    return f"({call}) | {hand} | natural | By judgement"


def _competing(at: Situation) -> Iterator[str]:
    for suit, need in at.fits:
        level = at.level(suit)
        # The cards that make the fit as long as the level asks, less two.
        length = need + min(level, 6) - 4 + (level < 4) + (level < 3)
        length = max(length, min(at.me.lengths[suit], need + 1), 2)
        hand = f"{min(length, 7)}+ {suit}"
        if level <= 6 and (at.partner.actions or level <= 5) and not at.should_bid:
            yield _row(at.bid(suit), hand if need < 6 else f"{hand}, {3 + level}+ pts")
    if at.standing.level > 2 - bool(at.partner.actions) and not at.standing.is_artificial:
        yield _row("X", "2+ quick" if at.partner.actions else "3+ quick")
        if at.standing.strain != "N":
            yield _row("X", f"4+ {at.standing.strain}, 3+ in{at.standing.strain}")


def _games_and_slams(at: Situation) -> Iterator[str]:
    likely = at.partner.likely
    is_preempt = at.partner.has_made(Kind.PREEMPT)
    for suit, need in at.fits:
        fit = f"{min(need - (suit in MAJORS and need < 6 and not at.agreed), 6)}+ {suit}"
        if not at.game_reached and at.level(suit) <= at.us.game_level(suit):
            least = (21 if suit in MAJORS else 24) - likely - 3 * is_preempt
            yield _row(at.game(suit), f"{fit}, {least}+ for{suit}")
        if at.level(suit) > 3 and (at.partner.is_limited or at.game_reached):
            yield _row(f"6{suit}", f"{min(need, 6)}+ {suit}, {28 - likely}+ for{suit}")
    if not at.game_reached and at.agreed not in MAJORS and at.level("N") <= 3:
        yield _row(at.game("N"), f"{23 - likely}+ pts, {at.stoppers(at.their_suits)}")
