"""Opening bids, and what follows a strong two clubs or a pre-empt."""

from collections.abc import Iterator

from pubprotocol.cards import SUITS
from pubserver.robots.bridge.bidding.situation import MAJORS, Situation


def openings(at: Situation) -> Iterator[str]:
    yield """
        3N | 25-27 hcp, balanced | natural | Very strong and balanced
        2C | 22+ hcp             | strong  | Strong two clubs
        2C | 20+ hcp, 23+ pts    | strong  | Strong two clubs
        2N | 20-21 hcp, balanced | notrump | Opening bid
        1N | 15-17 hcp, balanced | notrump | Opening bid
    """
    yield from _one_of_a_suit("12-21 hcp", "Opening bid")
    yield from _one_of_a_suit("10-11 hcp, 12+ pts, twenty", "Light, by the rule of 20")
    if len(at.calls) < 3:
        yield from _preempts(at)
    yield "P | 0-11 hcp | natural | Too weak to open"
    yield "(P) | any    | natural | Too weak to open"


def _one_of_a_suit(strength: str, name: str) -> Iterator[str]:
    yield f"""
        1S | {strength}, 5+ S, longestS | natural | {name}
        1H | {strength}, 5+ H, longestH | natural | {name}
        1D | {strength}, 4+ D, D>=C     | natural | {name}
        1D | {strength}, 3+ D, D>C      | natural | {name}
        1C | {strength}, 3+ C           | natural | {name}
    """


def _preempts(at: Situation) -> Iterator[str]:
    least = 6 if at.us.vulnerable else 4
    for suit in SUITS:
        quality = f"good{suit}" if at.us.vulnerable else f"fair{suit}"
        yield f"""
            4{suit} | {least}-11 hcp, 8+ {suit}            | preempt | Pre-empt
            3{suit} | {least}-11 hcp, 7+ {suit}, {quality} | preempt | Pre-empt
        """
    for suit in "SHD":
        yield f"2{suit} | 5-11 hcp, 6-7 {suit}, fair{suit} | preempt | Weak two"


def after_two_clubs(at: Situation) -> Iterator[str]:
    for suit in SUITS:
        call = "3D" if suit == "D" else at.bid(suit)
        yield f"{call} | 8+ hcp, 5+ {suit}, good{suit} | game | Positive response"
    yield """
        2N | 8+ hcp, balanced | game  | Positive response
        2D | 0-7 hcp          | relay | Waiting
        (2D) | any            | relay | No suit worth showing
    """


def two_club_rebids(at: Situation) -> Iterator[str]:
    if at.partner.last.call != "2D":
        return
    yield """
        2N | 22-24 hcp, balanced | notrump | Balanced
        3N | 25+ hcp, balanced   | natural | Balanced
    """
    for length in (5, 4):
        for suit in SUITS:
            call = at.bid(suit) if length == 5 else f"({at.bid(suit)})"
            yield f"{call} | {length}+ {suit}, longest{suit} | game | Natural"


def after_preempt(at: Situation) -> Iterator[str]:
    suit, level = at.opening.strain, at.opening.level
    if level > 3:
        return
    yield f"6{suit} | ~2+ {suit}, ~~23+ for{suit}, 3+ aces | natural | To play"
    if suit in MAJORS:
        yield f"""
            4{suit} | ~2+ {suit}, ~~17+ for{suit}      | natural | To make, or to shut them out
            4{suit} | {6 - level}+ {suit}, ~~8+ for{suit} | natural | To make, or to shut them out
        """
    for other in MAJORS:
        if other != suit and at.level(other) < 4 and other not in at.their_suits:
            yield f"{at.bid(other)} | 5+ {other}, good{other}, 16+ pts | forcing | New suit"
    yield f"3N | ~~18+ hcp, {at.stoppers(at.their_suits)} | final | To play"
    if at.right.last.is_bid:
        return
    if level == 2:
        yield f"""
            2N      | 2+ {suit}, ~15+ hcp       | feature | Asks for an outside ace or king
            3{suit} | 3+ {suit}, ~~6-16 for{suit} | final | Furthers the pre-empt
        """
    elif suit not in MAJORS:
        yield f"5{suit} | 3+ {suit}, ~~17+ for{suit} | natural | To play"
    yield "P | any | natural | No game in view"


def show_a_feature(at: Situation) -> Iterator[str]:
    trumps = at.opening.strain
    yield f"3{trumps} | 0-8 hcp | natural | Minimum"
    for suit in SUITS.replace(trumps, ""):
        yield f"3{suit} | 9+ hcp, stop{suit} | relay | Maximum, with a feature"
    yield "3N | 9+ hcp | natural | Maximum, with no feature"
