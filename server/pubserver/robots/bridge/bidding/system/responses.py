"""Responses to an opening of one of a suit."""

from collections.abc import Iterator

from pubprotocol.bridge.moves import DOUBLE
from pubserver.robots.bridge.bidding.situation import MAJORS, MINORS, Situation


def responses(at: Situation) -> Iterator[str]:
    if at.right.last.is_bid:
        if at.right.last.strain != "N" and at.standing.level <= 3:
            yield from _over_an_overcall(at)
        return
    suit = at.opening.strain
    doubled = at.right.last.call == DOUBLE
    if suit in MAJORS:
        yield from _major_raises_over_a_double(suit) if doubled else _major_raises(at, suit)
    if doubled:
        yield f"XX | 10+ hcp, 0-3 {suit} | penalty | The hand belongs to us"
    yield from _new_suits(at, MAJORS, 6)
    if suit in MINORS and not doubled and at.me.high > 12:
        yield """
            2N | 13-15 hcp, balanced | game    | No four-card major
            3N | 16-17 hcp, balanced | natural | No four-card major
        """
    yield from _new_suits(at, MINORS, 6)
    if suit in MINORS:
        yield f"""
            3{suit} | 4+ {suit}, ~11-12 pts | invite  | Limit raise
            2{suit} | 5+ {suit}, 6-10 pts   | natural | Single raise
            3N      | 4+ {suit}, 13+ pts    | natural | To play
        """
    yield """
        1N  | 6-10 hcp  | natural | No better bid
        (1N) | 11-12 hcp | natural | No better bid
        (3N) | 13+ hcp  | natural | To play
        P   | 0-5 hcp   | natural | Too weak to respond
        (P) | any       | natural | Too weak to respond
    """
    for other in at.unbid:
        yield f"{at.bid(other, 1)} | 5+ {other}, 17+ pts | game | Jump shift"


def _major_raises(at: Situation, suit: str) -> Iterator[str]:
    if at.us.game_level(suit) < 4:
        yield f"4{suit} | 3+ {suit}, 13-16 for{suit} | natural | Game raise"
    if at.me.high > 12:
        yield f"2N | 4+ {suit}, 13+ for{suit}, 11+ hcp | jacoby | Jacoby 2N, a game raise"
    else:
        yield f"3{suit} | 3+ {suit}, 13+ for{suit} | invite | Limit raise"
    yield f"""
        4{suit} | 5+ {suit}, 3-10 hcp, 7+ for{suit} | preempt | Pre-emptive raise
        3{suit} | 3+ {suit}, 11-12 for{suit}        | invite  | Limit raise
        2{suit} | 3+ {suit}, 6-10 for{suit}         | natural | Single raise
        4{suit} | 4+ {suit}, 3-10 hcp, 13+ for{suit} | preempt | Pre-emptive raise
    """


def _major_raises_over_a_double(suit: str) -> Iterator[str]:
    yield f"""
        4{suit} | 5+ {suit}, 3-9 hcp        | preempt | Pre-emptive raise
        2N      | 3+ {suit}, 11+ for{suit}  | relay   | A limit raise or better
        3{suit} | 4+ {suit}, 4-8 for{suit}  | preempt | Pre-emptive raise
        2{suit} | 3+ {suit}, 6-10 for{suit} | natural | Single raise
    """


def _new_suits(at: Situation, suits: str, least: int) -> Iterator[str]:
    """The longest first; the higher of two five-card suits, the lower of two with four."""
    # A passed hand cannot hold enough to insist.
    kind = "forcing" if at.me.high > 12 else "natural"
    new = [suit for suit in suits if suit in at.unbid]
    for length, order in ((5, new), (4, new[::-1])):
        for suit in order:
            if at.level(suit) == 1:
                # A weak hand gets one bid, and spends it on a major.
                first = f"longest{suit}" if length == 5 else "any"
                yield f"1{suit} | {length}+ {suit}, {first}, {least}+ pts | {kind} | New suit"
            elif length == 5 or suit in MINORS:
                hand = f"{length}+ {suit}, longest{suit}, 10+ hcp, 11+ pts"
                yield f"2{suit} | {hand} | {kind} | New suit"
    if suits == MINORS:
        for suit in new:
            if at.level(suit) == 2:
                hand = f"3+ {suit}, 11+ hcp, 13+ for{at.opening.strain}"
                yield f"(2{suit}) | {hand} | {kind} | New suit"


def _over_an_overcall(at: Situation) -> Iterator[str]:
    suit, theirs = at.opening.strain, at.standing.strain
    stoppers = at.stoppers(at.their_suits)
    if suit in MAJORS:
        yield from _contested_raises(at, suit, 3)
    majors = [major for major in MAJORS if major in at.unbid]
    for major in majors:
        level = at.level(major)
        length = 4 if level == 1 and len(majors) == 2 else 5
        if length == 4:
            yield "X | 4 S, 4 H, 6+ hcp | negative | Negative double"
        if level < 4:
            hand = f"{length}+ {major}, {(6, 11, 13)[level - 1]}+ pts"
            longer = f"{major}>={'H' if major == 'S' else 'S'}" if len(majors) == 2 else "any"
            yield f"{at.bid(major)} | {hand}, {longer} | forcing | New suit"
        else:
            yield f"4{major} | ~6+ {major}, ~12+ pts | natural | To play"
    least = (6, 8, 10)[at.standing.level - 1]
    for major in majors:
        if at.standing.call != "1D":
            yield f"X | 4+ {major}, ~{least}+ hcp | negative | Negative double"
    yield f"3N | ~13-18 hcp, {stoppers} | natural | To play"
    for minor in MINORS:
        if minor in at.unbid and at.level(minor) < 4:
            hand = f"5+ {minor}, {11 if at.level(minor) == 2 else 13}+ pts"
            yield f"{at.bid(minor)} | {hand} | forcing | New suit"
    if not majors:
        unbid = ", ".join(f"4+ {minor}" for minor in at.unbid) or "any"
        yield f"X | {unbid}, ~{least + 2}+ hcp | negative | Negative double"
    yield f"""
        2N | ~11-12 hcp, {stoppers} | invite  | Invites 3N
        1N | 7-10 hcp, {stoppers}   | natural | Natural
    """
    if suit in MINORS:
        yield from _contested_raises(at, suit, 4)
    yield f"""
        (X) | 12+ hcp, 0-3 {theirs} | negative | Too strong to pass
        P   | 0-9 hcp | natural | Nothing to say yet
        (P) | any     | natural | No suitable bid
    """


def _contested_raises(at: Situation, suit: str, support: int) -> Iterator[str]:
    points = f"for{suit}" if suit in MAJORS else "pts"
    cue = at.standing.strain
    may_cue = at.level(cue) < 4 and cue != suit
    if suit in MAJORS and may_cue:
        yield f"4{suit} | ~5+ {suit}, ~4-9 hcp | preempt | Pre-emptive raise"
    if may_cue:
        yield f"{at.bid(cue)} | {support}+ {suit}, 13+ {points} | relay | Cue bid, a strong raise"
    elif suit in MAJORS:
        yield f"""
            4N      | {support}+ {suit}, ~19+ {points}     | aces?   | Blackwood, asking for aces
            4{suit} | {support}+ {suit}, ~~11-18 {points} | natural | To play
            (4{suit}) | ~5+ {suit}, ~4-9 hcp               | natural | Pre-emptive raise
        """
    if at.level(suit) == 2:
        yield f"""
            3{suit} | {support}+ {suit}, ~11-12 {points} | invite  | Limit raise
            2{suit} | {support}+ {suit}, ~6-10 {points}  | natural | Single raise
        """
    elif at.level(suit) == 3:
        yield f"3{suit} | {support}+ {suit}, ~8-12 {points} | natural | Competitive raise"
