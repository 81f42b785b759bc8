"""Natural bidding towards game, at any stage of the auction and at any score."""

from collections.abc import Iterator

from pubprotocol.cards import SUITS
from pubserver.robots.bridge.bidding.rules import Kind
from pubserver.robots.bridge.bidding.situation import MAJORS, MINORS, Situation

# The points that two hands need for each level.
_IN_A_SUIT = {1: 19, 2: 21, 3: 23, 4: 26, 5: 29}
_IN_NOTRUMP = {1: 21, 2: 23, 3: 25}


def games(at: Situation) -> Iterator[str]:
    if at.game_reached and not at.forced:
        yield from _better_game(at)
        return
    for suit, need in at.fits:
        if suit in MAJORS:
            yield from _suit_game(at, suit, need)
    yield from _forcing_suits(at)
    least = _for_game(at, "N")
    if not at.we_hold_it and at.standing.strain == "N" and at.partner.actions:
        # Their notrump will pay more than our game.
        yield f"X | {25 - at.partner.low}+ hcp | penalty | Penalty double"
    if at.level("N") <= 3:
        hand = f"~~{least}-{max(least, 32 - at.partner.likely)} hcp, {at.stoppers(at.their_suits)}"
        yield f"{_game(at, 'N')} | {hand} | natural | To play"
    for suit, need in at.fits:
        if suit in MINORS:
            yield from _suit_game(at, suit, need)


def _for_game(at: Situation, strain: str) -> int:
    """The points that I need to bid game without consulting partner."""
    level = max(at.us.game_level(strain), at.level(strain))
    table = _IN_NOTRUMP if strain == "N" else _IN_A_SUIT
    needed = table.get(level, 32) - (at.us.vulnerable and strain != "N")
    if at.in_game_force and strain not in MINORS:
        return 0
    if _may_invite(at, strain):
        return needed - max(at.partner.low, at.partner.likely - 1)
    return needed - at.partner.likely


def _may_invite(at: Situation, strain: str) -> bool:
    # The lowest bid over the opponents only competes.
    lowest = at.level(strain) + (not at.we_hold_it and strain != "N")
    return (
        lowest < at.us.game_level(strain)
        and at.partner.high - at.partner.low >= 2
        and at.partner.last.kind not in (Kind.INVITE, Kind.PREEMPT)
        and not at.in_game_force
    )


def _game(at: Situation, strain: str) -> str:
    return f"{max(at.us.game_level(strain), at.level(strain))}{strain}"


def _suit_game(at: Situation, suit: str, need: int) -> Iterator[str]:
    if at.level(suit) > 5:
        return
    least, most = _for_game(at, suit), 32 - at.partner.likely
    call = _game(at, suit)
    has_room = at.level(suit) < at.us.game_level(suit)
    if at.in_game_force and has_room and suit in MAJORS and need <= 5:
        extra = max(29 - at.partner.low, at.me.low + 3)
        yield f"3{suit} | {need}+ {suit}, ~{extra}+ for{suit} | game | A fit, with slam in mind"
        most = extra - 1
    yield f"{call} | ~{need}+ {suit}, ~~{least}-{max(least, most)} for{suit} | natural | To play"
    if need > 6 and suit in MAJORS:
        yield f"{call} | 6+ {suit}, good{suit}, ~~{least + 1}+ for{suit} | natural | To play"


def _better_game(at: Situation) -> Iterator[str]:
    """Partner has offered a game, and I may know of a sounder one."""
    strain = at.standing.strain
    if at.standing.level > 5 or at.standing is not at.partner.last:
        return
    for suit, need in at.fits:
        if suit == strain or at.level(suit) > max(at.us.game_level(suit), at.standing.level):
            continue
        if strain == "N" and suit in MAJORS:
            yield f"{_game(at, suit)} | ~{min(need, 6)}+ {suit} | natural | A better game"
        elif strain == "N":
            hand = f"~{need + 2}+ {suit}, no even, ~~{31 - at.partner.likely}+ for{suit}"
            yield f"{_game(at, suit)} | {hand} | natural | A better game"
        elif at.partner.lengths[strain] < 7 and at.me.lengths[strain] < 3:
            hand = f"~{need}+ {suit}, 0-{6 - at.partner.lengths[strain]} {strain}"
            yield f"{_game(at, suit)} | {hand} | natural | A better game"


def _forcing_suits(at: Situation) -> Iterator[str]:
    """With the values for game, look for a major before settling for notrump."""
    could_insist = at.me.high - at.me.low >= 5 and at.me.high + at.partner.low >= 25
    is_free = at.standing is at.partner.last and at.partner.last.kind is not Kind.PREEMPT
    if not at.in_game_force and not (could_insist and is_free and not at.us.below):
        return
    if any(
        at.me.lengths[major] + at.partner.lengths[major] >= 8
        for major in at.me.suits
        if major in MAJORS
    ):
        return
    strong = "any" if at.in_game_force else f"{25 - at.partner.low}+ pts"
    for major in MAJORS:
        if at.level(major) > 3 or major in at.their_suits or major in at.partner.suits:
            continue
        if major not in at.me.suits:
            # Over a 1N rebid a lower suit is weak, and it takes a jump to insist.
            jump = at.standing.call == "1N" and "S" in at.me.suits
            length = 4 if at.level(major) < 3 or at.in_game_force else 5
            length = 5 if at.partner.lengths[major] == 2 else length
            yield f"{at.bid(major, jump)} | {length}+ {major}, {strong} | forcing | New suit"
        elif at.in_game_force:
            length = max(5, at.me.lengths[major] + 1)
            yield f"{at.bid(major)} | {length}+ {major} | game | Extra length"
        elif at.me.lengths[major] == 4:
            for minor in MINORS:
                if minor in at.unbid and at.level(minor) <= 3:
                    hand = f"5+ {major}, 3+ {minor}, {strong}"
                    yield f"{at.bid(minor, at.level(minor) < 3)} | {hand} | game | New suit"
    for minor in MINORS:
        if minor in at.unbid and at.level(minor) <= 3 and at.partner.lengths[minor] < 3:
            hand = f"5+ {minor}, no even, {strong}"
            yield f"{at.bid(minor, at.level(minor) < 3)} | {hand} | game | New suit"


def tries(at: Situation) -> Iterator[str]:
    if at.game_reached or not at.partner.actions:
        return
    for suit, need in at.fits:
        if suit in MAJORS:
            yield from _invitation(at, suit, f"{min(need, 6)}+ {suit}", f"for{suit}")
    for suit in SUITS[1::-1]:
        if suit in at.unbid and at.level(suit) == 1:
            length = 4 if at.we_opened else 5
            yield f"1{suit} | {length}+ {suit}, ~{max(6, at.me.low)}+ pts | natural | New suit"
    yield from _invitation(at, "N", at.stoppers(at.their_suits), "hcp")
    for suit, need in at.fits:
        if suit in MINORS:
            yield from _invitation(at, suit, f"{min(need, 6)}+ {suit}", "pts")


def _invitation(at: Situation, strain: str, hand: str, points: str) -> Iterator[str]:
    # Three of a minor asks for 3N.
    aim = "N" if strain in MINORS and at.us.game_level(strain) == 5 else strain
    level = 3 if aim != strain else at.us.game_level(strain) - 1
    lowest = at.level(strain) + (not at.we_hold_it and strain != "N")
    if aim != strain and (level < lowest or (level == lowest and at.standing.strain != strain)):
        return
    if level < lowest or (aim == strain and not _may_invite(at, strain)) or at.in_game_force:
        return
    game = _for_game(at, aim)
    least = max(game - (2 if aim == "N" else 3), game + at.partner.low - at.partner.high)
    # Stayman has promised enough to invite; any other call needs something in reserve.
    if (least > at.me.low or at.me.last.kind is Kind.STAYMAN) and least < game:
        yield f"{level}{strain} | {hand}, ~{least}-{game - 1} {points} | invite | Invites game"
