"""Answering partner's overcall or takeout double."""

from collections.abc import Iterator

from pubprotocol.bridge.moves import REDOUBLE
from pubprotocol.cards import SUITS
from pubserver.robots.bridge.bidding.rules import Kind
from pubserver.robots.bridge.bidding.situation import MAJORS, MINORS, Situation


def penalty_pass(at: Situation) -> Iterator[str]:
    theirs, level = at.standing.strain, at.standing.level
    if theirs != "N" and at.right.last.call != REDOUBLE:
        trumps = (f"5+ {theirs}, good{theirs}", f"~4+ {theirs}, fair{theirs}", f"~3+ {theirs}")
        stack = trumps[(level > 1) + (level > 3)]
        yield f"P | {stack}, ~~{8 if level < 3 else 4}+ hcp | natural | Passes for penalties"
        if level > 3:
            yield "P | ~0-12 hcp, balanced | natural | Would rather defend"


def after_takeout_double(at: Situation) -> Iterator[str]:
    theirs, level = at.standing.strain, at.standing.level
    yield from penalty_pass(at)
    if at.me.actions or at.partner.suits:
        return
    game = 24 - at.partner.low
    stoppers = at.stoppers(at.their_suits)
    suits = [suit for suit in SUITS if suit not in at.their_suits and suit != theirs]
    majors = [suit for suit in suits if suit in MAJORS]
    for major in majors:
        hand = (
            f"4+ {major}, {major}>={'H' if major == 'S' else 'S'}" if majors[1:] else f"4+ {major}"
        )
        if at.level(major) < 4:
            least = game if at.level(major) < 3 else game - 1
            yield f"4{major} | {hand}, ~{least}-19 pts | natural | To play"
        if at.level(major) < 3:
            yield f"{at.bid(major, 1)} | {hand}, ~{game - 4}-{game - 1} pts | invite | Jump advance"
    yield f"3N | ~{game}-18 hcp, {stoppers} | natural | To play"
    if theirs != "N" and level < 4:
        yield f"{at.bid(theirs)} | {game}+ hcp | relay | Cue bid, too strong for a jump"
    weak = f"~0-{game - 5} pts" if level == 1 else f"~0-{game - 1} pts" if level < 4 else "any"
    for major in majors:
        yield f"{at.bid(major)} | 4+ {major}, longest{major}, {weak} | natural | Best suit"
    for major in majors:
        yield f"{at.bid(major)} | 4+ {major}, {weak} | natural | Best suit"
    yield f"""
        2N | ~{game - 2}-{game - 1} hcp, {stoppers} | invite  | Invites 3N
        1N | 7-{game - 3} hcp, {stoppers}           | natural | Natural
    """
    for minor in MINORS:
        if minor in suits:
            if at.level(minor) < 3:
                hand = f"4+ {minor}, ~{game - 3}-{game + 1} pts"
                yield f"{at.bid(minor, 1)} | {hand} | invite | Jump advance"
            hand = f"4+ {minor}, longest{minor}, ~0-{game} pts"
            yield f"{at.bid(minor)} | {hand} | natural | Best suit"
    for length in (4, 3):
        for suit in sorted(suits, key=at.level):
            yield f"({at.bid(suit)}) | {length}+ {suit} | natural | Best suit"


def free_advances(at: Situation) -> Iterator[str]:
    """The next player has bid over partner's takeout double, so a bid shows some values."""
    game = 25 - at.partner.low
    for suit in at.unbid:
        level = at.level(suit)
        if suit in MAJORS and level <= 4:
            yield f"4{suit} | {4 + (level > 3)}+ {suit}, ~~{game}-19 for{suit} | natural | To play"
        if level <= 3:
            length = 4 if suit in MAJORS else 5
            hand = f"~{length}+ {suit}, longest{suit}, ~{4 + 2 * level}-{game - 1} for{suit}"
            yield f"{at.bid(suit)} | {hand} | natural | Free bid"


def doublers_rebids(at: Situation) -> Iterator[str]:
    """A new suit or notrump after a takeout double shows a hand too strong to overcall."""
    advance = at.partner.last
    if advance.is_bid and (advance.kind is not Kind.NATURAL or at.partner.low > 0):
        return
    no_fit = f"0-3 {advance.strain}" if advance.is_bid and advance.strain in MAJORS else "any"
    stoppers = at.stoppers(at.their_suits)
    for suit in at.unbid:
        if suit in MAJORS and at.level(suit) <= 4:
            yield f"4{suit} | 6+ {suit}, ~~21+ pts | natural | To play"
            if at.level(suit) < 4:
                hand = f"5+ {suit}, ~18+ pts, {no_fit}"
                yield f"{at.bid(suit)} | {hand} | natural | Too strong to overcall"
    if at.level("N") < 3:
        hand = f"~19-21 hcp, even, {stoppers}, {no_fit}"
        yield f"{at.bid('N')} | {hand} | natural | Too strong to overcall"
    least = 19 if at.level("N") == 3 else 22
    yield f"3N | ~~{least}+ hcp, {stoppers}, {no_fit} | natural | To play"
    for suit in at.unbid:
        if suit in MINORS and at.level(suit) <= 4:
            hand = f"5+ {suit}, ~{16 + at.level(suit)}+ pts, {no_fit}"
            yield f"{at.bid(suit)} | {hand} | natural | Too strong to overcall"


def after_two_suiter(at: Situation) -> Iterator[str]:
    suits = at.partner.suits
    for suit in suits:
        longer = f"{suit}>={suits.replace(suit, '') or suit}"
        if suit in MAJORS:
            yield f"4{suit} | 3+ {suit}, {longer}, ~~13+ for{suit} | natural | To play"
        yield f"{at.bid(suit)} | 3+ {suit}, {longer}, ~0-14 hcp | natural | Preference"
    if len(suits) == 1:
        yield f"2N | 0-1 {suits} | relay | Asks for the minor"
    cheapest = min(suits, key=at.level)
    yield f"({at.bid(cheapest)}) | any | natural | No fit to show"


def after_overcall(at: Situation) -> Iterator[str]:
    overcall = at.partner.last
    if overcall.kind is Kind.TAKEOUT:
        yield from free_advances(at)
    suit = overcall.strain
    if overcall.kind is not Kind.NATURAL or suit not in at.partner.suits or not suit:
        return
    cue = min(at.their_suits, key=at.level, default="")
    if suit not in MAJORS or not cue or at.level(suit) > 3:
        return
    strong = 19 - at.partner.low
    yield f"4{suit} | 5+ {suit}, ~4-10 hcp | natural | To make, or to shut them out"
    has_room = at.level(cue) < 3 or (at.level(cue) == 3 and SUITS.index(cue) > SUITS.index(suit))
    if has_room:
        top = max(strong, 11) - 1
        yield f"{at.bid(cue)} | 3+ {suit}, {top + 1}+ for{suit} | relay | Cue bid, a strong raise"
    else:
        top = strong + 4
        yield f"4{suit} | 3+ {suit}, ~~{top + 1}+ for{suit} | natural | To play"
    if at.level(suit) == 2:
        yield f"""
            3{suit} | 4+ {suit}, ~3-7 hcp          | preempt | Pre-emptive raise
            2{suit} | 3+ {suit}, ~6-{top} for{suit} | natural | Single raise
        """
    else:
        yield f"""
            3{suit} | 3+ {suit}, ~8-{top} for{suit} | natural | Competitive raise
            3{suit} | 4+ {suit}, ~6-{top} for{suit} | natural | Competitive raise
        """
