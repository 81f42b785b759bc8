"""Answering partner's overcall."""

from collections.abc import Iterator

from pubprotocol.bridge.moves import DOUBLE
from pubserver.robots.bridge.bidding.rules import Kind
from pubserver.robots.bridge.bidding.situation import MAJORS, MINORS, Situation, is_below
from pubserver.robots.bridge.bidding.system import slams
from pubserver.robots.bridge.bidding.system.doubles import responsive
from pubserver.robots.bridge.bidding.system.openings import after_preempt


def after_two_suiter(at: Situation) -> Iterator[str]:
    suits = at.partner.suits[-2:]
    for suit in suits:
        longer = f"{suit}>={suits.replace(suit, '') or suit}"
        if at.level(suit) > 5:
            continue
        if suit in MAJORS:
            yield f"""
                4{suit} | 3+ {suit}, {longer}, ~~14+ for{suit} | natural | To make, or to obstruct
                4{suit} | ~4+ {suit}, {longer}, ~~8+ for{suit} | natural | To make, or to obstruct
            """
        else:
            hand = f"~5+ {suit}, ~~8+" if at.interrupted else f"4+ {suit}, ~15+"
            yield f"5{suit} | {hand} for{suit}, {longer} | natural | To make, or to save"
        if not at.interrupted:
            if at.level(suit) + 1 < at.us.game_level(suit):
                hand = f"{4 + (suit in MINORS)}+ {suit}, {longer}, ~5-9 for{suit}"
                yield f"{at.bid(suit, 1)} | {hand} | preempt | Pre-emptive raise"
            yield f"{at.bid(suit)} | 3+ {suit}, {longer}, ~0-13 for{suit} | natural | Preference"
        elif at.level(suit) < at.us.game_level(suit):
            hand = f"~{max(3, at.level(suit))}+ {suit}, {longer}, ~~7-13 for{suit}"
            yield f"{at.bid(suit)} | {hand} | natural | Competing"
    if len(suits) == 1 and not at.interrupted:
        if at.level(suits) == 2:
            yield f"(2{suits}) | 2+ {suits}, 0-14 hcp | natural | No fit to show"
        if at.level("N") <= 3:
            yield f"{at.bid('N')} | 0-2 {suits} | minor? | Asks for the minor"
    elif len(suits) == 1 and at.level("C") <= 4:
        hand = f"0-2 {suits}, 3+ C, 3+ D, ~~9+ hcp"
        yield f"{at.bid('C')} | {hand} | natural | To play in partner's minor"
    if len(suits) == 1 and at.interrupted:
        yield f"4N | 0-2 {suits}, ~4+ C, ~4+ D, ~~8+ hcp | minor? | Asks for the minor"
    if at.interrupted or not suits:
        return
    yield f"3N | ~16+ hcp, {at.stoppers(at.their_suits)} | natural | To play"
    for suit in at.cheapest_first(suits):
        longer = f"{suit}>={suits.replace(suit, '') or suit}"
        yield f"({at.bid(suit)}) | {longer} | natural | No fit to show"


def show_the_minor(at: Situation) -> Iterator[str]:
    yield f"""
        {at.bid("D")}   | 5+ D | natural | The minor
        {at.bid("C")}   | 5+ C | natural | The minor
        ({at.bid("D")}) | D>C  | natural | The longer minor
        ({at.bid("C")}) | any  | natural | No minor to show
    """


def two_suiters_rebids(at: Situation) -> Iterator[str]:
    if len(at.me.suits) == 1 and at.standing is at.partner.last and at.standing.strain == "C":
        yield f"{at.bid('D')} | 5+ D | final | The minor is diamonds"
        yield "P | any | natural | The minor is clubs"
    elif at.standing is at.me.last and at.doubled:
        for suit in at.cheapest_first(at.me.suits):
            yield f"{at.bid(suit)} | any | natural | Partner had no preference"


def after_overcall(at: Situation) -> Iterator[str]:
    overcall = at.partner.last
    suit = overcall.strain
    if not suit or suit not in at.partner.suits:
        return
    if overcall.kind is Kind.PREEMPT:
        yield from after_preempt(at)
    if overcall.kind is not Kind.NATURAL or at.standing.level > 3:
        return
    if at.standing.level == 3:
        # There is no room for a cue bid.
        yield from slams.with_a_fit(at, [(suit, 3)])
    if suit in MAJORS:
        yield from _raises(at, suit)
    for other in at.unbid:
        if other in MAJORS:
            yield from _new_suit(at, other)
    yield from responsive(at)
    least, stoppers = 25 - at.partner.likely, at.stoppers(at.their_suits)
    if at.their_suits:
        yield f"""
            3N | ~{least + 1}+ hcp, {stoppers}            | natural | To play
            2N | ~{least - 2}-{least} hcp, {stoppers}     | invite  | Invites 3N
            1N | ~9-{least - 3} hcp, {stoppers}           | natural | Natural
        """
    if suit in MINORS:
        yield from _raises(at, suit)
    for other in at.unbid:
        if other in MINORS:
            yield from _new_suit(at, other)
    cue = min(at.their_suits, key=at.level, default="")
    if cue and at.level(cue) <= 3 and at.right.last.call != DOUBLE:
        yield f"({at.bid(cue)}) | {least + 1}+ hcp | relay | Cue bid, too strong for anything else"


def _new_suit(at: Situation, suit: str) -> Iterator[str]:
    level = at.level(suit)
    if suit in MAJORS and level <= 4:
        yield f"4{suit} | 6+ {suit}, good{suit}, ~~{27 - at.partner.low}+ pts | natural | To play"
        yield f"4{suit} | 7+ {suit}, good{suit}, ~11+ pts | natural | To play"
    if level == 1:
        yield f"1{suit} | 5+ {suit}, ~8-17 pts | natural | New suit"
        yield f"(1{suit}) | 4+ {suit}, good{suit}, ~10-17 pts | natural | New suit"
    elif level <= 3:
        least = 6 + 2 * level - (suit in MAJORS)
        yield f"""
            {at.bid(suit)} | 6+ {suit}, ~{least}-17 pts | natural | New suit
            {at.bid(suit)} | 5+ {suit}, fair{suit}, ~{least + 1}-17 pts | natural | New suit
        """


def _raises(at: Situation, suit: str) -> Iterator[str]:
    cue = min(at.their_suits[::-1], key=at.level, default="")
    strong = max(20 - at.partner.low, 11)
    if suit in MAJORS:
        yield f"4{suit} | ~5+ {suit}, ~4-10 hcp, no flat | natural | To make, or to obstruct"
    else:
        yield f"5{suit} | ~6+ {suit}, ~3-9 hcp, no even | preempt | Pre-emptive raise"
    has_room = bool(cue) and is_below(at.bid(cue), f"3{suit}")
    if has_room:
        hand = f"3+ {suit}, {strong}+ for{suit}, 10+ hcp"
        yield f"{at.bid(cue)} | {hand} | relay | Cue bid, a strong raise"
    game = 26 - at.partner.likely
    if suit in MAJORS:
        yield f"4{suit} | 3+ {suit}, ~~{game + has_room}+ for{suit} | natural | To play"
    top = strong + 1 if has_room else game - 1
    if at.level(suit) == 2:
        yield f"""
            3{suit} | 4+ {suit}, ~3-7 hcp, no flat  | preempt | Pre-emptive raise
            2{suit} | 3+ {suit}, ~7-{top} for{suit} | natural | Single raise
        """
    elif at.level(suit) == 3:
        yield f"""
            3{suit} | 3+ {suit}, ~8-{top} for{suit} | natural | Competitive raise
            3{suit} | 4+ {suit}, ~6-{top} for{suit} | natural | Competitive raise
        """
