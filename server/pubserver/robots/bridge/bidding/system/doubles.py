"""Doubles after the first round: for the lead, for takeout and for penalties."""

from collections.abc import Iterator

from pubprotocol.bridge.convention_card import Convention
from pubprotocol.cards import SUITS
from pubserver.games.bridge.auction import contract_of
from pubserver.robots.bridge.bidding.rules import Kind
from pubserver.robots.bridge.bidding.situation import MAJORS, MINORS, Situation, is_below


def for_the_lead(at: Situation) -> Iterator[str]:
    """Of a bid that does not mean to play in its suit."""
    bid = at.standing
    suit = bid.strain
    if not bid.is_artificial or suit == "N" or bid.kind is Kind.TWO_SUITS:
        return
    if suit not in at.their_suits and suit not in at.me.suits + at.partner.suits:
        length = 5 if bid.level < 4 else 4
        yield f"X | {length}+ {suit}, good{suit}, 5+ in{suit} | lead | Asks for this suit to be led"


def responsive(at: Situation) -> Iterator[str]:
    """They have bid and raised a suit round partner's takeout double or overcall."""
    level = at.standing.level
    is_raise = at.interrupted and at.their_suits == [at.standing.strain]
    if not at.plays(Convention.RESPONSIVE_DOUBLES) or not is_raise:
        return
    if not is_below(at.standing.call, "4H"):
        return
    if at.partner.suits:
        shape = ", ".join(f"4+ {suit}" for suit in at.unbid) or "any"
        hand = f"{shape}, 0-2 {at.partner.suits[0]}, ~{5 + 2 * level}+ hcp"
    elif at.standing.strain in MINORS:
        hand = f"4 S, 4 H, ~{3 + 2 * level}+ hcp"
    else:
        other = "H" if at.standing.strain == "S" else "S"
        hand = f"4+ D, 4+ C, 0-3 {other}, ~{4 + 2 * level}+ hcp"
    yield f"X | {hand} | negative | Responsive double"


def _advancers(at: Situation) -> Iterator[str]:
    """Partner has doubled or overcalled, and they have bid two suits."""
    hand = ", ".join(f"3+ {suit}" for suit in at.unbid) or "any"
    no_fit = ", ".join(f"0-2 {suit}" for suit in at.partner.suits if suit in MAJORS) or "any"
    least = max(7, 18 + at.standing.level - at.partner.low)
    yield f"X | ~{least}+ hcp, {hand}, {no_fit} | negative | Values, and no clear bid"


def doubles(at: Situation) -> Iterator[str]:
    if at.we_hold_it or at.doubled:
        return
    level, theirs, likely = at.standing.level, at.standing.strain, at.partner.likely
    is_repeated = at.me.last.kind is Kind.TAKEOUT and not at.partner.actions
    if at.standing.is_artificial and at.standing.kind is not Kind.TWO_SUITS and at.interrupted:
        yield from for_the_lead(at)
    elif theirs == "N":
        least = max(8, 24 - level - likely) if at.partner.actions else 17
        if at.standing.is_artificial:
            yield f"X | ~{least + 2}+ hcp, {_no_fit(at)} | penalty | Penalty double"
        else:
            yield f"X | ~~~{least}+ hcp | penalty | Penalty double"
        if level == 7:
            yield "X | 1+ aces | penalty | Penalty double"
    elif is_repeated and level == 4 and theirs != "S":
        yield from _competitive(at)
    elif level >= 4:
        yield from _lightner(at)
        trumps = f"4+ {theirs}, fair{theirs}"
        yield f"""
            X | ~~~{max(8, 27 - level - likely)}+ hcp, 2+ quick | penalty | Penalty double
            X | ~~{max(7, 21 - level - likely)}+ hcp, {trumps} | penalty | Penalty double
        """
    elif _is_for_takeout(at):
        yield from _competitive(at) if at.me.actions else _advancers(at)
    elif at.partner.actions:
        hand = f"~~{max(8, 24 - level - likely)}+ hcp, ~4+ {theirs}, fair{theirs}"
        yield f"X | {hand}, {_no_fit(at)} | penalty | Penalty double"


def _no_fit(at: Situation) -> str:
    """A fit in a major is shown before anything is doubled."""
    return "any" if at.agreed else at.no_major_fit(3)


def _lightner(at: Situation) -> Iterator[str]:
    """Against a suit slam that was bid to make, with partner on lead."""
    contract = contract_of(0, at.calls)
    if not contract or at.standing.is_artificial:
        return
    is_partners_lead = contract.declarer == (len(at.calls) + 1) % 4
    is_a_save = at.me.low + at.partner.low >= 20
    if contract.level < 6 or contract.strain == "N" or is_a_save or not is_partners_lead:
        return
    for suit in SUITS.replace(contract.strain, ""):
        if suit not in at.partner.suits:
            hand = f"0 {suit}, 1+ {contract.strain}, {7 - contract.level}+ aces"
            yield f"X | {hand} | penalty | Lightner double, asking for an unusual lead"


def _is_for_takeout(at: Situation) -> bool:
    """Below game, until we have a fit, partner has described a hand or we are after them."""
    if not at.partner.actions:
        return bool(at.me.actions)
    described = at.partner.has_made(Kind.PREEMPT, Kind.NOTRUMP, Kind.TWO_SUITS, Kind.PENALTY)
    # A response of 1N says little about any one suit.
    is_vague = at.i_opened and at.partner.actions[-1].call == "1N" and not at.partner.honours
    described |= any(said.strain == "N" for said in at.partner.actions) and not is_vague
    after_them = at.me.has_made(Kind.PENALTY) or at.in_game_force
    is_waiting = not at.me.actions and (at.we_opened or len(at.their_suits) < 2)
    is_raised = at.left.suits == at.right.suits == at.standing.strain and at.standing.level == 2
    is_waiting &= not (at.we_opened and is_raised)
    return not (at.agreed or described or after_them or is_waiting)


def _competitive(at: Situation) -> Iterator[str]:
    level, theirs = at.standing.level, at.standing.strain
    if at.partner.actions:
        least = max(at.me.low + 3, 22 + level - at.in_last_seat - at.partner.likely)
        yield f"X | ~{least}+ hcp, ~0-2 {theirs} | takeout | Extra values, and no clear bid"
        return
    # In the last seat partner may be waiting to pass a double for penalties.
    reopening = at.in_last_seat and at.i_opened and at.since_opening == 4
    least = max(at.me.low + 2, 11 + 2 * level - 2 * at.in_last_seat)
    if reopening:
        least = max(at.me.low, 8 + 2 * level)
    least += 2 * at.me.is_limited
    support = ", ".join(f"3+ {suit}" for suit in at.unbid if at.me.most[suit] > 3) or "any"
    yield f"X | ~{least}+ hcp, 0-2 {theirs}, {support} | takeout | Takeout double"
    yield f"X | ~{least - 2}+ hcp, 0-1 {theirs}, {support} | takeout | Takeout double"
    for suit in at.unbid if reopening else ():
        if is_below(at.bid(suit), f"2{at.opening.strain}"):
            yield f"{at.bid(suit)} | 4+ {suit}, 0-2 {theirs} | natural | Second suit"
    if at.level("N") <= 2:
        yield f"{at.bid('N')} | ~18-21 hcp, stop{theirs}, even | natural | Too strong to pass"
    if not at.me.is_limited:
        yield f"(X) | {least + 3}+ hcp, 0-1 {theirs} | takeout | Too strong to pass"
        yield f"(X) | {18 if reopening else 19}+ hcp, 0-3 {theirs} | takeout | Too strong to pass"
