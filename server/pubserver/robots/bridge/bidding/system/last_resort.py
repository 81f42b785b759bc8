"""Hands that fit no rule, and calls that no rule makes."""

from collections.abc import Iterator

from pubprotocol.bridge.moves import DOUBLE, PASS, REDOUBLE
from pubserver.robots.bridge.bidding.rules import Kind
from pubserver.robots.bridge.bidding.situation import Situation


def last_resort(at: Situation) -> Iterator[str]:
    if at.forced and not at.we_hold_it:
        yield "(X) | any | penalty | The hand is ours, and there is nothing to bid"
    if at.forced or (at.should_bid and at.standing.level <= 2):
        strains = [*at.partner.suits, *at.me.suits, "N"]
        for strain in ["N", *strains] if at.level("N") <= 3 else strains:
            yield f"({at.bid(strain)}) | any | natural | Obliged to bid"
    yield from _with_game_values(at)
    yield "(P) | any | natural | Nothing more to say"
    yield "(XX) | any | penalty | Expects to make the contract"


def _with_game_values(at: Situation) -> Iterator[str]:
    """Hands worth game that lack the trumps for a double, or the stopper for notrump."""
    least, strain = at.points_for_game, at.standing.strain
    if least is None:
        return
    if not at.we_hold_it:
        if strain != "N" and at.standing.level <= 3:
            yield f"(X) | {least}+ hcp | penalty | Too strong to pass"
    elif at.level("N") > 3:
        yield f"({at.bid(strain)}) | {least + 2}+ hcp | natural | To play"
    elif at.stoppers(at.their_suits) != "any":
        game = max(at.us.game_level("N"), at.level("N"))
        yield f"({game}N) | {least + 1}+ hcp | natural | To play"


def off_system(at: Situation, call: str) -> str:
    """What a robot makes of a call that it would never make here: the plainest reading."""
    if call == PASS:
        return "P | any | natural | Passes a forcing bid, which is outside the system"
    if call in (DOUBLE, REDOUBLE):
        if call == DOUBLE and at.standing.level <= 3 and not at.partner.actions:
            return "X | 10+ hcp | takeout | Outside the system, taken as a takeout double"
        return f"{call} | 8+ hcp | penalty | Outside the system, taken as for penalties"
    level, strain = int(call[0]), call[1]
    if call == "4N":
        return "4N | any | aces? | Blackwood, asking for aces"
    if call == "5N" and at.partner.last.kind is Kind.ANSWER:
        return "5N | any | kings? | Asks for kings"
    least = min(max(at.me.low, 15 + 2 * level - max(at.partner.likely, 7), 5), 20)
    name = "Outside the system, taken as natural"
    if strain == "N":
        return f"{call} | {least + 2}+ hcp | natural | {name}"
    is_game = level >= at.us.game_level(strain)
    if strain in at.their_suits and not is_game:
        return f"{call} | {max(least, 10)}+ pts | relay | Outside the system, taken as a cue bid"
    agreed = any(at.me.lengths[suit] + at.partner.lengths[suit] >= 8 for suit in at.me.suits)
    if strain in at.partner.suits:
        length = max(2, 8 - at.partner.lengths[strain])
    elif agreed and strain not in at.me.suits and at.we_hold_it and level < 6:
        return f"{call} | {max(least, at.me.low + 3)}+ pts | relay | A try for game or slam"
    else:
        length = 6 if is_game or level > at.level(strain) else 5 if strain in at.me.suits else 4
    is_new = strain in at.unbid and bool(at.partner.actions) and at.me.high - at.me.low > 8
    kind = "forcing" if is_new and not is_game else "natural"
    return f"{call} | {length}+ {strain}, {least}+ pts | {kind} | {name}"
