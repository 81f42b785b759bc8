"""Answering partner's takeout double, and the doubler's next call."""

from collections.abc import Iterator

from pubprotocol.bridge.moves import REDOUBLE
from pubprotocol.cards import SUITS
from pubserver.robots.bridge.bidding.rules import Kind
from pubserver.robots.bridge.bidding.situation import MAJORS, MINORS, Situation
from pubserver.robots.bridge.bidding.system.doubles import responsive


def _penalty_pass(at: Situation) -> Iterator[str]:
    theirs, level = at.standing.strain, at.standing.level
    if theirs == "N":
        yield f"P | ~{7 if at.standing is at.opening else 10}+ hcp | natural | Passes for penalties"
    elif at.me.has_made(Kind.NOTRUMP):
        yield f"P | ~{3 + (level < 3)}+ {theirs} | natural | Passes for penalties"
    elif at.right.last.call != REDOUBLE:
        trumps = (f"5+ {theirs}, good{theirs}", f"~4+ {theirs}, fair{theirs}", f"~3+ {theirs}")
        stack = trumps[(level > 1) + (level > 3)]
        yield f"P | {stack}, ~~{8 if level < 3 else 4}+ hcp | natural | Passes for penalties"
        yield f"P | {5 + (level == 1)}+ {theirs}, ~~7+ hcp | natural | Passes for penalties"
        if level > 3:
            short = [f"0-4 {suit}" for suit in MAJORS if at.level(suit) == 4 and suit in at.unbid]
            yield f"P | {', '.join(['~0-12 hcp, even', *short])} | natural | Would rather defend"


def after_negative_double(at: Situation) -> Iterator[str]:
    yield from _penalty_pass(at)
    if at.i_opened and at.level("N") == 1:
        no_fit = [f"0-3 {major}" for major in MAJORS if at.partner.lengths[major] > 3]
        hand = ", ".join(["18-19 hcp, balanced", at.stoppers(at.their_suits), *no_fit])
        yield f"2N | {hand} | invite | Too strong for 1N"


def run_from_the_double(at: Situation) -> Iterator[str]:
    """Partner has doubled 1N for penalties, and will get no help from me."""
    if at.standing.call == "1N" and not at.we_hold_it and not at.me.actions and not at.we_opened:
        for suit in at.unbid:
            yield f"2{suit} | 5+ {suit}, longest{suit}, ~0-4 hcp | final | Too weak to defend"
        yield "P | any | natural | Content to defend"


def rescue(at: Situation) -> Iterator[str]:
    for length in (5, 4, 3, 0):
        for suit in at.cheapest_first(at.unbid):
            yield f"({at.bid(suit)}) | {length}+ {suit} | final | Rescue"


def after_double(at: Situation) -> Iterator[str]:
    theirs, level = at.standing.strain, at.standing.level
    yield from _penalty_pass(at)
    if at.me.actions or len(at.partner.suits) > 1:
        return
    game = min(23 + (level > 1) - at.partner.low, 15)
    stoppers = at.stoppers(at.their_suits)
    suits = [suit for suit in SUITS if suit not in at.their_suits and suit != theirs]
    for suit in suits if at.right.last.call == REDOUBLE and level == 1 else ():
        hand = f"{4 + at.level(suit)}+ {suit}, ~5-9 hcp"
        yield f"{at.bid(suit, 1)} | {hand} | preempt | Pre-emptive jump"
    for suit in at.partner.suits:
        if suit in MAJORS:
            yield f"{at.game(suit)} | 3+ {suit}, ~{game + 1}+ for{suit} | natural | To play"
            yield f"{at.bid(suit)} | 3+ {suit}, ~0-{game} for{suit} | natural | A fit"
    majors = [suit for suit in suits if suit in MAJORS and suit not in at.partner.suits]
    cue = f"{at.bid(theirs)} | {game}+ hcp" if theirs != "N" and level < 4 else ""
    if cue and majors[1:]:
        yield f"{cue}, 4 S, 4 H | relay | Cue bid, too strong for a jump"
    for major in majors:
        hand = f"4+ {major}, {'S>=H' if major == 'S' else 'H>=S'}" if majors[1:] else f"4+ {major}"
        if at.level(major) < 4:
            least = game if at.level(major) < 3 else game - 1
            yield f"4{major} | {hand}, ~{least}-{least + 3} pts | natural | To play"
            yield f"4{major} | 6+ {major}, ~{least - 2}-{least + 3} pts | natural | To play"
        elif at.level(major) == 4:
            yield f"4{major} | 5+ {major}, ~0-19 pts | natural | Best suit"
        if at.level(major) < 3:
            yield f"{at.bid(major, 1)} | {hand}, ~{game - 4}-{game - 1} pts | invite | Jump advance"
    least, most = (game + level - 1, game + 3) if level < 3 else (game - 1, game + 5)
    yield f"3N | ~{least}-{most} hcp, {stoppers} | natural | To play"
    if cue:
        yield f"{cue} | relay | Cue bid, too strong for a jump"
    for major in majors:
        weak = (
            f"~0-{game - (4 if at.level(major) < 3 else 2)} pts" if at.level(major) < 4 else "any"
        )
        yield f"{at.bid(major)} | 4+ {major}, longest{major}, {weak} | natural | Best suit"
    for major in majors:
        weak = (
            f"~0-{game - (4 if at.level(major) < 3 else 2)} pts" if at.level(major) < 4 else "any"
        )
        yield f"{at.bid(major)} | 4+ {major}, {weak} | natural | Best suit"
    yield f"""
        2N | ~{game - 1}-{game} hcp, {stoppers} | invite  | Invites 3N
        1N | ~7-{game - 2} hcp, {stoppers}      | natural | Natural
    """
    for minor in MINORS:
        if minor in suits:
            if at.level(minor) < 3:
                hand = f"4+ {minor}, ~{game - 3}-{game} pts"
                yield f"{at.bid(minor, 1)} | {hand} | invite | Jump advance"
            most = game - 4 if at.level(minor) < 3 else game
            hand = f"4+ {minor}, longest{minor}, ~0-{most} pts"
            yield f"{at.bid(minor)} | {hand} | natural | Best suit"
    for suit in at.partner.suits:
        yield f"({at.bid(suit)}) | {7 - at.partner.lengths[suit]}+ {suit} | natural | Best suit"
    for length in (4, 3):
        for suit in at.cheapest_first(suits):
            yield f"({at.bid(suit)}) | {length}+ {suit} | natural | Best suit"
    if theirs != "N":
        yield f"(P) | {6 - min(level, 2)}+ {theirs} | natural | Has no suit but theirs"


def free_advances(at: Situation) -> Iterator[str]:
    """The next player has bid over partner's takeout double, so a bid shows some values."""
    if at.me.actions or at.partner.suits:
        return
    game = 25 - at.partner.low
    yield from responsive(at)
    for suit in at.unbid:
        level = at.level(suit)
        if suit in MAJORS and level <= 4:
            hand = f"5+ {suit}, ~~{game - 4}-19" if level == 4 else f"4+ {suit}, ~~{game}-19"
            yield f"4{suit} | {hand} for{suit} | natural | To play"
            if level == 1:
                hand = f"4+ {suit}, ~{game - 4}-{game - 1} for{suit}"
                yield f"{at.bid(suit, 1)} | {hand} | invite | Jump advance"
        if level <= 3 + (suit in MINORS):
            length = 4 if suit in MAJORS or level < 3 else 5
            longest = "any" if suit in MAJORS else f"longest{suit}"
            hand = f"~{length}+ {suit}, {longest}, ~{3 + 2 * level}-{game - 1} for{suit}"
            yield f"{at.bid(suit)} | {hand} | natural | Free bid"


def doublers_rebids(at: Situation) -> Iterator[str]:
    """Partner may have been forced to bid on nothing, so any further bid shows a good hand."""
    advance = at.partner.last
    if len(at.me.actions) > 1 or at.game_reached or at.should_bid:
        return
    if advance.is_bid and (advance.kind is not Kind.NATURAL or at.partner.low > 0):
        return
    no_fit, stoppers = "any", at.stoppers(at.their_suits)
    if advance.is_bid and advance.strain in MAJORS:
        suit, no_fit = advance.strain, f"0-3 {advance.strain}"
        least = 27 - 2 * min(at.level(suit), 4)
        yield f"4{suit} | 4+ {suit}, ~~{least}+ for{suit} | natural | To play"
        if at.level(suit) == 2:
            yield f"3{suit} | 4+ {suit}, ~20-22 for{suit}, 18+ hcp | invite | Jump raise"
        if at.level(suit) <= 3:
            least = 17 - 2 * at.interrupted + (at.level(suit) - 2)
            yield f"{at.bid(suit)} | 4+ {suit}, ~{least}-22 for{suit} | natural | Raise"
    for suit in at.unbid:
        if suit in MAJORS and at.level(suit) <= 4:
            least = 24 if at.level(suit) < 3 else 21
            yield f"4{suit} | {5 + (at.level(suit) < 4)}+ {suit}, ~{least}+ pts | natural | To play"
            if at.level(suit) < 3:
                yield f"{at.bid(suit, 1)} | 6+ {suit}, 21-23 pts | invite | Nearly game alone"
            if at.level(suit) < 4:
                hand = f"5+ {suit}, ~18+ pts, {no_fit}"
                yield f"{at.bid(suit)} | {hand} | natural | Too strong to overcall"
    if at.level("N") == 1:
        yield f"2N | ~21-22 hcp, even, {stoppers}, {no_fit} | invite | Nearly game alone"
    if at.level("N") < 3:
        hand = f"~{17 + at.level('N')}-{19 + at.level('N')} hcp, even, {stoppers}, {no_fit}"
        yield f"{at.bid('N')} | {hand} | natural | Too strong to overcall"
    least = 20 if at.level("N") == 3 else 22
    yield f"3N | ~~{least}+ hcp, {stoppers}, {no_fit} | natural | To play"
    for suit in at.unbid:
        if suit in MINORS and at.level(suit) <= 4:
            hand = f"5+ {suit}, ~{16 + at.level(suit)}+ pts, {no_fit}"
            yield f"{at.bid(suit)} | {hand} | natural | Too strong to overcall"
