"""Responses to an opening of one of a suit."""

from collections.abc import Iterator, Sequence

from pubprotocol.bridge.convention_card import Convention
from pubprotocol.bridge.moves import DOUBLE
from pubserver.robots.bridge.bidding.situation import MAJORS, MINORS, Situation, is_below
from pubserver.robots.bridge.bidding.system.asks import blackwood
from pubserver.robots.bridge.bidding.system.slams import splinters


def responses(at: Situation) -> Iterator[str]:
    if at.interrupted:
        if at.standing.call == "1N":
            yield from _over_notrump(at)
        elif at.right.last.strain != "N" and at.standing.level <= 3:
            yield from _over_an_overcall(at)
    elif at.right.last.call == DOUBLE:
        yield from _over_a_double(at)
    else:
        yield from _uncontested(at)


def _no_major(at: Situation) -> str:
    """What responder denies by passing over the majors that could be bid at the one level."""
    denied = [f"0-3 {major}" for major in MAJORS if at.level(major) == 1]
    return ", ".join(denied) or "any"


def _uncontested(at: Situation) -> Iterator[str]:
    suit, has_passed, no_major = at.opening.strain, at.me.high <= 12, _no_major(at)
    if suit in MAJORS:
        yield from _major_raises(at, suit)
    if not has_passed:
        for other in at.unbid:
            hand = f"5+ {other}, 2+ top{other}, 17+ pts, 16+ hcp"
            shapes = (f"6+ {other}", f"4+ {suit}", "19+ hcp")
            # At the three level it uses too much room, unless the suit can stand alone.
            for shape in shapes if at.level(other) == 1 else (f"7+ {other}, solid{other}",):
                yield f"{at.bid(other, 1)} | {hand}, {shape} | game | Jump shift"
    for minor in MINORS:
        if minor != suit and not has_passed:
            # A hand worth two bids names its suits in the natural order.
            hand = f"5+ {minor}, {minor}>S, {minor}>H, longest{minor}, 12+ hcp"
            yield f"{at.bid(minor)} | {hand} | forcing | New suit"
    if suit == "C":
        kind = "natural" if has_passed else "forcing"
        yield f"1D | 4+ D, 0-4 S, 0-4 H, 6+ pts | {kind} | New suit"
    yield from _new_suits(at, MAJORS)
    if suit in MINORS and not has_passed:
        yield from splinters(at, suit, f"5+ {suit}, 12-15 hcp, 13+ for{suit}, {no_major}")
        yield f"""
            2N | 13-15 hcp, balanced, {no_major} | game    | Natural
            3N | 16-17 hcp, balanced, {no_major} | natural | Natural
        """
    elif has_passed:
        yield f"2N | 11-12 hcp, balanced, {no_major} | invite | Invites 3N"
    elif not at.plays(Convention.JACOBY_2NT):
        yield f"2N | 13-15 hcp, balanced, 0-2 {suit} | game | Natural"
    yield from _new_suits(at, MINORS)
    if suit in MINORS:
        yield f"""
            3{suit} | 5+ {suit}, {no_major}, ~11-12 pts | invite  | Limit raise
            3{suit} | 4+ {suit}, {no_major}, 11-12 pts, no flat | invite | Limit raise
            2{suit} | 5+ {suit}, {no_major}, 6-10 pts   | natural | Single raise
            (2{suit}) | 4+ {suit}, {no_major}, 6-10 pts, no balanced | natural | Single raise
        """
    denied = f"{no_major}, 0-2 {suit}" if suit in MAJORS else no_major
    yield f"""
        1N   | 6-10 hcp, {denied} | natural | No better bid
        (1N) | 6-12 hcp           | natural | No better bid
        (3N) | 13+ hcp            | natural | To play
        P    | 0-5 hcp            | natural | Too weak to respond
        (P)  | any                | natural | Too weak to respond
    """
    least, kind = (11, "invite") if has_passed else (17, "game")
    for other in at.unbid:
        yield f"{at.bid(other, 1)} | 5+ {other}, {least}+ pts | {kind} | Jump shift"
    yield from splinters(at, suit, f"4+ {suit}, 11+ for{suit}")


def _major_raises(at: Situation, suit: str) -> Iterator[str]:
    yield from splinters(at, suit, f"4+ {suit}, 10-13 hcp, 13-16 for{suit}")
    if at.me.high <= 12:
        yield f"3{suit} | 3+ {suit}, 13+ for{suit} | invite | Limit raise"
    elif at.plays(Convention.JACOBY_2NT):
        for points in (f"13+ for{suit}, 11+ hcp", f"12+ for{suit}, 12+ hcp", "13+ hcp"):
            yield f"2N | 4+ {suit}, {points} | jacoby | Jacoby 2N, a game raise"
    yield f"""
        4{suit} | 5+ {suit}, 3-10 hcp, ~7+ for{suit} | preempt | Pre-emptive raise
        3{suit} | 3+ {suit}, 11-12 for{suit}         | invite  | Limit raise
        (3{suit}) | 3+ {suit}, 12 hcp, 10 for{suit}  | invite  | Limit raise
        2{suit} | 3+ {suit}, 6-10 for{suit}          | natural | Single raise
        4{suit} | 4+ {suit}, 3-10 hcp, 13+ for{suit} | preempt | Pre-emptive raise
    """


def _over_notrump(at: Situation) -> Iterator[str]:
    """A good hand doubles, so any bid is weak."""
    suit = at.opening.strain
    if suit in MAJORS:
        yield f"4{suit} | ~5+ {suit}, ~9+ for{suit}, no even | natural | To make, or to obstruct"
    yield f"""
        X       | ~10+ hcp | penalty | Penalty double
        2{suit} | {3 if suit in MAJORS else 5}+ {suit}, ~6-11 for{suit} | natural | Single raise
    """
    for other in at.unbid:
        yield f"2{other} | ~6+ {other}, ~4-9 hcp | final | To play"
    yield "P | ~0-9 hcp | natural | Nothing to say yet"
    yield "(P) | any    | natural | No suitable bid"


def _over_a_double(at: Situation) -> Iterator[str]:
    suit = at.opening.strain
    support = 3 if suit in MAJORS else 5
    if suit in MAJORS:
        yield f"4{suit} | 5+ {suit}, ~3-9 hcp | preempt | Pre-emptive raise"
    else:
        yield from _new_suits(at, MAJORS)
    yield f"""
        2N      | {support + 1}+ {suit}, 11+ for{suit}, 9+ hcp | relay | A limit raise or better
        3{suit} | {support + 1}+ {suit}, ~3-8 hcp, no flat | preempt | Pre-emptive raise
        2{suit} | {support}+ {suit}, ~6-10 for{suit}   | natural | Single raise
    """
    for other in at.unbid:
        if at.level(other) == 1:
            yield f"1{other} | 5+ {other}, longest{other}, 6+ pts | forcing | New suit"
    yield "XX | 10+ hcp | penalty | The hand belongs to us"
    for other in at.unbid[::-1]:
        if at.level(other) == 1:
            yield f"1{other} | 4+ {other}, 6+ pts | forcing | New suit"
        else:
            yield f"2{other} | ~6+ {other}, ~6-9 hcp | natural | A long suit, not forcing"
    yield f"""
        2{suit} | 4+ {suit}, ~6-10 for{suit} | natural | Single raise
        1N  | ~7-9 hcp, even, 0-4 S, 0-4 H | natural | Natural
        P   | 0-9 hcp        | natural | Nothing to say yet
        (P) | any            | natural | Nothing to say yet
    """
    yield from splinters(at, suit, f"4+ {suit}, 11+ for{suit}")


def _new_suits(at: Situation, suits: Sequence[str]) -> Iterator[str]:
    """The longest first; the higher of two five-card suits, the lower of two with four."""
    # A passed hand cannot hold enough to insist.
    kind = "forcing" if at.me.high > 12 else "natural"
    new = [suit for suit in suits if suit in at.unbid]
    for length, order in ((5, new), (4, new[::-1])):
        for suit in order:
            if at.level(suit) == 1:
                # A weak hand gets one bid, and spends it on a major.
                first = "any" if length == 4 or suit != "S" else "S>=H"
                yield f"1{suit} | {length}+ {suit}, {first}, 6+ pts | {kind} | New suit"
            elif length == 5 or suit in MINORS:
                for points in ("11+ hcp", "10+ hcp, 12+ pts"):
                    yield f"2{suit} | {length}+ {suit}, longest{suit}, {points} | {kind} | New suit"
    for suit in new[::-1]:
        if suit in MINORS and (at.level(suit) == 2 or at.opening.strain == "C"):
            hand = f"3+ {suit}, 10+ hcp, 13+ for{at.opening.strain}"
            yield f"({at.bid(suit)}) | {hand} | {kind} | New suit"


def _over_an_overcall(at: Situation) -> Iterator[str]:
    suit, theirs = at.opening.strain, at.standing.strain
    stoppers = at.stoppers(at.their_suits)
    kind = "forcing" if at.me.high > 12 else "natural"
    negative = at.plays(Convention.NEGATIVE_DOUBLES) and not at.standing.is_artificial
    if suit in MAJORS:
        yield from _contested_raises(at, suit, 3)
    majors = [major for major in MAJORS if major in at.unbid]
    for major in majors:
        level = at.level(major)
        length = 4 if level == 1 and (len(majors) == 2 or not negative) else 5
        if length == 4 and negative:
            yield "X | 4 S, 4 H, 6+ hcp | negative | Negative double"
        if level < 4:
            hand = f"{length}+ {major}, {'~' * (level > 1)}{(6, 11, 13)[level - 1]}+ pts"
            longer = "any" if len(majors) == 1 else "H>=S" if major == "H" else "S>=H"
            yield f"{at.bid(major)} | {hand}, {longer} | {kind} | New suit"
        else:
            yield f"4{major} | ~6+ {major}, ~12+ pts | natural | To play"
    for minor in MINORS:
        if minor in at.unbid and at.level(minor) <= 4:
            hand = f"6+ {minor}, {10 + at.level(minor) + 2 * (at.level(minor) > 3)}+ pts, 12+ hcp"
            yield f"{at.bid(minor)} | {hand} | {kind} | New suit"
    if negative:
        trumps = f"5+ {theirs}, {'good' if at.standing.level == 1 else 'fair'}{theirs}"
        yield f"(P) | {trumps}, ~9+ hcp | natural | Waiting for a double"
    least = (6, 8, 10)[at.standing.level - 1]
    for major in majors:
        if at.standing.call != "1D" and negative:
            yield f"X | 4+ {major}, ~{least}+ hcp | negative | Negative double"
    if not negative:
        yield f"X | ~4+ {theirs}, ~{least + 2}+ hcp | penalty | Penalty double"
    yield f"3N | ~13-18 hcp, {stoppers}, even | natural | To play"
    for minor in MINORS:
        if minor in at.unbid and at.level(minor) < 4:
            hand = f"5+ {minor}, {11 if at.level(minor) == 2 else '~13'}+ pts, 10+ hcp"
            yield f"{at.bid(minor)} | {hand} | {kind} | New suit"
    yield f"3N | ~13-18 hcp, {stoppers} | natural | To play"
    if not majors and negative:
        unbid = ", ".join(f"4+ {minor}" for minor in at.unbid) or "any"
        yield f"X | {unbid}, ~{least + 2}+ hcp | negative | Negative double"
    yield f"""
        2N | ~11-12 hcp, {stoppers} | invite  | Invites 3N
        1N | ~7-10 hcp, {stoppers}  | natural | Natural
    """
    if suit in MINORS:
        yield from _contested_raises(at, suit, 4)
    for minor in MINORS:
        if minor in at.unbid and at.level(minor) == 2:
            yield f"(2{minor}) | 4+ {minor}, 11+ hcp | {kind} | New suit"
    yield f"""
        (X) | 12+ hcp | {"negative" if negative else "penalty"} | Too strong to pass
        P   | ~0-9 hcp | natural | Nothing to say yet
        (P) | any      | natural | No suitable bid
    """


def _contested_raises(at: Situation, suit: str, support: int) -> Iterator[str]:
    points = f"for{suit}" if suit in MAJORS else "pts"
    cue = min(at.their_suits, key=at.level, default="")
    may_cue = bool(cue) and at.level(cue) < 4
    if suit in MAJORS and may_cue:
        yield f"4{suit} | ~5+ {suit}, ~4-9 hcp, no flat | preempt | Pre-emptive raise"
    if may_cue:
        least = 11 if is_below(at.bid(cue), f"3{suit}") else 13
        hand = f"{support}+ {suit}, {least}+ {points}, {least - 2}+ hcp"
        yield f"{at.bid(cue)} | {hand} | relay | Cue bid, a limit raise or better"
    elif suit in MAJORS:
        yield blackwood(at, suit, f"{support}+ {suit}, ~19+ {points}, no void")
        if cue and is_below(at.bid(cue), f"4{suit}"):
            hand = f"{support}+ {suit}, ~16+ {points}"
            yield f"{at.bid(cue)} | {hand} | game | Cue bid, with slam in mind"
    if suit in MAJORS:
        least = 13 if may_cue else 11
        yield f"""
            4{suit} | {support}+ {suit}, ~~{least}+ {points} | natural | To play
            (4{suit}) | ~5+ {suit}, ~4-9 hcp                 | natural | Pre-emptive raise
        """
    if at.level(suit) == 2:
        yield f"""
            3{suit} | {support + 1}+ {suit}, ~3-6 hcp, no flat | preempt | Pre-emptive raise
            2{suit} | {support}+ {suit}, ~6-11 {points}        | natural | Single raise
        """
    elif at.level(suit) == 3:
        yield f"3{suit} | {support}+ {suit}, ~8-12 {points} | natural | Competitive raise"
    elif at.level(suit) == 4 and suit in MINORS:
        yield f"4{suit} | 5+ {suit}, ~9-13 {points} | natural | Competitive raise"
