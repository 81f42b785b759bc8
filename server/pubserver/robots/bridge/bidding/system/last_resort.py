"""Hands that fit no rule."""

from collections.abc import Iterator

from pubserver.robots.bridge.bidding.situation import MAJORS, Situation


def last_resort(at: Situation) -> Iterator[str]:
    if at.forced and not at.we_hold_it:
        yield "(X) | any | penalty | The hand is ours, and there is nothing to bid"
    if at.forced or (at.should_bid and at.standing.level <= 2):
        strains = [*at.agreed, *at.partner.suits, *at.me.suits, "N"]
        if at.agreed in MAJORS and at.level(at.agreed) <= 4:
            strains = [at.agreed]
        elif at.level("N") <= 3:
            strains = [*(suit for suit in at.me.suits if at.level(suit) <= 3), "N"]
        elif len(strains) == 1:
            for length in (5, 4, 3):
                for suit in at.unbid:
                    yield f"({at.bid(suit)}) | {length}+ {suit} | natural | Best suit"
        # Partner would take 4N or 5N for a question.
        calls = [at.bid(strain) for strain in strains if at.bid(strain) not in ("4N", "5N")]
        for call in [*sorted(calls, key=lambda call: call[0] > "6"), "6N"]:
            yield f"({call}) | any | natural | Obliged to bid"
    yield from _with_game_values(at)
    yield "(P) | any | natural | Nothing more to say"
    is_stuck = at.in_last_seat and at.standing.level < 3 and not at.agreed and at.unbid
    if is_stuck and at.me.low + at.partner.low < 20 and not at.standing.is_artificial:
        yield "(XX) | any | rescue | SOS, asking for another suit"
    yield "(XX) | any | penalty | Expects to make the contract"


def _with_game_values(at: Situation) -> Iterator[str]:
    """Hands worth game that lack the trumps for a double, or the stopper for notrump."""
    least, strain = at.points_for_game, at.standing.strain
    if least is None:
        return
    if not at.we_hold_it:
        if strain != "N" and at.standing.level <= 3 and not at.standing.is_artificial:
            yield f"(X) | {least}+ hcp | penalty | Too strong to pass"
    elif at.level("N") > 3 and strain != "N" and not at.standing.is_artificial:
        yield f"({at.bid(strain)}) | {least + 2}+ hcp | natural | To play"
    elif at.stoppers(at.their_suits) != "any":
        yield f"({at.game('N')}) | {least + 1}+ hcp | natural | To play"
