"""Calls that Expert may try on its layouts although no rule makes them with this hand.

Partner does not count on these, but the explanation of a call admits to them.
"""

from collections.abc import Iterator

from pubserver.robots.bridge.bidding.rules import Kind
from pubserver.robots.bridge.bidding.situation import MAJORS, Situation
from pubserver.robots.bridge.bidding.system.asks import enough_aces
from pubserver.robots.bridge.bidding.system.slams import controls_needed


def judged_rows(at: Situation, *, is_open: bool) -> Iterator[str]:
    """The matter is open unless a convention has a call for every hand."""
    if is_open:
        yield from _placing(at)
    elif at.partner.last.kind is Kind.ANSWER and at.me.has_made(Kind.ACE_ASK):
        yield from _highest_slams(at)


def _placing(at: Situation) -> Iterator[str]:
    theirs, level = at.standing.strain, at.standing.level
    if at.should_bid and at.doubled and not at.we_hold_it and theirs != "N":
        yield _row("P", f"{(5, 3, 2, 0)[min(level, 4) - 1]}+ {theirs}")
    if at.doubled and at.we_hold_it and level < 5:
        yield from _escapes(at)
    is_a_fight = at.contested and not at.we_hold_it
    if not at.me.actions and not (is_a_fight and (at.partner.actions or level > 2)):
        return
    if is_a_fight:
        yield from _competing(at)
    if not at.partner.actions or at.signed_off:
        return
    is_early = at.forced and (level < 3 or at.standing.is_artificial)
    if not (at.we_hold_it and is_early):
        yield from _games(at)
    if at.we_hold_it and not at.should_bid and not at.game_reached:
        yield from _part_scores(at)
    yield from _slams(at)


def _row(call: str, hand: str) -> str:
    return f"({call}) | {hand} | natural | By judgement"


def _competing(at: Situation) -> Iterator[str]:
    for suit, need in at.fits:
        level = at.level(suit)
        # The cards that make the fit as long as the level asks, less two.
        length = need + min(level, 5) - 4 + (level < 4) + (level < 3)
        length = max(length, min(at.me.lengths[suit], need + 1), 2)
        hand = f"{min(length, 6 + (level > 4))}+ {suit}"
        if level <= 5 or at.partner.actions:
            least = f"4+ for{suit}" if need < 6 else f"{3 + level}+ pts"
            yield _row(at.bid(suit), f"{hand}, {least}")
        if level > 3 and need > 5 and level <= 5:
            yield _row(at.bid(suit), f"5+ {suit}, no even, {3 + level}+ pts")
    if at.standing.level > 2 - bool(at.partner.actions) and not at.standing.is_artificial:
        yield _row("X", "1+ quick" if at.partner.actions else "3+ quick")
        if at.standing.strain != "N":
            yield _row("X", f"4+ {at.standing.strain}, 3+ in{at.standing.strain}")


def _escapes(at: Situation) -> Iterator[str]:
    for suit, need in (dict.fromkeys(at.unbid, 6) | dict(at.fits)).items():
        if suit != at.standing.strain:
            yield _row(at.bid(suit), f"{min(need, 6, 3 + at.level(suit))}+ {suit}")


def _part_scores(at: Situation) -> Iterator[str]:
    for suit, need in at.fits:
        if at.level(suit) <= 3 and suit != at.standing.strain:
            yield _row(at.bid(suit), f"{min(need - (suit in at.partner.suits), 5)}+ {suit}")


def _games(at: Situation) -> Iterator[str]:
    likely = at.partner.likely
    for suit, need in at.fits:
        if at.level(suit) <= at.us.game_level(suit):
            length = need - (suit in MAJORS and need < 6 and not at.agreed)
            least = (20 if suit in MAJORS else 23) - likely - 3 * at.partner.has_made(Kind.PREEMPT)
            yield _row(at.game(suit), f"{min(length, 6)}+ {suit}, {least}+ for{suit}")
    if not at.game_reached and at.agreed not in MAJORS and at.level("N") <= 3:
        hand = f"{22 - likely}+ pts, {at.stoppers(at.their_suits)}, {at.no_major_fit(5)}"
        yield _row(at.game("N"), hand)


def _slams(at: Situation) -> Iterator[str]:
    for suit, need in at.fits:
        if at.level(suit) > 3 or at.partner.is_limited:
            hand = f"{min(need, 6)}+ {suit}, {28 - at.partner.likely}+ for{suit}"
            yield from _slam(at, f"6{suit}", hand)
    yield from _highest_slams(at)


def _highest_slams(at: Situation) -> Iterator[str]:
    likely = at.partner.likely
    if at.standing.level > 3 or at.game_reached:
        yield from _slam(at, "6N", f"{30 - likely}+ hcp")
    if at.standing.level > 4:
        for suit, need in at.fits:
            yield from _slam(at, f"7{suit}", f"{min(need, 6)}+ {suit}, {32 - likely}+ for{suit}")
        yield from _slam(at, "7N", f"{33 - likely}+ hcp")


def _slam(at: Situation, call: str, hand: str) -> Iterator[str]:
    """The layouts may doubt partner's answer or denial, but a partner must not."""
    for aces in enough_aces(at, 7 - int(call[0])):
        yield _row(call, f"{hand}, {aces}, {controls_needed(at)}")
