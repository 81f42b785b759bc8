"""The round after Stayman or a transfer."""

from collections.abc import Iterator

from pubprotocol.bridge.convention_card import Convention
from pubserver.robots.bridge.bidding.rules import Kind
from pubserver.robots.bridge.bidding.situation import MAJORS, MINORS, Situation
from pubserver.robots.bridge.bidding.system import slams
from pubserver.robots.bridge.bidding.system.notrump import least_to_invite


def after_puppet(at: Situation) -> Iterator[str]:
    if at.standing.call == "3C":
        yield "3D | 5+ D, D>C | final | To play"
        yield "P  | any       | natural | Content with clubs"


def after_staymans_answer(at: Situation) -> Iterator[str]:
    answer = at.standing
    if not at.we_hold_it or answer is not at.partner.last or answer.strain not in "DHS":
        return
    if answer.level > 3 or answer.level != at.me.last.level:
        return
    game, slam, shown = 25 - at.partner.low, 33 - at.partner.low, answer.strain
    if answer.level == 2:
        weak = f"0-{least_to_invite(at) - 1} hcp, {'4+ D' if shown == 'D' else 'any'}"
        yield f"(P) | {weak} | natural | Was only looking for a part-score"
    if shown in MAJORS:
        # A bid of 4N would invite 6N, so a hand with a fit asks with Gerber or goes straight on.
        if answer.level == 2 and at.plays(Convention.GERBER):
            hand = f"4+ {shown}, ~~{slam - 1}+ for{shown}, no void"
            yield f"4C | {hand} | aces? | Gerber, asking for aces"
        yield from slams.splinters(at, shown, f"4+ {shown}, {slam - 3}+ for{shown}")
        yield f"""
            6{shown} | 4+ {shown}, ~~{slam}+ for{shown}           | final | To play
            4{shown} | 4+ {shown}, ~{game}-{slam - 1} for{shown}  | final | To play
            3{shown} | 4+ {shown}, ~{game - 2}-{game - 1} for{shown} | invite | Invites game
        """
    for major in MAJORS:
        if major != shown and major not in at.their_suits:
            yield f"3{major} | 5+ {major}, {game}+ pts | game | A choice of games"
            yield f"2{major} | 5+ {major}, {game - 2}-{game - 1} pts | invite | Invites game"
    if answer.level == 2:
        for minor in MINORS:
            hand = f"5+ {minor}, no even, {game + 3}+ pts"
            yield f"3{minor} | {hand} | game | A long minor as well"
    else:
        yield from slams.minor_tries(at)
    yield from _notrump_raises(at, game, slam)
    yield (
        "(3N) | any | natural | No better bid"
        if answer.level == 3
        else "(2N) | any | invite | No better bid"
    )
    if shown == "S" and answer.level == 3:
        yield f"4H | 4+ S, ~{slam - 4}+ forS | control | A fit, and a try for slam"


def _notrump_raises(at: Situation, game: int, slam: int) -> Iterator[str]:
    yield f"""
        7N | {slam + 4}+ hcp            | final   | To play
        6N | ~{slam}-{slam + 3} hcp     | final   | To play
        4N | ~{slam - 2}-{slam - 1} hcp | invite  | Invites 6N
        3N | ~{game - (at.level("N") == 3)}-{slam - 3} hcp | natural | To play
        2N | ~{game - 2}-{game - 1} hcp | invite  | Invites 3N
    """


def after_completion(at: Situation) -> Iterator[str]:
    major, level = "H" if at.me.last.strain == "D" else "S", at.standing.level
    if not at.we_hold_it or at.standing.strain != major or level != at.me.last.level or level > 3:
        return
    game, slam, other = 25 - at.partner.low, 33 - at.partner.low, "H" if major == "S" else "S"
    yield from slams.splinters(at, major, f"6+ {major}, {slam - 3}+ for{major}")
    yield f"""
        6{major} | 6+ {major}, ~~{slam}+ for{major}         | final   | To play
        4{major} | 6+ {major}, {slam - 2}-{slam - 1} for{major} | natural | To play
        4{major} | 6+ {major}, ~{game}-{slam - 1} pts       | natural | To play
    """
    if major == "S":
        yield f"4H | 5+ H, ~{game}-{slam - 4} pts | natural | A choice of games"
    if level == 2:
        yield f"""
            3{other} | 5+ {other}, {game}+ pts                | game   | Second suit
            3{major} | 6+ {major}, ~{game - 2}-{game - 1} pts | invite | Invites game
        """
        if major == "H":
            yield f"2S | 5+ S, {game - 2}-{game - 1} pts | invite | Invites game in either major"
    for minor in MINORS:
        least = game if level == 2 else slam - 3
        hand = f"4+ {minor}, no even, {least}+ hcp"
        yield f"{at.bid(minor)} | {hand} | game | Second suit"
    yield from _notrump_raises(at, game, slam)
    yield f"""
        P   | ~0-{game + level - 5} hcp | natural | No game in view
        (P) | any                       | natural | No game in view
    """


def the_other_major(at: Situation) -> Iterator[str]:
    """Partner asked for a major and has not raised hearts, so holds spades."""
    asked = [said.kind for said in at.partner.actions[-2:-1]] == [Kind.STAYMAN]
    if not asked or at.me.last.strain != "H" or not at.we_hold_it or "S" in at.their_suits:
        return
    if at.standing.call == "3N":
        yield "4S | 4+ S | final | The other major"
    elif at.standing.call == "2N":
        yield f"""
            4S | 4+ S, ~{at.me.likely}+ hcp      | final | The other major
            3S | 4+ S, ~0-{at.me.likely - 1} hcp | final | The other major
        """
