"""Stayman and transfers: after 1N or 2N as an opening, an overcall or a two-club rebid."""

from collections.abc import Iterator

from pubserver.robots.bridge.bidding.rules import Kind
from pubserver.robots.bridge.bidding.situation import MAJORS, MINORS, Situation


def responses(at: Situation) -> Iterator[str]:
    level = at.standing.level + 1
    game = 25 - at.partner.low
    invite, slam = game - 2, 33 - at.partner.low
    # With game in hand at the score, there is no call to look for a major.
    stayman = slam - 3 if at.game_reached else invite if level == 2 else game - 1
    for major, other in (("S", "H"), ("H", "S")):
        yield (
            f"{level}C | {stayman}+ hcp, 4 {major}, 0-5 {other}"
            "| stayman | Stayman, asking for a four-card major"
        )
    yield f"""
        {level}H | 5+ S, S>=H | transfer | Transfer to spades
        {level}D | 5+ H       | transfer | Transfer to hearts
        7N | ~{slam + 4}+ hcp        | final  | To play
        6N | ~{slam}-{slam + 3} hcp  | final  | To play
        4N | ~{slam - 2}-{slam - 1} hcp | invite | Invites 6N
    """
    if level == 3:
        yield f"3N | ~{game - 1}-{slam - 3} hcp | natural | To play"
    else:
        yield f"3N | ~{game}-{slam - 3} hcp | natural | To play"
        for minor in MINORS:
            running = f"6+ {minor}, good{minor}"
            yield f"""
                3N       | 6+ {minor}, ~{game - 1}-{slam - 3} hcp | natural | To play
                3{minor} | {running}, {invite - 1}-{game - 2} hcp | invite | Invites 3N
                2S       | 6+ {minor}, 0-{invite - 1} hcp | puppet | Asks for 3C, to play in a minor
            """
        yield f"2N | ~{invite + 1}-{game - 1} hcp | invite | Invites 3N"
        yield f"2N | ~{invite}-{game - 1} hcp, {invite + 1}+ pts | invite | Invites 3N"
    yield f"""
        P   | 0-{game - 2} hcp | natural | No game in view
        (P) | any              | natural | No game in view
        4C  | {slam - 3}+ pts  | aces?   | Gerber, asking for aces
    """
    for major in MAJORS:
        if level == 2:
            yield f"3{major} | 6+ {major}, {slam - 4}+ pts | game | Slam try"
        yield f"4{major} | 6+ {major}, {invite}-{slam - 3} pts | final | To play"


def after_stayman(at: Situation) -> Iterator[str]:
    yield f"""
        {at.bid("H")} | 4+ H         | natural | Answer to Stayman
        {at.bid("S")} | 4+ S, 0-3 H  | natural | Answer to Stayman
        {at.bid("D")} | 0-3 S, 0-3 H | relay   | Answer to Stayman
    """


def after_transfer(at: Situation) -> Iterator[str]:
    major = "H" if at.standing.strain == "D" else "S"
    if at.standing.level == 2 and at.us.game_level(major) > 2:
        yield f"3{major} | 4+ {major}, {at.me.high}+ hcp | invite | A maximum with a fit"
    yield f"{at.bid(major)} | any | natural | Completes the transfer"


def after_puppet(at: Situation) -> Iterator[str]:
    yield "3C | any | natural | As asked, for partner to pass or bid 3D"


def later(at: Situation) -> Iterator[str]:
    """What the conventions imply a round later."""
    if at.me.last.kind is Kind.PUPPET and at.standing.call == "3C":
        yield "3D | 6+ D | final | To play"
        yield "P  | any  | natural | Content with clubs"
    if at.partner.last.kind is Kind.STAYMAN and at.right.last.is_bid:
        for major in MAJORS[::-1]:
            if at.level(major) == 2 and major in at.unbid:
                yield f"2{major} | 4+ {major} | natural | Answer to Stayman"
    if at.partner.last.kind is Kind.NOTRUMP and at.right.last.level == 2 and not at.us.below:
        game = 25 - at.partner.low
        for major in MAJORS:
            if major in at.unbid:
                yield f"""
                    4{major} | 6+ {major}, ~{game - 1}-{game + 5} pts | natural | To play
                    3{major} | 5+ {major}, ~{game}+ pts | forcing | A choice of games
                """
    if at.me.last.kind is Kind.STAYMAN and at.standing.call == "2D" and not at.us.below:
        for major in MAJORS:
            yield f"""
                3{major} | 5 {major}, {25 - at.partner.low}+ hcp | game   | A choice of games
                2{major} | 5+ {major}, 0-{24 - at.partner.low} hcp | invite | Invites game
            """
    asked = [said.kind for said in at.partner.actions[-2:-1]] == [Kind.STAYMAN]
    if asked and at.me.last.strain == "H" and at.we_hold_it:
        # Partner asked for a major and has not raised hearts, so holds spades.
        if at.standing.call == "3N":
            yield "4S | 4+ S | natural | The other major"
        elif at.standing.call == "2N":
            yield f"""
                4S | 4+ S, ~{at.me.likely}+ hcp    | natural | The other major
                3S | 4+ S, ~0-{at.me.likely - 1} hcp | final | The other major
            """
