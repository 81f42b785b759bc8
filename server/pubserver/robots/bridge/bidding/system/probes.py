"""Forcing bids that look for the right game, and what is shown in answer to them."""

from collections.abc import Iterator
from itertools import permutations

from pubprotocol.cards import SUITS
from pubserver.robots.bridge.bidding.rules import Kind
from pubserver.robots.bridge.bidding.situation import MAJORS, MINORS, Situation, is_below
from pubserver.robots.bridge.bidding.system.game_values import (
    for_game,
    least_to_try,
    may_invite,
    suits_to_try,
)


def new_minor(at: Situation) -> Iterator[str]:
    """Over opener's 1N rebid, it asks for three cards in responder's major."""
    major = at.me.suits[:1]
    if at.standing.call != "1N" or at.since_opening != 6 or at.contested or major not in MAJORS:
        return
    hand = f"5 {major}, {23 - at.partner.low}+ hcp"
    for minor in [minor for minor in MINORS[::-1] if minor in at.unbid][:1]:
        yield f"2{minor} | {hand} | new-minor | New minor, asking for three-card support"


def forcing_suits(at: Situation) -> Iterator[str]:
    """With the values for game, look for a major before settling for notrump."""
    could_insist = at.me.high - at.me.low >= 5 and at.me.high + at.partner.low >= 25
    is_free = at.standing is at.partner.last and at.partner.last.kind is not Kind.PREEMPT
    if at.agreed in MAJORS:
        return
    if not (at.in_game_force or (could_insist and is_free)):
        for major in MAJORS:
            if could_insist and at.i_opened and major in at.unbid and at.level(major) in (2, 3):
                yield from _reverse_over_their_bid(at, major)
        # With ten points shown, or opposite notrump, a new suit does not merely compete.
        is_sound = at.me.low >= 10 or at.partner.has_made(Kind.NOTRUMP)
        if at.we_opened and not at.i_opened and at.me.actions and is_sound and could_insist:
            yield from _new_suits(at, f"{25 - at.partner.low}+ pts")
        return
    strong = "any" if at.in_game_force else f"{25 - at.partner.low}+ pts"
    is_fourth = len(at.unbid) == 1 and at.since_opening == 6 and not at.me.has_made(Kind.GAME_FORCE)
    if is_fourth and at.we_opened and not at.contested:
        yield from _fourth_suit(at)
        if not at.in_game_force:
            return
    # The side that overcalls shows strength with a cue bid, and so does a negative doubler.
    is_weak = at.me.last.kind is Kind.NEGATIVE and at.standing.strain != "N"
    if at.in_game_force or (at.we_opened and not is_weak and not _is_a_raised_minor(at)):
        yield from _new_suits(at, strong)
    for cue in at.their_suits[:1]:
        is_known = f"stop{cue}" in at.partner.honours or at.partner.last.strain in (cue, "N")
        if at.level(cue) <= 3 and not is_known and at.standing.strain != "N":
            least = max(6, at.me.low + 2, 26 - min(at.partner.likely, at.partner.low + 2))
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
            shape = f"4+ {major}" if at.me.suits or could_fit else f"~5+ {major}"
            if at.me.suits and not could_fit and (major == "S" or at.level(major) == 3):
                shape += f", 5+ {at.me.suits[0]}"
            yield f"{at.bid(major, jump)} | {shape}, {strong} | forcing | New suit"
        elif at.in_game_force or at.standing.call == "2N" or _has_jumped(at):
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


def _has_jumped(at: Situation) -> bool:
    rebid = at.partner.last
    return rebid.kind is Kind.INVITE and rebid.strain != "N" and at.partner.low >= 17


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
    slam = f"{30 + 2 * at.in_game_force - at.partner.likely}+ pts"
    for reason in [f"no stop{suit}", *([] if at.in_game_force else majors), slam]:
        yield f"{call} | {hand}, {reason} | fourth | Fourth suit, asking for more"


def game_tries(at: Situation, trumps: str) -> Iterator[str]:
    """A new suit asks for help there. Over their bid it is the only way to invite."""
    if not may_invite(at, trumps):
        return
    game, suits = for_game(at, trumps), suits_to_try(at, trumps)
    least = max(game - 2, least_to_try(at, trumps, game), at.me.low + 1)
    values = f"{least}+ for{trumps}"
    for suit in suits:
        hand = f"~4+ {suit}, 0-1 top{suit}, {values}"
        yield f"{at.bid(suit)} | {hand} | try | A try for game, asking for help in this suit"
    for suit in () if at.we_hold_it else suits:
        length = "any" if suit == suits[-1] else f"3+ {suit}"
        yield f"{at.bid(suit)} | {length}, ~{values} | try | A try for game"


def delayed_support(at: Situation) -> Iterator[str]:
    """Partner has named a major and asked me to speak again, and may well hold five."""
    major = at.partner.suits[:1]
    if major not in MAJORS or at.agreed in MAJORS or not at.should_bid or not at.me.actions:
        return
    is_news = at.partner.lengths[major] == 4 and at.me.lengths[major] < 3 <= at.me.most[major]
    if is_news and at.level(major) <= 3 and at.partner.last.strain != major:
        kind = "game" if at.in_game_force else "natural"
        game = "any" if at.me.is_limited or at.in_game_force else f"~0-{for_game(at, 'N') + 2} hcp"
        yield f"{at.bid(major)} | 3+ {major}, {game} | {kind} | Delayed support"


def _is_a_raised_minor(at: Situation) -> bool:
    suit = at.standing.strain
    return suit in MINORS and at.me.suits == at.partner.suits == suit


def stoppers(at: Situation) -> Iterator[str]:
    """With a minor raised, a new suit shows a stopper and a worry about another."""
    is_asked = at.partner.last.kind is Kind.STOPPER
    if not at.we_hold_it or not (is_asked or _is_a_raised_minor(at)):
        return
    values = f"{for_game(at, 'N') - (at.standing.level == 2)}+ hcp"
    for suit, other in permutations(at.cheapest_first(at.unguarded), 2):
        if is_below(at.bid(suit), "3N"):
            hand = f"stop{suit}, no stop{other}, {'any' if is_asked else 'no balanced'}, {values}"
            yield f"{at.bid(suit)} | {hand} | stopper | A stopper, looking for 3N"


def after_a_cue_bid(at: Situation) -> Iterator[str]:
    """Partner is strong and has shown no fit, so a major comes first, and then a stopper."""
    cue = at.partner.last.strain
    is_a_raise = any(at.partner.lengths[suit] > 2 for suit in at.me.suits)
    if cue not in at.their_suits or is_a_raise or at.standing.level > 3 + (not at.me.suits):
        return
    if at.interrupted and (at.me.low < 10 or at.standing.level > 3):
        return
    # Only a hand that was made to bid may have nothing, and then repeats its suit.
    least = max(0, 25 - at.partner.low) if at.me.suits and not at.me.low else 0
    for suit in at.me.suits[:1] if least else ():
        yield f"{at.bid(suit)} | ~0-{least - 1} pts | natural | Nothing to add"
    for major in at.cheapest_first(MAJORS):
        if major in at.unbid and at.level(major) <= 4 and at.partner.most[major] > 3:
            kind = "forcing" if at.me.actions and at.level(major) < 4 else "natural"
            yield f"{at.bid(major)} | 4+ {major}, {least}+ pts | {kind} | Answer to the cue bid"
        elif major in at.me.suits and least and at.level(major) < 4:
            kind = "game" if at.level(major) < 3 else "natural"
            yield f"""
                {at.bid(major, 1)}   | 5+ {major}, {least}+ pts | {kind} | Answer to the cue bid
                ({at.bid(major, 1)}) | no stop{cue}, {least}+ pts | {kind} | Answer to the cue bid
            """
