"""Natural bidding towards game, at any stage of the auction and at any score."""

from collections.abc import Iterator

from pubprotocol.cards import SUITS
from pubserver.robots.bridge.bidding.memory import NOTHING
from pubserver.robots.bridge.bidding.rules import Kind
from pubserver.robots.bridge.bidding.situation import MAJORS, MINORS, Situation
from pubserver.robots.bridge.bidding.system import probes
from pubserver.robots.bridge.bidding.system.game_values import (
    for_game,
    least_to_try,
    may_invite,
)


def towards_game(at: Situation) -> Iterator[str]:
    if at.game_reached and not at.forced:
        yield from better_game(at)
        return
    majors = [(suit, need) for suit, need in at.fits if suit in MAJORS]
    for suit, need in majors:
        if need <= 5:
            yield from _delayed_raise(at, suit)
            yield from _setting_trumps(at, suit, need)
            yield from _suit_game(at, suit, need)
            yield from probes.game_tries(at, suit)
            yield from _invitation(at, suit, f"{need}+ {suit}", f"for{suit}")
    for suit in SUITS[1::-1]:
        if suit in at.unbid and at.level(suit) == 1 and at.partner.actions:
            yield from _one_of_a_major(at, suit)
    for suit, need in majors:
        if need > 5:
            yield from _suit_game(at, suit, need)
    yield from probes.new_minor(at)
    yield from _support_on_the_way(at)
    yield from probes.delayed_support(at)
    yield from probes.forcing_suits(at)
    if not at.we_hold_it and at.standing.strain == "N" and at.partner.actions:
        # Their notrump will pay more than our game.
        yield f"X | {25 - at.partner.low}+ hcp | penalty | Penalty double"
    for suit, need in at.fits:
        if suit in MINORS:
            yield from _setting_trumps(at, suit, need)
    yield from probes.stoppers(at)
    yield from _notrump_game(at)
    for suit, need in at.fits:
        if suit in MINORS:
            yield from _suit_game(at, suit, need)
    yield from _third_bid(at)
    for suit, need in majors:
        if need > 5 and not at.is_second_suit(suit):
            yield from _invitation(at, suit, f"6+ {suit}", "pts", extra=1)
    for suit in at.me.suits:
        if suit in MINORS and at.me.low >= 10 and not at.i_opened and at.we_opened:
            yield from _long_minor(at, suit)
    if at.agreed not in MAJORS:
        stoppers = at.stoppers(at.their_suits + at.unbid[:1] * (len(at.unbid) == 1))
        yield from _invitation(at, "N", stoppers, "hcp")
    for suit, need in at.fits:
        if suit in MINORS and not at.is_second_suit(suit):
            # A minor that partner opened, and followed with another suit, is seldom short.
            length = min(need, 4 if suit in at.partner.suits[:-1] else 6)
            points = f"for{suit}" if need <= 2 else "pts"
            yield from _invitation(at, suit, f"{length}+ {suit}", points)
    if at.agreed not in MAJORS and len(at.unbid) == 1:
        yield from _invitation(at, "N", f"even, {at.stoppers(at.their_suits)}", "hcp")


def _delayed_raise(at: Situation, suit: str) -> Iterator[str]:
    """A responder who went by way of the two level was too strong for a limit raise."""
    first = at.me.actions[0] if len(at.me.actions) == 1 else NOTHING
    is_two_over_one = first.level == 2 and first.kind is Kind.FORCING and not at.contested
    if is_two_over_one and suit == at.opening.strain and at.standing.level == 2:
        yield f"3{suit} | 3+ {suit}, ~15+ for{suit} | game | A fit, with slam in mind"


def _support_on_the_way(at: Situation) -> Iterator[str]:
    """Partner has invited 3N, and may have a fifth card in a major."""
    if at.standing.call != "2N" or at.partner.last.kind is not Kind.INVITE or not at.we_hold_it:
        return
    for major in at.partner.suits:
        if major in MAJORS and at.partner.lengths[major] == 4 and at.partner.low < 17:
            hand = f"3 {major}, ~{for_game(at, 'N')}+ hcp"
            yield f"3{major} | {hand} | game | Accepts, with three-card support"


def _third_bid(at: Situation) -> Iterator[str]:
    """Opener has named two suits and heard a sign-off, so to go on shows extra values."""
    major = at.partner.suits[:1]
    if not at.i_opened or at.since_opening != 8 or len(at.me.suits) < 2 or at.contested:
        return
    if major in MAJORS and at.level(major) == 2 and not at.should_bid and not at.agreed:
        yield f"2{major} | 3 {major}, ~16+ pts | invite | Three-card support, and extra values"


def _long_minor(at: Situation, suit: str) -> Iterator[str]:
    if at.level(suit) == 3 and at.standing is at.partner.last and not at.in_game_force:
        hand = f"6+ {suit}, ~0-{for_game(at, 'N') - 1} hcp, no even"
        yield f"3{suit} | {hand} | natural | Long suit"


def _one_of_a_major(at: Situation, suit: str) -> Iterator[str]:
    kind = "forcing" if at.we_opened and not at.i_opened and at.me.high > 12 else "natural"
    length = 4 if at.we_opened else 5
    yield f"1{suit} | {length}+ {suit}, ~{max(6, at.me.low)}+ pts | {kind} | New suit"


def _notrump_game(at: Situation) -> Iterator[str]:
    if at.level("N") > 3 or at.agreed in MAJORS:
        return
    least = for_game(at, "N") + 3 * at.partner.has_made(Kind.PREEMPT)
    hand = f"~~{least}-{max(least, 32 - at.partner.likely)} hcp, {at.stoppers(at.their_suits)}"
    for suit, need in at.fits:
        if suit in MAJORS and need <= 5 and at.level(suit) <= 4:
            yield f"{at.game(suit)} | {need}+ {suit}, ~{least + 1}+ hcp | natural | To play"
            hand += f", 0-{need - 1} {suit}"
    minor = at.standing.strain
    if at.partner.last.kind is Kind.INVITE and minor in MINORS and at.partner.lengths[minor] > 5:
        yield f"3N | 3+ {minor}, 1+ top{minor}, ~{least - 2}+ hcp | natural | To play"
    if at.in_game_force and at.level("N") == 2:
        hand = f"{at.stoppers(at.their_suits + at.unbid)}, even"
        yield f"2N | {hand} | game | Natural"
    elif at.in_game_force and at.standing.strain != "N":
        yield f"3N | {hand}, {at.stoppers(at.unbid[:1] * (len(at.unbid) == 1))} | natural | To play"
    else:
        yield f"{at.game('N')} | {hand} | natural | To play"


def _for_slam_interest(at: Situation) -> int:
    least = 29 - at.partner.low
    if at.me.is_limited and at.partner.high - at.partner.low > 8:
        return min(max(least, at.me.low), at.me.likely + 1)
    return at.me.low if least <= at.me.low else max(least, at.me.low + 2)


def _setting_trumps(at: Situation, suit: str, need: int) -> Iterator[str]:
    if at.in_game_force and need <= 5 and at.level(suit) < at.us.game_level(suit):
        extra = _for_slam_interest(at) + (suit in MINORS and at.me.low + at.partner.low < 29)
        call = f"{max(3, at.level(suit))}{suit}"
        yield f"{call} | {need}+ {suit}, ~{extra}+ for{suit} | game | A fit, with slam in mind"


def _suit_game(at: Situation, suit: str, need: int) -> Iterator[str]:
    is_asked = at.should_bid or at.partner.last.kind is Kind.INVITE
    has_told_all = at.me.has_made(Kind.PREEMPT) and suit in at.me.suits[:1] and not is_asked
    if at.level(suit) > 5 or has_told_all:
        return
    least, most = for_game(at, suit), 32 - at.partner.likely
    # The five level belongs to the opponents.
    least += 2 * (suit in MAJORS and at.level(suit) == 5)
    if at.in_game_force and suit in MAJORS and at.level(suit) < 4:
        most = _for_slam_interest(at) - 1
    call = at.game(suit)
    has_room = at.level(suit) < at.us.game_level(suit)
    # While partner must bid again, a suit of my own can be shown more cheaply.
    can_wait = (need > 6 and at.in_game_force) or (suit in MINORS and at.level(suit) <= 3)
    if at.forced and has_room and can_wait:
        return
    if need > 5 and at.is_second_suit(suit):
        if not has_room and not at.agreed:
            yield f"{call} | 5+ {suit}, no even, ~~{least + 1}+ pts | natural | Second suit"
        return
    if need > 6:
        # With no fit in sight, shortness is not worth counting, nor is partner's long suit.
        least += 3 * at.partner.has_made(Kind.PREEMPT)
        for shape, extra in (
            (f"7+ {suit}", 0),
            (f"6+ {suit}, good{suit}", 1 + 2 * (suit in MINORS)),
        ):
            yield f"{call} | {shape}, ~~{least + extra - 1}+ pts | natural | To play"
        return
    yield f"{call} | ~{need}+ {suit}, ~~{least}-{max(least, most)} for{suit} | natural | To play"
    yield f"({call}) | {need}+ {suit}, {most + 1}+ for{suit} | natural | To play"


def better_game(at: Situation) -> Iterator[str]:
    """Partner has offered a game, and I may know of a sounder one."""
    strain = at.standing.strain
    if not at.game_reached or at.standing.level > 5 or at.standing is not at.partner.last:
        return
    for suit, need in () if at.me.has_made(Kind.PREEMPT) else at.fits:
        if suit == strain or at.level(suit) > max(at.us.game_level(suit), at.standing.level):
            continue
        call = at.game(suit)
        if strain == "N" and suit in MAJORS:
            length = need if at.me.lengths[suit] >= 6 else min(need, 6)
            yield f"{call} | ~{length}+ {suit} | natural | A better game"
        elif strain == "N":
            least = 31 + 2 * at.us.matchpoints - at.partner.likely
            hand = f"~{need + 2}+ {suit}, no even, ~~{least}+ for{suit}"
            yield f"{call} | {hand} | natural | A better game"
        elif strain in MAJORS and suit in MINORS:
            continue
        elif suit in at.partner.suits and strain in at.partner.suits and strain != at.agreed:
            yield f"{call} | {suit}>{strain} | natural | Preference"
        elif at.partner.lengths[strain] < 7 and at.me.lengths[strain] < 3:
            hand = f"~{need}+ {suit}, 0-{6 - at.partner.lengths[strain]} {strain}"
            yield f"{call} | {hand} | natural | A better game"


def _invitation(
    at: Situation, strain: str, hand: str, points: str, extra: int = 0
) -> Iterator[str]:
    if not at.partner.actions or at.in_game_force or at.me.has_made(Kind.PREEMPT):
        return
    # Three of a minor asks for 3N.
    aim = "N" if strain in MINORS and at.us.game_level(strain) == 5 else strain
    level = 3 if aim != strain else at.us.game_level(strain) - 1
    lowest = at.level(strain) + (not at.we_hold_it and strain != "N")
    is_raise = at.standing.strain == strain and at.partner.last.kind is not Kind.INVITE
    if aim != strain and (level < lowest or (level == lowest and not is_raise)):
        return
    if level < lowest or (aim == strain and not may_invite(at, strain)):
        return
    game = for_game(at, aim) + extra
    least = least_to_try(at, aim, game)
    if at.i_opened and not at.me.is_limited and len(at.me.actions) == 1:
        least = max(least, at.me.low + 3)
    # An invitation needs something in reserve, unless partner has been promised another bid.
    if at.me.low < least < game or (least < game and at.me.last.kind is Kind.FORCING):
        yield f"{level}{strain} | {hand}, ~{least}-{game - 1} {points} | invite | Invites game"
