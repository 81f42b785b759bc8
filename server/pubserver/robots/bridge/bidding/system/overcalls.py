"""Our side's first call after the opponents have opened, directly or in the balancing seat."""

from collections.abc import Iterator

from pubprotocol.bridge.convention_card import Convention
from pubprotocol.cards import SUITS
from pubserver.robots.bridge.bidding.rules import Kind
from pubserver.robots.bridge.bidding.situation import MAJORS, Situation
from pubserver.robots.bridge.bidding.system.doubles import for_the_lead


def overcalls(at: Situation) -> Iterator[str]:
    if at.standing.level > 4 or at.standing.kind is Kind.ACE_ASK:
        for suit in at.unbid:
            if at.level(suit) == 5:
                yield f"5{suit} | ~8+ {suit}, good{suit} | preempt | To obstruct, or to save"
        return
    yield from for_the_lead(at)
    yield from _two_suiters(at)
    if at.opening.strain == "N" or at.opening.kind is Kind.STRONG or not at.their_suits:
        yield from _against_strength(at)
    else:
        yield from _against_a_suit(at)
    yield """
        P   | ~0-12 hcp | natural | Nothing to say yet
        (P) | any       | natural | No suitable bid
    """


def _against_strength(at: Situation) -> Iterator[str]:
    if at.standing.call == "1N":
        yield "X | ~16+ hcp | penalty | Penalty double"
    for suit in at.unbid:
        level = at.level(suit)
        least = 6 + 2 * level + at.us.vulnerable + 2 * (at.opening.kind is Kind.STRONG)
        if level < 4:
            yield f"4{suit} | 8+ {suit}, ~6-12 hcp | preempt | Pre-empt"
        if level == 2:
            yield f"3{suit} | 7+ {suit}, good{suit}, ~6-12 hcp | preempt | Pre-empt"
        if level <= 3:
            yield f"{at.bid(suit)} | 6+ {suit}, fair{suit}, ~{least}+ pts | natural | Overcall"
        if level == 2:
            hand = f"5+ {suit}, good{suit}, no balanced, ~{least + 1}+ pts"
            yield f"2{suit} | {hand} | natural | Overcall"
        if level == 4:
            yield f"4{suit} | 7+ {suit}, good{suit}, ~{least - 2}+ pts | natural | Overcall"


def _against_a_suit(at: Situation) -> Iterator[str]:
    # When they stop low partner must hold something, so the last seat borrows from it.
    borrowed = 0
    if at.in_last_seat and at.left.low + at.right.low < 20:
        borrowed = (3, 3 - (at.opening.kind is Kind.PREEMPT), 1, 0)[at.standing.level - 1]
    stoppers = at.stoppers(at.their_suits)
    first_chance = at.standing is at.opening and at.opening.level == 1
    if first_chance and borrowed:
        yield f"1N | 11-14 hcp, balanced, 0-4 S, 0-4 H, {stoppers} | notrump | Balancing notrump"
    elif at.level("N") == 1 or (at.level("N") == 2 and at.opening.kind is Kind.PREEMPT):
        hand = f"15-18 hcp, balanced, 0-4 S, 0-4 H, {stoppers}"
        yield f"{at.bid('N')} | {hand} | notrump | Notrump overcall"
    if first_chance and borrowed:
        yield f"2N | 19-21 hcp, balanced, {stoppers} | notrump | Balancing notrump"
    if at.standing.level > 1 and at.opening.kind is Kind.PREEMPT:
        yield from _strong_jumps(at)
        strength = "~19-21 hcp" if at.level("N") == 2 else "~16-21 hcp"
        yield f"3N | {strength}, even, 0-4 S, 0-4 H, {stoppers} | natural | To play"
        for major in MAJORS:
            if major in at.unbid and at.level("N") == 3:
                hand = f"~17-21 hcp, 0-2 {major}, 0-4 S, 0-4 H, {stoppers}"
                yield f"3N | {hand} | natural | To play"
    takeout = at.standing.call not in ("3N", "4S", "4N") and not at.standing.is_artificial
    takeout &= at.left.low + at.right.low < 24
    if takeout:
        hand = ", ".join(f"0-5 {suit}" for suit in at.their_suits)
        yield f"(X) | {18 - max(0, borrowed - 1)}+ hcp, {hand} | takeout | Too strong to overcall"
    if at.opening.kind is not Kind.PREEMPT and not borrowed:
        yield from _jumps(at)
    yield from _suits(at, [suit for suit in at.unbid if suit in MAJORS], borrowed)
    if takeout and at.unbid:
        support = 3 if len(at.unbid) == 3 else 4
        shape = ", ".join(f"{support}+ {suit}" for suit in at.unbid)
        short = ", ".join(f"0-{2 if support == 3 else 4} {suit}" for suit in at.their_suits)
        least = 10 + at.standing.level - borrowed
        yield f"X | ~{least + 1}+ hcp, {shape}, {short} | takeout | Takeout double"
        yield f"X | ~{least + 3}+ hcp, {shape} | takeout | Takeout double"
        if support == 3:
            lighter = f"~{least - min(at.standing.level, 3) + (at.standing.level == 2)}+ hcp"
            yield f"X | {lighter}, {shape}, 0-1 {at.their_suits[0]} | takeout | Takeout double"
    yield from _suits(at, [suit for suit in at.unbid if suit not in MAJORS], borrowed)
    if takeout:
        short = ", ".join(f"0-2 {suit}" for suit in at.their_suits)
        yield f"(X) | 15+ hcp, {short} | takeout | Too strong to pass"
    elif not at.standing.is_artificial and at.left.low + at.right.low < 24:
        yield "X | ~~16+ hcp | penalty | Penalty double"


def _suits(at: Situation, suits: list[str], borrowed: int) -> Iterator[str]:
    for suit in suits:
        level, call = at.level(suit), at.bid(suit)
        if level > 5:
            continue
        least = (8, 11, 13, 14, 16)[level - 1] + (at.us.vulnerable and level > 1) - borrowed
        hand = f"longest{suit}, ~{least}-20 pts"
        if level == 1:
            yield f"{call} | 5+ {suit}, {hand}, 4+ in{suit} | natural | Overcall"
            yield f"{call} | 5+ {suit}, longest{suit}, ~{least + 1}-20 pts | natural | Overcall"
            continue
        yield f"{call} | 6+ {suit}, {hand} | natural | Overcall"
        if level <= 3 or suit in MAJORS:
            hand = f"longest{suit}, fair{suit}, ~{least + 2}-20 pts"
            yield f"{call} | 5+ {suit}, {hand} | natural | Overcall"


def _jumps(at: Situation) -> Iterator[str]:
    least = 6 if at.us.vulnerable else 4
    for suit in at.unbid:
        for level in (5, 4, 3, 2):
            if at.level(suit) < level <= (4 if suit in MAJORS else 5):
                quality = f"fair{suit}" if at.us.vulnerable else f"1+ top{suit}"
                hand = f"{level + 4}+ {suit}, {quality}, ~{least}-10 hcp"
                yield f"{level}{suit} | {hand} | preempt | Weak jump overcall"


def _strong_jumps(at: Situation) -> Iterator[str]:
    """Nobody pre-empts against a pre-empt."""
    for suit in at.unbid:
        if suit in MAJORS and at.level(suit) < 4:
            yield f"4{suit} | 7+ {suit}, good{suit}, ~16-23 pts | natural | To play"
        if at.level(suit) == 2:
            yield f"3{suit} | 6+ {suit}, good{suit}, ~18-20 pts | invite | Strong jump overcall"


def _two_suiters(at: Situation) -> Iterator[str]:
    level, has_passed = at.standing.level, at.me.high <= 12
    is_plain = not at.standing.is_artificial or at.standing.kind in (Kind.STRONG, Kind.TRANSFER)
    if len(at.their_suits) > 2 or not is_plain:
        return
    theirs = at.their_suits[0] if at.their_suits else "N"
    strength = f"{(10 if at.us.vulnerable else 8) + 4 * (level > 2)}+ hcp"
    others = [suit for suit in SUITS if suit != theirs]
    is_early = len(at.their_suits) == 1 and len(at.left.actions + at.right.actions) < 3
    if at.plays(Convention.MICHAELS) and is_early and level <= 3:
        for second in others[1:] if theirs in MAJORS else "H":
            hand = f"5-6 {others[0]}, 5+ {second}, {strength}"
            yield f"{at.bid(theirs)} | {hand} | two-suits | Michaels cue bid"
    # Over a pre-empt or in the last seat, 2N is natural from a hand that could be strong enough.
    is_natural = at.opening.kind is Kind.PREEMPT or (at.in_last_seat and level == 1)
    is_natural &= not has_passed
    call = "4N" if level == 4 and theirs in MAJORS else "2N" if not is_natural else ""
    if has_passed and at.level("N") == 1 and not at.in_last_seat:
        call = "1N"
    if at.plays(Convention.UNUSUAL_2NT) and call:
        lowest = [suit for suit in others if suit not in at.their_suits][-2:]
        hand = f"5+ {lowest[0]}, 5+ {lowest[1]}, {strength}"
        yield f"{call} | {hand} | two-suits | Unusual notrump"
