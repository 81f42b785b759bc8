"""Opening bids, and what follows a strong two clubs or a pre-empt."""

from collections.abc import Iterator

from pubprotocol.bridge.moves import PASS
from pubprotocol.cards import SUITS
from pubserver.robots.bridge.bidding.rules import Kind
from pubserver.robots.bridge.bidding.situation import MAJORS, MINORS, Situation
from pubserver.robots.bridge.bidding.system import slams

_CHOICE_OF_SUIT = (
    *(("1S", "5+ S, longestS"), ("1H", "5+ H, longestH")),
    *(("1D", "4+ D, D>=C"), ("1D", "3+ D, D>C"), ("1C", "3+ C")),
)


def openings(at: Situation) -> Iterator[str]:
    seat = len(at.calls) + 1
    yield """
        3N | 25-27 hcp, balanced | notrump | Very strong and balanced
        2C | 22+ hcp             | strong  | Strong two clubs
        2C | 20+ hcp, 23+ pts    | strong  | Strong two clubs
        2N | 20-21 hcp, balanced | notrump | Opening bid
        1N | 15-17 hcp, balanced | notrump | Opening bid
    """
    yield from _one_of_a_suit("12-21 hcp", "Opening bid")
    light = "10-11 hcp, 12+ pts, twenty" if seat < 4 else "10-11 hcp, 12+ pts, fifteen"
    yield from _one_of_a_suit(light, "Light")
    if seat < 4:
        yield from _one_of_a_suit("11 hcp, 3+ quick", "Light", rare=True)
    for major in MAJORS:
        yield f"4{major} | 9-11 hcp, 7+ {major}, solid{major} | preempt | Pre-empt"
    if seat < 4:
        yield from _preempts(at, seat)
    if seat == 3:
        yield from _one_of_a_suit("10-11 hcp, 11+ pts, 2+ quick", "Light", rare=True)
    yield "P | 0-11 hcp | natural | Too weak to open"
    yield "(P) | any    | natural | Too weak to open"


def _one_of_a_suit(strength: str, name: str, *, rare: bool = False) -> Iterator[str]:
    for call, shape in _CHOICE_OF_SUIT:
        yield f"{f'({call})' if rare else call} | {strength}, {shape} | natural | {name}"


def _preempts(at: Situation, seat: int) -> Iterator[str]:
    least = 6 if at.us.vulnerable else 3
    for suit in SUITS:
        quality = f"good{suit}" if at.us.vulnerable else f"1+ top{suit}"
        yield f"""
            4{suit} | {least}-11 hcp, 8+ {suit}            | preempt | Pre-empt
            3{suit} | {least}-11 hcp, 7+ {suit}, {quality} | preempt | Pre-empt
        """
    for suit in "SHD":
        quality = f"fair{suit}" if at.us.vulnerable else f"3+ in{suit}"
        yield f"2{suit} | 5-11 hcp, 6-7 {suit}, {quality} | preempt | Weak two"
    if seat == 3:
        # Partner has passed, so there is little to lose.
        yield "(3C) | 5-11 hcp, 6+ C, fairC, no even | preempt | Pre-empt, in third seat"
        for suit in "SHD":
            yield f"(2{suit}) | 3-11 hcp, 6+ {suit} | preempt | Weak two, in third seat"


def after_two_clubs(at: Situation) -> Iterator[str]:
    for suit in SUITS:
        call = "3D" if suit == "D" else at.bid(suit)
        yield f"{call} | 8+ hcp, 5+ {suit}, good{suit} | game | Positive response"
        if suit in MAJORS:
            yield f"{call} | 8+ hcp, 5+ {suit}, fair{suit} | game | Positive response"
    yield """
        2N | 8+ hcp, balanced | game  | Positive response
        2D | 0-7 hcp          | relay | Waiting
        (2D) | any            | relay | No suit worth showing
    """


def over_interference(at: Situation) -> Iterator[str]:
    """They have bid over two clubs. Opener will not pass it out, so a weak hand can."""
    for suit in at.unbid:
        if at.level(suit) <= 3:
            yield f"{at.bid(suit)} | 7+ hcp, 5+ {suit}, fair{suit} | game | Positive response"
    yield f"""
        2N  | 8+ hcp, {at.stoppers(at.their_suits)} | game | Positive response
        X   | ~7+ hcp  | penalty | Values, and no suit to show
        P   | ~0-6 hcp | natural | Waiting
        (P) | any      | natural | Nothing to say yet
    """


def two_club_rebids(at: Situation) -> Iterator[str]:
    if at.partner.last.call == PASS and not at.interrupted:
        for suit in at.unbid:
            if at.level(suit) < 4:
                hand = f"{5 + (suit in MINORS)}+ {suit}, longest{suit}"
                yield f"{at.bid(suit)} | {hand} | forcing | Natural"
    if at.interrupted or not at.partner.last.is_bid:
        return
    if at.partner.last.call == "2D":
        yield """
            2N | 22-24 hcp, balanced | notrump | Balanced
            3N | 25-28 hcp, balanced | notrump | Balanced
        """
    for suit in at.partner.suits:
        if suit in MAJORS:
            yield f"{at.bid(suit)} | 3+ {suit}, 20+ for{suit} | game | A fit, with slam in mind"
    for suit in at.unbid:
        yield f"{at.bid(suit)} | 5+ {suit}, longest{suit} | game | Natural"
    if at.partner.last.call == "2D":
        yield "(2N) | any | notrump | No five-card suit"


def second_negative(at: Situation) -> Iterator[str]:
    """Responder waited over two clubs, and has heard opener's suit."""
    suit = at.standing.strain
    if at.me.last.call != "2D" or not at.we_hold_it or suit == "N" or at.standing.level > 3:
        return
    if suit in MAJORS and at.standing.level == 2:
        yield f"""
            3{suit} | 3+ {suit}, 7+ for{suit}  | game    | A fit, with slam in mind
            4{suit} | 3+ {suit}, 0-6 for{suit} | natural | A fit, and little else
            3C      | 0-3 hcp                  | relay   | Second negative
        """


def after_preempt(at: Situation) -> Iterator[str]:
    """Partner's, as an opening or a jump overcall."""
    suit, level = at.partner.last.strain, at.partner.last.level
    if level > 3 or at.standing.level > 3:
        return
    yield from slams.with_a_fit(at, [(suit, 8 - at.partner.lengths[suit])])
    if suit in MAJORS:
        yield f"""
            4{suit} | ~2+ {suit}, ~~{19 - level}+ for{suit} | final | To make, or to obstruct
            4{suit} | ~{6 - level}+ {suit}, ~~7+ for{suit}  | final | To make, or to obstruct
        """
    for other in MAJORS:
        if other != suit and other not in at.their_suits:
            yield f"4{other} | 7+ {other}, good{other}, ~~14+ pts | final | To play"
            if at.level(other) < 4:
                hand = f"{3 + level}+ {other}, fair{other}, 17+ pts, 0-1 {suit}"
                yield f"{at.bid(other)} | {hand} | forcing | New suit"
    if level == 2 and at.we_opened and not at.interrupted:
        yield f"2N | 2+ {suit}, ~15+ hcp | feature | Asks for an outside ace or king"
    yield f"3N | ~~{17 + (suit in MAJORS)}+ hcp, {at.stoppers(at.their_suits)} | final | To play"
    if suit in MINORS:
        yield f"""
            5{suit} | ~3+ {suit}, ~~18+ for{suit} | final | To make, or to obstruct
            5{suit} | ~{7 - level}+ {suit}, ~~10+ for{suit}, no even | final | To obstruct
        """
    if suit in MINORS and level == 2:
        yield f"4{suit} | 4+ {suit}, ~~6-13 for{suit}, no flat | final | Furthers the pre-empt"
    if at.level(suit) <= level + 1 and at.level(suit) < at.us.game_level(suit):
        hand = f"~3+ {suit}, ~~6-16 for{suit}, no flat"
        yield f"{at.bid(suit)} | {hand} | final | Furthers the pre-empt"
    if not at.interrupted:
        yield "P | any | natural | No game in view"
        for other in at.unbid:
            if at.level(other) < 4:
                yield f"{at.bid(other)} | 5+ {other}, 15+ pts | forcing | New suit"


def after_a_new_suit(at: Situation) -> Iterator[str]:
    """Partner has made a forcing bid over my pre-empt."""
    mine, theirs = at.opening.strain, at.standing.strain
    if at.partner.last.kind is not Kind.FORCING or at.interrupted or theirs == "N":
        return
    yield f"{at.bid(theirs)} | 3+ {theirs} | natural | Support"
    if at.level(theirs) == 4:
        yield f"({at.bid(theirs)}) | 2+ {theirs}, 1+ top{theirs} | natural | Support"
    yield f"{at.bid(mine)} | any | natural | No support"


def show_a_feature(at: Situation) -> Iterator[str]:
    trumps = at.opening.strain
    yield f"3{trumps} | 0-8 hcp | natural | Minimum"
    yield f"3N | 9+ hcp, solid{trumps} | natural | Maximum, with a solid suit"
    for suit in SUITS.replace(trumps, ""):
        yield f"3{suit} | 9+ hcp, stop{suit}, 2+ in{suit} | relay | Maximum, with a feature"
    yield f"(3{trumps}) | any | natural | No feature to show"
