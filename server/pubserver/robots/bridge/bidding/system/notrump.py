"""Answering 1N or 2N, as an opening, an overcall or a two-club rebid."""

from collections.abc import Iterator

from pubprotocol.bridge.convention_card import Convention
from pubprotocol.bridge.moves import DOUBLE
from pubserver.robots.bridge.bidding.situation import MAJORS, MINORS, Situation, is_below

_TRANSFER_BIDS = {"S": "H", "H": "D"}
_NAMES = {"S": "spades", "H": "hearts"}


def least_to_invite(at: Situation) -> int:
    # The balancing notrump has the widest range.
    return 23 - at.partner.low - (at.partner.low < 15)


def responses(at: Situation) -> Iterator[str]:
    level = at.standing.level + 1
    game = 25 - at.partner.low
    invite, slam = least_to_invite(at), 33 - at.partner.low
    if level == 4:
        yield from _over_three(at, slam)
        return
    if at.right.last.call == DOUBLE:
        yield f"XX | {invite + 1}+ hcp, even, 0-4 S, 0-4 H | penalty | Expects to make it"
    # With game in hand at the score, there is no call to look for a major.
    stayman = slam - 3 if at.game_reached else invite if level == 2 else game - 1
    for major, other in (MAJORS, MAJORS[::-1]):
        hand = f"{stayman}+ hcp, 4 {major}, 0-5 {other}, no flat"
        yield f"{level}C | {hand} | stayman | Stayman, asking for a four-card major"
    yield from _long_majors(at, level, game, slam)
    for minor in MINORS:
        hand = f"5+ {minor}, no even, ~{slam - 4}-{slam - 2} pts"
        yield f"({level}C) | {hand} | stayman | On the way to a try for slam in a minor"
    if at.plays(Convention.GERBER):
        for minor in MINORS:
            hand = f"6+ {minor}, ~{slam - 1}+ pts, no void"
            yield f"4C | {hand} | aces? | Gerber, asking for aces"
    yield f"""
        7N | {slam + 4}+ hcp            | final  | To play
        5N | {slam + 2}-{slam + 3} hcp  | slam?  | Asks for 7N with a maximum, or else 6N
        6N | ~{slam}-{slam + 1} hcp     | final  | To play
        4N | ~{slam - 2}-{slam - 1} hcp | invite | Invites 6N
    """
    if level == 3:
        yield f"3N | ~{game - 1}-{slam - 3} hcp | final | To play"
    else:
        yield from _over_one(at, invite, game, slam)
    yield f"""
        P   | 0-{game - 2} hcp | natural | No game in view
        (P) | any              | natural | No game in view
    """
    if at.plays(Convention.GERBER):
        yield f"4C | {slam - 3}+ pts | aces? | Gerber, asking for aces"
    for major in MAJORS:
        if level == 2:
            yield f"3{major} | 6+ {major}, {slam - 4}+ pts | game | Slam try"
        yield f"4{major} | 6+ {major}, {invite}-{slam - 3} pts | final | To play"


def _long_majors(at: Situation, level: int, game: int, slam: int) -> Iterator[str]:
    for major, other in (MAJORS, MAJORS[::-1]):
        longer = f"{major}>={other}"
        to_play = (
            f"6+ {major}, 0-4 {other}, {game}-{slam - 4} pts, {game - 2 + 3 * (level > 2)}+ hcp"
        )
        if at.plays(Convention.TEXAS):
            name = f"Texas transfer to {_NAMES[major]}"
            to_ask = f"6+ {major}, ~{slam - 1}+ for{major}, no void"
            yield f"4{_TRANSFER_BIDS[major]} | {to_ask} | transfer | {name}, before Blackwood"
            yield f"4{_TRANSFER_BIDS[major]} | {to_play} | transfer | {name}"
        if at.plays(Convention.TRANSFERS):
            call = f"{level}{_TRANSFER_BIDS[major]}"
            yield f"{call} | 5+ {major}, {longer} | transfer | Transfer to {_NAMES[major]}"
            continue
        if major == "S" or not at.plays(Convention.TEXAS):
            yield f"4{major} | {to_play} | final | To play"
        yield f"3{major} | 5+ {major}, {longer}, {game}+ pts | game | A choice of games"
        if level == 2:
            yield f"2{major} | 5+ {major}, {longer}, 0-{game - 1} pts | final | To play"


def _over_three(at: Situation, slam: int) -> Iterator[str]:
    for major in MAJORS if at.plays(Convention.TRANSFERS) else ():
        name = f"Transfer to {_NAMES[major]}"
        yield f"4{_TRANSFER_BIDS[major]} | 5+ {major}, longest{major}, no even | transfer | {name}"
        yield f"4{_TRANSFER_BIDS[major]} | 6+ {major} | transfer | {name}"
    yield f"""
        7N | {slam + 4}+ hcp        | final   | To play
        6N | ~{slam}-{slam + 3} hcp | final   | To play
        4N | ~{slam - 1} hcp        | invite  | Invites 6N
        P  | any                    | natural | High enough
        4C | any                    | stayman | Stayman, asking for a four-card major
    """


def _over_one(at: Situation, invite: int, game: int, slam: int) -> Iterator[str]:
    yield f"3N | ~{game}-{slam - 3} hcp | final | To play"
    for minor in MINORS:
        running = f"6+ {minor}, good{minor}"
        yield f"3N | 6+ {minor}, ~{game - 1}-{slam - 3} hcp | final | To play"
        if at.game_reached:
            continue
        yield f"3{minor} | {running}, {invite - 1}-{game - 2} hcp | invite | Invites 3N"
        if at.plays(Convention.TRANSFERS):
            for length, most in [(6, invite - 1), (5, 4)][: 1 + at.doubled]:
                weak = f"{length}+ {minor}, 0-{most} hcp"
                yield f"2S | {weak} | puppet | Asks for 3C, to play in a minor"
    if not at.plays(Convention.TRANSFERS):
        yield f"2D | 5+ D, 0-{invite - 1} hcp | final | To play"
    yield f"""
        2N   | ~{invite + 1}-{game - 1} hcp                | invite  | Invites 3N
        2N   | ~{invite}-{game - 1} hcp, {invite + 1}+ pts | invite  | Invites 3N
        (2C) | 0-{invite - 1} hcp, 3+ S, 3+ H, 4+ D, 0-1 C | stayman | Weak, to pass any answer
    """


def over_interference(at: Situation) -> Iterator[str]:
    """Stayman and transfers are off, and a cue bid looks for a major."""
    if at.standing.level > 3:
        return
    game, theirs = 25 - at.partner.low, at.standing.strain
    majors = [major for major in MAJORS if major in at.unbid]
    for major in majors:
        yield f"4{major} | 6+ {major}, ~~{game - 1}-{game + 5} pts | final | To play"
        if at.level(major) <= 3:
            yield f"3{major} | 5+ {major}, ~{game}+ pts | game | A choice of games"
        if at.level(major) == 2:
            yield f"2{major} | 5+ {major}, ~~5-{game - 1} pts | final | To play"
    if theirs in at.their_suits:
        if at.standing.level == 2:
            for major in majors:
                yield f"3{theirs} | 4 {major}, {game}+ hcp | stayman | Cue bid, asking for a major"
        if not at.plays(Convention.NEGATIVE_DOUBLES):
            yield f"X | ~4+ {theirs}, ~{game - 3}+ hcp | penalty | Penalty double"
        else:
            most = game - 1 if at.standing.level == 2 else game + 5
            hand = f"~{game - 5 + at.standing.level}-{most} hcp, ~0-3 {theirs}"
            for major in majors:
                yield f"X | {hand}, 4 {major} | negative | Negative double"
    yield f"3N | ~{game}-{game + 5} hcp | final | To play"
    yield f"4N | ~{game + 6}-{game + 7} hcp | invite | Invites 6N"
    yield f"2N | ~{game - 2}-{game - 1} hcp, {at.stoppers(at.their_suits)} | invite | Invites 3N"
    for minor in MINORS:
        if minor in at.unbid and at.level(minor) <= 3:
            yield f"2{minor} | ~5+ {minor}, ~~6-{game} pts | final | To play"
            yield f"3{minor} | ~6+ {minor}, ~~{game - 2}-{game + 1} pts | invite | Invites 3N"


def after_stayman(at: Situation) -> Iterator[str]:
    if at.interrupted:
        for major in MAJORS[::-1]:
            if at.level(major) == at.partner.last.level and major in at.unbid:
                yield f"{at.bid(major)} | 4+ {major} | natural | Answer to Stayman"
        yield from _leaving_it_to_partner(at)
        return
    majors = [major for major in MAJORS if major not in at.their_suits]
    denied = "any"
    for major in at.cheapest_first(majors):
        yield f"{at.bid(major)} | 4+ {major}, {denied} | natural | Answer to Stayman"
        denied += f", 0-3 {major}"
    if at.standing.strain == "C" and at.standing.level == at.me.last.level + 1:
        yield f"{at.bid('D')} | {denied} | answer | Answer to Stayman"
    else:
        yield f"{at.bid('N')} | {denied} | natural | Answer to Stayman"


def after_transfer(at: Situation) -> Iterator[str]:
    asked = at.partner.last
    major = "H" if asked.strain == "D" else "S"
    if at.interrupted:
        if at.level(major) <= max(3, asked.level):
            support = 2 if asked.level == 4 else 3 + (at.level(major) > asked.level)
            yield f"{at.bid(major)} | ~{support}+ {major} | natural | Completes the transfer freely"
        yield from _leaving_it_to_partner(at)
        return
    if asked.level == 2 and at.us.game_level(major) > 2:
        yield f"3{major} | 4+ {major}, {at.me.high}+ hcp | invite | A maximum with a fit"
    yield f"{at.bid(major)} | any | natural | Completes the transfer"
    for call in at.steps(10)[1:]:
        if call[1] != major and is_below(call, f"{min(asked.level + 1, 4)}{major}"):
            yield f"{call} | 4+ {major}, {at.me.high}+ for{major} | relay | A maximum with a fit"


def _leaving_it_to_partner(at: Situation) -> Iterator[str]:
    if at.standing.strain != "N" and not at.standing.is_artificial:
        yield f"X | 4+ {at.standing.strain}, good{at.standing.strain} | penalty | Penalty double"
    yield "P | any | natural | Leaves it to partner"


def after_puppet(at: Situation) -> Iterator[str]:
    if at.standing.level == 5:
        yield "5N | any | final | As asked"
    else:
        yield "3C | any | natural | As asked, for partner to pass or bid 3D"
