"""Natural bidding towards game, at any stage of the auction and at any score."""

from collections.abc import Iterator

from pubprotocol.cards import SUITS
from pubserver.robots.bridge.bidding.memory import NOTHING
from pubserver.robots.bridge.bidding.rules import Kind
from pubserver.robots.bridge.bidding.situation import MAJORS, MINORS, Situation, is_below

# The points that two hands need for each level.
_IN_A_SUIT = {1: 19, 2: 21, 3: 23, 4: 26, 5: 29}
_IN_NOTRUMP = {1: 21, 2: 23, 3: 25}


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
            yield from _game_tries(at, suit)
            yield from _invitation(at, suit, f"{need}+ {suit}", f"for{suit}")
    for suit in SUITS[1::-1]:
        if suit in at.unbid and at.level(suit) == 1 and at.partner.actions:
            yield from _one_of_a_major(at, suit)
    for suit, need in majors:
        if need > 5:
            yield from _suit_game(at, suit, need)
    yield from _new_minor(at)
    yield from _support_on_the_way(at)
    yield from _forcing_suits(at)
    if not at.we_hold_it and at.standing.strain == "N" and at.partner.actions:
        # Their notrump will pay more than our game.
        yield f"X | {25 - at.partner.low}+ hcp | penalty | Penalty double"
    for suit, need in at.fits:
        if suit in MINORS:
            yield from _setting_trumps(at, suit, need)
    yield from _notrump_game(at)
    for suit, need in at.fits:
        if suit in MINORS:
            yield from _suit_game(at, suit, need)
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


def _new_minor(at: Situation) -> Iterator[str]:
    """Over opener's 1N rebid, it asks for three cards in responder's major."""
    major = at.me.suits[:1]
    if at.standing.call != "1N" or at.since_opening != 6 or at.contested or major not in MAJORS:
        return
    hand = f"5 {major}, {23 - at.partner.low}+ hcp"
    for minor in [minor for minor in MINORS[::-1] if minor in at.unbid][:1]:
        yield f"2{minor} | {hand} | new-minor | New minor, asking for three-card support"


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


def _long_minor(at: Situation, suit: str) -> Iterator[str]:
    if at.level(suit) == 3 and at.standing is at.partner.last and not at.in_game_force:
        hand = f"6+ {suit}, ~0-{for_game(at, 'N') - 1} hcp, no even"
        yield f"3{suit} | {hand} | natural | Long suit"


def _one_of_a_major(at: Situation, suit: str) -> Iterator[str]:
    kind = "forcing" if at.we_opened and not at.i_opened and at.me.high > 12 else "natural"
    length = 4 if at.we_opened else 5
    yield f"1{suit} | {length}+ {suit}, ~{max(6, at.me.low)}+ pts | {kind} | New suit"


def _needed(at: Situation, strain: str) -> int:
    table = _IN_NOTRUMP if strain == "N" else _IN_A_SUIT
    # A vulnerable game is worth a stretch, unless only the frequency of gain counts.
    stretch = at.us.vulnerable and not at.us.matchpoints and strain != "N"
    return table.get(int(at.game(strain)[0]), 32) - stretch


def for_game(at: Situation, strain: str) -> int:
    """The points that I need to bid game without consulting partner."""
    level, needed = int(at.game(strain)[0]), _needed(at, strain)
    if at.in_game_force and strain not in MINORS and level <= 4:
        return 0
    if at.partner.last.kind is Kind.INVITE and at.me.low + at.partner.low < needed and level <= 4:
        # Partner has asked whether I have more than the least that I have shown.
        least = max(needed - at.partner.likely, at.me.low + 1)
        return min(least, at.me.likely + 1) if at.me.is_limited else least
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


def _setting_trumps(at: Situation, suit: str, need: int) -> Iterator[str]:
    if at.in_game_force and need <= 5 and at.level(suit) < at.us.game_level(suit):
        extra = max(29 - at.partner.low, at.me.low + 2) + (suit in MINORS)
        call = f"{max(3, at.level(suit))}{suit}"
        yield f"{call} | {need}+ {suit}, ~{extra}+ for{suit} | game | A fit, with slam in mind"


def _suit_game(at: Situation, suit: str, need: int) -> Iterator[str]:
    if at.level(suit) > 5:
        return
    least, most = for_game(at, suit), 32 - at.partner.likely
    # The five level belongs to the opponents.
    least += 2 * (suit in MAJORS and at.level(suit) == 5)
    if at.in_game_force and suit in MAJORS and at.level(suit) < 4:
        most = max(28 - at.partner.low, at.me.low + 1)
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
    for suit, need in at.fits:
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


def _forcing_suits(at: Situation) -> Iterator[str]:
    """With the values for game, look for a major before settling for notrump."""
    could_insist = at.me.high - at.me.low >= 5 and at.me.high + at.partner.low >= 25
    is_free = at.standing is at.partner.last and at.partner.last.kind is not Kind.PREEMPT
    if at.agreed in MAJORS:
        return
    if not (at.in_game_force or (could_insist and is_free)):
        for major in MAJORS:
            if could_insist and at.i_opened and major in at.unbid and at.level(major) in (2, 3):
                yield from _reverse_over_their_bid(at, major)
        return
    strong = "any" if at.in_game_force else f"{25 - at.partner.low}+ pts"
    is_fourth = len(at.unbid) == 1 and at.since_opening == 6 and not at.me.has_made(Kind.GAME_FORCE)
    if is_fourth and at.we_opened and not at.contested:
        yield from _fourth_suit(at)
        return
    # The side that overcalls shows strength with a cue bid.
    if at.we_opened or at.in_game_force:
        yield from _new_suits(at, strong)
    for cue in at.their_suits[:1]:
        if at.level(cue) <= 3 and not at.partner.has(f"stop{cue}") and at.standing.strain != "N":
            least = max(at.me.low + 2, 26 - min(at.partner.likely, at.partner.low + 2))
            hand = f"no stop{cue}, {least}+ hcp"
            yield f"{at.bid(cue)} | {hand} | relay | Cue bid, asking for a stopper"


def _new_suits(at: Situation, strong: str) -> Iterator[str]:
    for major in MAJORS:
        if at.level(major) > 3 or major in at.their_suits or major in at.partner.suits:
            continue
        if major not in at.me.suits:
            # Over a 1N rebid a lower suit is weak, and it takes a jump to insist.
            jump = at.standing.call == "1N" and "S" in at.me.suits
            could_fit = at.partner.most[major] >= 4 and not at.me.has_made(Kind.NOTRUMP)
            could_fit &= len(at.partner.actions) < 2 or at.standing.strain == "N"
            shape = f"4+ {major}" if could_fit or at.level(major) < 3 else f"~5+ {major}"
            if major == "S" and at.me.suits and not could_fit:
                shape += f", 5+ {at.me.suits[0]}"
            yield f"{at.bid(major, jump)} | {shape}, {strong} | forcing | New suit"
        elif at.in_game_force or at.standing.call == "2N":
            length = max(5 + (at.partner.most[major] < 3), at.me.lengths[major] + 1)
            yield f"{at.bid(major)} | {length}+ {major}, {strong} | game | Extra length"
    for minor in MINORS:
        if minor not in at.unbid or at.level(minor) > 3:
            continue
        call = at.bid(minor, at.standing.call == "1N")
        kind = "game" if call[0] == "3" else "forcing"
        for major in at.me.suits:
            if major in MAJORS and at.me.lengths[major] == 4 and at.partner.most[major] >= 3:
                yield f"{call} | 5+ {major}, 3+ {minor}, {strong} | {kind} | New suit"
        yield f"{call} | 5+ {minor}, no even, {strong} | {kind} | New suit"
        if at.me.suits:
            yield f"{call} | 4+ {minor}, no even, {strong} | {kind} | New suit"


def _reverse_over_their_bid(at: Situation, major: str) -> Iterator[str]:
    if at.partner.last.kind is Kind.FORCING and SUITS.index(major) < SUITS.index(at.opening.strain):
        least = max(at.me.low + 1, 19 + 2 * at.level(major) - at.partner.low)
        yield f"{at.bid(major)} | 4+ {major}, ~{least}+ pts | forcing | Reverse"


def _fourth_suit(at: Situation) -> Iterator[str]:
    suit = at.unbid[0]
    call = at.bid(suit)
    if at.level(suit) == 1 or not is_below(call, "3N"):
        return
    hand = f"{max(24 - at.partner.low, 8)}+ hcp, {25 - at.partner.low}+ pts"
    majors = [f"5+ {mine}" for mine in at.me.suits if mine in MAJORS]
    for reason in [f"no stop{suit}", *majors, f"{30 - at.partner.likely}+ pts"]:
        yield f"{call} | {hand}, {reason} | fourth | Fourth suit, asking for more"


def _game_tries(at: Situation, trumps: str) -> Iterator[str]:
    """Once a major has been raised to two, a new suit asks for help there."""
    if trumps != at.agreed or at.standing.call != f"2{trumps}" or not at.we_hold_it:
        return
    if not _may_invite(at, trumps) or at.partner_is_captain or not at.we_opened:
        return
    game = for_game(at, trumps)
    least = max(game - 2, _needed(at, trumps) - min(at.partner.high, at.partner.low + 3))
    least = max(least, at.me.low + 1)
    for suit in at.cheapest_first(SUITS):
        if suit != trumps and suit not in at.their_suits and is_below(at.bid(suit), f"3{trumps}"):
            hand = f"~4+ {suit}, 0-1 top{suit}, {least}+ for{trumps}"
            yield f"{at.bid(suit)} | {hand} | try | A try for game, asking for help in this suit"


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
    if level < lowest or (aim == strain and not _may_invite(at, strain)):
        return
    game = for_game(at, aim) + extra
    # So far above the minimum is partner likely enough to be.
    spread = 2 + (aim != "N") + (at.partner.low < 10)
    least = max(
        game - 2 - (aim != "N"), _needed(at, aim) - min(at.partner.high, at.partner.low + spread)
    )
    if at.i_opened and not at.me.is_limited and len(at.me.actions) == 1:
        least = max(least, at.me.low + 3)
    # An invitation needs something in reserve, unless partner has been promised another bid.
    if at.me.low < least < game or (least < game and at.me.last.kind is Kind.FORCING):
        yield f"{level}{strain} | {hand}, ~{least}-{game - 1} {points} | invite | Invites game"
