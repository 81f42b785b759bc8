"""Bidding slams: by the count of points, checked with Blackwood."""

from collections.abc import Iterator

from pubserver.robots.bridge.bidding.rules import Kind
from pubserver.robots.bridge.bidding.situation import MAJORS, Situation

SUIT_SLAM, NOTRUMP_SLAM, GRAND_SLAM = 32, 33, 37
# With fewer, an answer that shows too few aces could take us past five of our suit.
_ACES_TO_ASK = {"S": 0, "H": 0, "D": 1, "C": 2}


def tries(at: Situation) -> Iterator[str]:
    partner = at.partner
    if not partner.actions or partner.likely + min(at.me.high + 3, 26) < SUIT_SLAM - 4:
        return
    suit_slam, notrump_slam = SUIT_SLAM - partner.likely, NOTRUMP_SLAM - partner.likely
    over_notrump = (
        at.we_hold_it and at.standing.strain == "N" and at.standing.kind is not Kind.RELAY
    )
    may_ask = at.level("N") <= 4 and not over_notrump
    if at.standing.call == "4N" and at.standing.kind is Kind.INVITE:
        notrump_slam = at.me.likely
    for suit, need in at.fits:
        if need > 6 and suit not in at.me.suits and at.level(suit) <= 3:
            continue
        least = suit_slam + (suit not in MAJORS) + (need > 6)
        if may_ask:
            hand = f"~{need}+ {suit}, ~~{least}+ for{suit}, {_ACES_TO_ASK[suit]}+ aces"
            yield f"4N | {hand} | aces? | Blackwood, asking for aces"
        if at.we_hold_it and at.standing.call == f"6{suit}":
            return
        yield f"6{suit} | ~{need}+ {suit}, ~~{least + 1}+ for{suit} | final | To play"
    stoppers = at.stoppers(at.their_suits)
    yield f"""
        7N | ~~{GRAND_SLAM - partner.low}+ hcp, {stoppers} | final | To play
        6N | ~~{notrump_slam}+ hcp, {stoppers}            | final | To play
    """
    if over_notrump and partner.high > partner.likely:
        yield f"4N | ~{notrump_slam - 1}-{notrump_slam - 1} hcp | invite | Invites 6N"


def show_aces(at: Situation) -> Iterator[str]:
    yield from _steps(at, "aces")


def show_kings(at: Situation) -> Iterator[str]:
    yield from _steps(at, "kings")


def _steps(at: Situation, cards: str) -> Iterator[str]:
    strains = "DHSN" if at.standing.strain == "C" else "CDHS"
    for count, strain in enumerate(strains):
        yield f"{at.bid(strain)} | {count} {cards} | answer | Answer to the ask"
    yield f"({at.bid(strains[0])}) | 4 {cards} | answer | All of them"


def after_answer(at: Situation) -> Iterator[str]:
    answer = at.partner.last.rules[0].terms[0]
    if answer.measure != "aces":
        return
    grand = GRAND_SLAM - at.partner.likely
    all_four, three = 4 - answer.low, 3 - answer.low
    yield f"7N | {all_four} aces, ~~{grand + 1}+ hcp | final | To play"
    for suit, need in at.fits:
        fit = f"~{need}+ {suit}"
        yield f"""
            7{suit} | {fit}, {all_four} aces, ~~~{grand}+ for{suit} | final | To play
            6{suit} | {fit}, {three}+ aces | final | To play
        """
        yield _stop(at, suit, f"{need}+ {suit}")
    for suit, need in at.fits:
        yield _stop(at, suit, f"{need - 1}+ {suit}")
    yield f"""
        6N | {three}+ aces, ~~{NOTRUMP_SLAM - at.partner.likely}+ hcp | final | To play
        ({at.bid("N") if at.level("N") == 4 else "6N"}) | any | final | No fit to play in
        5N | {all_four} aces                 | kings? | Asks for kings
    """


def _stop(at: Situation, suit: str, fit: str) -> str:
    call = "P" if at.we_hold_it and at.standing.strain == suit else at.bid(suit)
    return f"{call} | {fit} | final | High enough"
