"""Opener's second call, and the conventions of the second round."""

from collections.abc import Iterator

from pubprotocol.cards import SUITS
from pubserver.robots.bridge.bidding.rules import Kind
from pubserver.robots.bridge.bidding.situation import MAJORS, Situation, is_below
from pubserver.robots.bridge.bidding.system.asks import blackwood
from pubserver.robots.bridge.bidding.system.game_values import for_game
from pubserver.robots.bridge.bidding.system.slams import splinters


def openers_rebids(at: Situation) -> Iterator[str]:
    mine, response = at.opening.strain, at.partner.last
    if not response.is_bid or response.level > 2 or at.in_game_force or at.signed_off:
        return
    if response.level == 2 and at.partner.high < 10:
        return
    if not at.forced and response.strain in at.partner.suits[:1] and response.strain != mine:
        # A passed hand's new suit.
        yield f"P | 0-12 hcp, {4 - response.level}-3 {response.strain} | natural | No game in view"
    if response.call == "1N":
        yield from _over_one_notrump(at, mine)
    elif response.strain == at.partner.suits[:1] and at.partner.lengths[mine] < 3:
        over = _over_one_of_a_suit if response.level == 1 else _over_two_of_a_suit
        yield from over(at, mine, response.strain)


def _over_one_of_a_suit(at: Situation, mine: str, theirs: str) -> Iterator[str]:
    no_fit = f"0-3 {theirs}" if theirs in MAJORS else "any"
    if theirs in MAJORS:
        yield from splinters(at, theirs, f"4+ {theirs}, 20+ for{theirs}")
        yield f"""
            4{theirs} | 4+ {theirs}, 19+ for{theirs}    | natural | Raise to game
            3{theirs} | 4+ {theirs}, ~16-18 for{theirs} | invite  | Jump raise
            2{theirs} | 4+ {theirs}, 0-15 for{theirs}   | natural | Single raise
        """
    yield f"2N | 18-19 hcp, balanced, {no_fit} | invite | Too strong for 1N"
    for suit in MAJORS[::-1]:
        if suit in at.unbid and at.level(suit) == 1:
            yield f"1{suit} | 4+ {suit}, 10-18 hcp, {no_fit} | natural | Second suit"
            no_fit += f", 0-3 {suit}"
    yield f"1N | 11-14 hcp, balanced, {no_fit} | natural | Minimum"
    yield from _unbalanced(at, mine)
    yield f"""
        3{theirs}   | 4+ {theirs}, 16+ pts  | invite  | Jump raise
        2{theirs}   | 4+ {theirs}, 0-15 pts | natural | Single raise
        (2{theirs}) | 3+ {theirs}, 0-15 hcp | natural | Single raise
        (2N)        | 17+ hcp               | invite  | No better bid
        (1N)        | 0-14 hcp, {no_fit}    | natural | No better bid
        (2{mine})   | 5+ {mine}             | natural | No better bid
        (1N)        | any                   | natural | Nothing else fits
    """


def _over_one_notrump(at: Situation, mine: str) -> Iterator[str]:
    yield """
        3N | ~19+ hcp, even      | natural | To play
        2N | ~17-18 hcp, balanced | invite | Invites 3N
        P  | 0-16 hcp, balanced  | natural | No game in view
    """
    yield from _unbalanced(at, mine)
    yield """
        2N  | ~17-18 hcp | invite  | Invites 3N
        3N  | ~19+ hcp   | natural | To play
        P   | 0-16 hcp   | natural | No game in view
        (P) | any        | natural | No game in view
    """


def _unbalanced(at: Situation, mine: str) -> Iterator[str]:
    for suit in at.unbid:
        both = f"5+ {mine}, 4+ {suit}"
        if _is_reverse(at, mine, suit):
            yield f"2{suit} | {both}, 17+ pts | forcing | Reverse"
        elif at.level(suit) <= 2:
            yield f"{at.bid(suit, 1)} | 4+ {mine}, 4+ {suit}, 19+ hcp | game | Jump shift"
    if mine in MAJORS:
        yield f"4{mine} | 6+ {mine}, good{mine}, ~20+ pts | natural | To play"
    yield f"3{mine} | 6+ {mine}, 17-19 pts | invite | Jump rebid"
    yield f"3N | 6+ {mine}, ~20+ pts | natural | To play"
    lower = [s for s in at.unbid if at.level(s) == 2 and not _is_reverse(at, mine, s)]
    for suit in lower:
        if suit in MAJORS:
            yield f"2{suit} | 5+ {mine}, 4+ {suit}, 10-18 hcp | natural | Second suit"
    yield f"2{mine} | 6+ {mine}, 0-16 pts | natural | Minimum rebid"
    for suit in lower:
        yield f"2{suit} | 5+ {mine}, 4+ {suit}, 10-18 hcp | natural | Second suit"
        yield f"(2{suit}) | 4+ {mine}, 4+ {suit}, 10-18 hcp | natural | Second suit"


def _is_reverse(at: Situation, first: str, second: str) -> bool:
    return at.level(second) == 2 and SUITS.index(second) < SUITS.index(first)


def _over_two_of_a_suit(at: Situation, mine: str, theirs: str) -> Iterator[str]:
    # Responder has promised another bid, unless a passed hand or in competition.
    kind = "forcing" if at.forced and not at.contested else "natural"
    stoppers, guarded = at.stoppers(at.their_suits), at.stoppers(at.their_suits + at.unbid)
    if theirs in MAJORS:
        yield f"""
            4{theirs} | 3+ {theirs}, 15-19 for{theirs} | natural | Raise to game
            3{theirs} | 3+ {theirs}, 0-14 for{theirs}  | natural | Minimum raise
        """
        yield blackwood(at, theirs, f"3+ {theirs}, 20+ for{theirs}, no void")
        yield f"(4{theirs}) | 3+ {theirs} | natural | Raise to game"
    for suit in at.unbid:
        if at.level(suit) == 2 and not _is_reverse(at, mine, suit):
            yield f"2{suit} | 5+ {mine}, 4+ {suit} | {kind} | Second suit"
    for suit in MAJORS[::-1]:
        if mine == "D" and theirs == "C" and suit in at.unbid and at.level(suit) == 2:
            yield f"2{suit} | 4+ D, 4+ {suit}, no balanced | {kind} | Second suit"
    yield f"{at.bid(mine, 1)} | 6+ {mine}, 17+ pts | game | Jump rebid"
    for suit in at.unbid:
        if at.level(suit) == 3 or (_is_reverse(at, mine, suit) and (mine, theirs) != ("D", "C")):
            yield f"{at.bid(suit)} | 5+ {mine}, 4+ {suit}, 16+ pts | game | Second suit"
    yield f"""
        {at.bid(mine)} | 6+ {mine}, 0-16 pts       | {kind}  | Minimum rebid
        3N        | 15-19 hcp, balanced, {stoppers} | natural | Extra values
        3{theirs} | 4+ {theirs}, 0-15 hcp          | natural | Raise
        2N        | 13-14 hcp, balanced, {guarded} | natural | Minimum
        {at.bid(mine)} | 5+ {mine}, 0-15 hcp       | {kind}  | Minimum rebid
        (3N)      | 15+ hcp                        | natural | No better bid
        (2N)      | any                            | natural | Nothing else fits
    """


def after_the_redouble(at: Situation) -> Iterator[str]:
    """Partner has promised another call, and may want to double them, so I bid only with shape."""
    mine = at.opening.strain
    if at.standing.level > 2:
        return
    if at.interrupted and at.standing.strain != "N":
        yield f"X | ~4+ {at.standing.strain} | penalty | Penalty double"
    if at.level(mine) == 2:
        yield f"2{mine} | 6+ {mine}, 0-12 hcp, no even | natural | Weak, with a long suit"
    yield "P | any | natural | Leaves it to partner"


def after_jacoby(at: Situation) -> Iterator[str]:
    trumps = at.opening.strain
    for suit in SUITS.replace(trumps, ""):
        if is_below(f"4{suit}", f"4{trumps}"):
            yield f"4{suit} | 5+ {suit}, good{suit} | relay | A good second suit"
    for suit in SUITS.replace(trumps, "")[::-1]:
        yield f"3{suit} | 0-1 {suit} | relay | A singleton or void"
    yield f"""
        3{trumps} | 18+ pts   | game    | Strong, with no short suit
        3N        | 15-17 pts | relay   | Sound, with no short suit
        4{trumps} | 0-14 pts  | natural | Minimum, with no short suit
    """


def after_a_reverse(at: Situation) -> Iterator[str]:
    """Responder slows down with 2N or by repeating a suit. Support is forcing to game."""
    first, second, game = at.opening.strain, at.standing.strain, 25 - at.partner.low
    if second in MAJORS:
        yield f"3{second} | 4+ {second}, {game + 3}+ for{second} | game | A fit, with slam in mind"
        yield f"4{second} | 4+ {second}, 0-{game + 2} for{second} | natural | A fit"
    for mine in at.me.suits:
        if at.level(mine) == 2:
            yield f"3{mine} | 6+ {mine}, good{mine}, {game}+ hcp | game | A good long suit"
            yield f"2{mine} | 5+ {mine} | forcing | Extra length"
    weak = "relay" if at.me.suits else "natural"
    yield f"""
        2N        | 0-{game - 1} hcp | {weak} | Weak, for opener to choose a part-score
        3{first}  | 3+ {first}, {game}+ hcp, {first}>={second} | game | Support
        3{second} | 4+ {second}, {game}+ hcp | game | Support
    """


def after_fourth_suit(at: Situation) -> Iterator[str]:
    fourth, no_fit = at.standing.strain, "any"
    for suit in at.partner.suits[:1]:
        if suit in MAJORS:
            yield f"{at.bid(suit)} | 3+ {suit} | game | Delayed support"
            no_fit = f"0-2 {suit}"
    for suit in at.me.suits:
        if at.level(suit) <= 3:
            length = 6 if suit == at.me.suits[0] else 5
            yield f"{at.bid(suit)} | {length}+ {suit}, {no_fit} | game | Extra length"
    if at.level("N") == 2:
        yield f"3N | stop{fourth}, 15+ hcp, {no_fit} | natural | Extra values"
    yield f"{at.bid('N')} | stop{fourth}, {no_fit} | natural | A stopper in the fourth suit"
    for suit in at.partner.suits[:1]:
        yield f"{at.bid(suit)} | 3+ {suit} | game | Delayed support"
    if at.level(at.opening.strain) <= 3:
        yield f"({at.bid(at.opening.strain)}) | 4+ {at.opening.strain} | game | Nothing to add"


def after_new_minor(at: Situation) -> Iterator[str]:
    major, most = at.partner.suits[0], at.me.high
    yield f"""
        3{major} | 3+ {major}, {most}+ hcp      | game    | Support, and a maximum
        2{major} | 3+ {major}, 0-{most - 1} hcp | natural | Support
    """
    if major == "S":
        yield "2H | 4+ H | natural | Second suit"
    yield f"""
        3N | 0-2 {major}, {most}+ hcp      | natural | No support, and a maximum
        2N | 0-2 {major}, 0-{most - 1} hcp | natural | No support
    """


def after_game_try(at: Situation) -> Iterator[str]:
    trumps, suit, middle = at.agreed, at.standing.strain, at.me.likely
    if not trumps:
        return
    game = at.game(trumps)
    # A cue bid has already invited.
    least = at.me.low if at.me.has_made(Kind.RELAY) else max(for_game(at, trumps), at.me.low + 1)
    middle = min(middle, least)
    yield f"{game} | ~{middle + 1}+ for{trumps} | natural | Accepts"
    for helping in ("any",) if suit == "N" else (f"3+ in{suit}", f"0-1 {suit}"):
        yield f"{game} | ~{middle}+ for{trumps}, {helping} | natural | Accepts"
    yield f"""
        {at.bid(trumps)}   | ~0-{middle} for{trumps} | final | Declines
        ({at.bid(trumps)}) | any                     | final | No help
    """
