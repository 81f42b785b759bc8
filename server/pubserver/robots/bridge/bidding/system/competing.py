"""Natural bidding short of game: finding a resting place, and competing."""

from collections.abc import Iterator

from pubprotocol.bridge.moves import DOUBLE, REDOUBLE
from pubprotocol.cards import SUITS
from pubserver.robots.bridge.bidding.rules import Kind
from pubserver.robots.bridge.bidding.situation import MAJORS, MINORS, Situation
from pubserver.robots.bridge.bidding.system.game_values import for_game


def part_scores(at: Situation) -> Iterator[str]:
    if at.should_bid:
        yield from _when_asked(at)
    elif at.is_defending:
        return
    elif not at.we_hold_it or (at.doubled and not at.partner.actions and at.standing.strain != "N"):
        yield from _competing(at)
    elif not at.game_reached and (at.standing is at.partner.last or at.doubled):
        if at.partner.last.call == REDOUBLE:
            return
        yield from _correcting(at)


def _short_of_game(at: Situation) -> str:
    """What a simple bid denies, when there was room to do more."""
    return "any" if at.in_game_force else f"~~0-{max(at.me.low + 2, 24 - at.partner.likely)} hcp"


def _when_asked(at: Situation) -> Iterator[str]:
    limit, stoppers = _short_of_game(at), at.stoppers(at.their_suits)
    for suit, need in at.fits:
        if suit in MAJORS and need <= 5:
            weak = "any" if at.in_game_force else f"~~0-{for_game(at, suit) - 1} for{suit}"
            yield f"{at.bid(suit)} | {need}+ {suit}, {weak} | natural | A fit"
            yield f"({at.bid(suit)}) | {need}+ {suit} | natural | A fit"
    is_set = at.agreed in MAJORS or at.partner.last.kind in (Kind.SPLINTER, Kind.CONTROL)
    if at.agreed and is_set and at.forced and at.we_hold_it:
        return
    majors = [suit for suit in MAJORS if suit in at.unbid and at.partner.most[suit] > 3]
    majors = [suit for suit in majors if at.level(suit) <= 3 + (not at.we_hold_it)]
    for suit in majors:
        yield f"{at.bid(suit)} | 4+ {suit}, {limit} | natural | New suit"
    for suit in at.me.suits:
        if at.level(suit) <= 3 + (suit in MAJORS):
            length = max(6, at.me.lengths[suit])
            yield f"{at.bid(suit)} | {length}+ {suit}, {limit} | natural | Long suit"
    if at.level("N") == 1:
        yield f"1N | even, {stoppers}, {limit} | natural | Natural"
    for suit, need in at.fits:
        if suit in MINORS and need <= 5 and at.level(suit) < 4:
            yield f"{at.bid(suit)} | {need}+ {suit}, {limit} | natural | A fit"
    for suit in at.unbid:
        if at.level(suit) <= 3:
            length = 4 if at.level(suit) == 2 or at.partner.lengths[suit] > 2 else 5
            yield f"{at.bid(suit)} | {length}+ {suit}, {limit} | natural | New suit"
    if at.level("N") == 2:
        yield f"2N | even, {stoppers}, {limit} | natural | Natural"
    for suit in at.me.suits:
        if at.level(suit) <= 2 + at.in_game_force and at.me.lengths[suit] < 5:
            yield f"{at.bid(suit)} | 5+ {suit}, {limit} | natural | Long suit"
    if at.partner.last.kind is Kind.NEGATIVE:
        for cue in at.their_suits[:1]:
            if at.level(cue) <= 3:
                hand = f"{max(at.me.low + 3, 25 - at.partner.likely)}+ hcp"
                yield f"{at.bid(cue)} | {hand} | relay | Cue bid, too strong for anything else"
    # A hand that is too strong for all of these still names its suit.
    for suit in majors:
        yield f"({at.bid(suit)}) | 4+ {suit} | natural | New suit"
    yield from _best_on_offer(at, stoppers)


def _best_on_offer(at: Situation, stoppers: str) -> Iterator[str]:
    """The longest fit that is cheap, then notrump, and then anything that is playable."""
    # Whoever doubles for takeout has some cards in each of the other suits.
    longest = 6 if at.partner.last.call == DOUBLE else 7
    fits = [(suit, min(need, longest)) for suit, need in at.fits]
    fits = [(suit, need) for suit, need in fits if at.partner.most[suit] > 3 or suit in at.me.suits]
    fits.sort(key=lambda fit: at.level(fit[0]))
    for highest in (2, 3, 5, 6):
        for short in (0, 1, 2):
            for suit, need in fits:
                if at.level(suit) <= highest + (suit in MAJORS and not short):
                    hand = f"{max(need - short, min(need - 1, 2))}+ {suit}"
                    yield f"({at.bid(suit)}) | {hand} | natural | The best fit on offer"
            is_cheap = at.level("N") <= min(highest, 2 + at.we_hold_it)
            if short == 1 and is_cheap:
                yield f"({at.bid('N')}) | {stoppers} | natural | Nothing better to bid"
        for suit in at.cheapest_first(at.unbid) if highest == 3 else ():
            if at.level(suit) <= 3 and at.partner.most[suit] > 3:
                yield f"({at.bid(suit)}) | 4+ {suit} | natural | New suit"


def _competing(at: Situation) -> Iterator[str]:
    """The law of total tricks: bid for as many tricks as our side has trumps."""
    likely = at.partner.likely
    for suit, need in at.fits:
        level, call = at.level(suit), at.bid(suit)
        if level > 6:
            continue
        by_law = need + max(level, 2) - 2
        bold = level < 4 or at.them.vulnerable or not at.us.vulnerable
        if need <= 6:
            least = (17 if bold else 20) + 2 * (level > 4) + 4 * (level > 5) - likely
            hand = f"~{by_law}+ {suit}, ~~{max(least, 4)}+ for{suit}"
            yield f"{call} | {hand}, {_short_of_game(at)} | natural | Competing"
        if level in (3, 4) and need <= 6:
            hand = f"{by_law - 1}+ {suit}, ~~{20 + level - likely}+ for{suit}"
            yield f"{call} | {hand}, {_short_of_game(at)} | natural | Competing"
    for suit in "" if at.agreed in MAJORS else SUITS:
        level = at.level(suit)
        if level > 4 or suit in at.their_suits or suit in at.partner.suits:
            continue
        least = max(3 + 2 * level, 14 + 2 * level + at.us.vulnerable - likely)
        if level <= 2 and suit in at.me.suits:
            least = min(least, at.me.low + 1)
        length = max(6, at.me.lengths[suit] + 1)
        yield f"{at.bid(suit)} | ~{length}+ {suit}, ~~{least}+ pts | natural | Competing"
        if suit not in at.me.suits and level <= 3 and not at.partner.has_made(Kind.PREEMPT):
            hand = f"~5+ {suit}, ~~{least + 1}+ pts"
            if level == 3:
                hand = f"~5+ {suit}, no balanced, ~~{least + 2}+ pts"
            yield f"{at.bid(suit)} | {hand} | natural | Competing"
        if suit in at.unbid and level <= 2 and at.me.suits and (at.partner.actions or at.i_opened):
            for hand in (f"no balanced, ~{least + 3}+ pts", f"~{max(least + 3, 16)}+ pts"):
                yield f"{at.bid(suit)} | 4+ {suit}, {hand} | natural | Competing"
    if at.level("N") == 1 and at.partner.actions:
        least = max(7, 20 - likely)
        hand = f"~{least}-{least + 4} hcp, even, {at.stoppers(at.their_suits)}"
        yield f"1N | {hand} | natural | Natural"


def _correcting(at: Situation) -> Iterator[str]:
    strain, partner = at.standing.strain, at.partner
    limit = _short_of_game(at)
    if partner.last.kind is Kind.INVITE:
        # Opposite so much, only a pass declines.
        if partner.low < 17 + (strain == "N"):
            yield from _declining(at)
        return
    # Opposite an unlimited hand, a simple bid keeps the auction alive.
    hopeful = f"~{max(at.me.low + 1, 26 - partner.high)}+ pts"
    if strain != "N":
        need = 8 - partner.lengths[strain]
        is_open = partner.high - partner.low > 4 and at.standing is partner.last
        if at.standing.level == 1 and strain in partner.suits and is_open and not at.in_last_seat:
            yield f"2{strain} | {need}+ {strain}, {hopeful}, {limit} | natural | Single raise"
        if at.me.lengths[strain] >= need or at.standing.kind is Kind.PREEMPT:
            return
    misfit = "any" if strain == "N" else f"0-{7 - partner.lengths[strain]} {strain}"
    for suit, need in at.fits:
        if suit == strain or at.level(suit) > 3:
            continue
        if strain == "N" and suit not in MAJORS:
            hand = f"~{min(need + 1, 6)}+ {suit}, no balanced"
        else:
            higher = at.level(suit) > at.standing.level and need > 5 and strain != "N"
            hand = f"~{min(need, 6) + higher}+ {suit}"
        yield f"{at.bid(suit)} | {hand}, {misfit}, {limit} | natural | A better part-score"
    if strain == "N":
        yield from _out_of_notrump(at, limit)
        return
    for suit in at.unbid:
        if at.me.suits and not at.we_opened and at.level(suit) <= 3:
            hand = f"{2 + max(2, at.level(suit))}+ {suit}, ~{at.me.low + 4}+ pts, {misfit}"
            yield f"{at.bid(suit)} | {hand} | natural | Second suit"
    if at.level("N") == 1:
        hand = f"{misfit}, {hopeful}, {at.stoppers(at.their_suits)}, {limit}"
        yield f"1N | {hand} | natural | Natural"
    elif at.level("N") == 2 and at.me.low >= 10 and partner.low >= 10:
        hand = f"{misfit}, {at.stoppers(at.their_suits)}, {limit}"
        yield f"2N | {hand}, ~{23 - partner.low}+ hcp | natural | Natural"
    for suit in partner.suits:
        is_rival = suit == partner.suits[0] or partner.lengths[suit] + 1 >= partner.lengths[strain]
        if suit != strain and is_rival and at.level(suit) <= min(at.standing.level + 1, 3):
            is_cheap = at.level(suit) == at.standing.level
            is_longer = is_cheap and partner.lengths[suit] > partner.lengths[strain]
            longer = "any" if is_longer else f"{suit}>{strain}"
            hand = f"{2 if is_cheap else 3}+ {suit}, {longer}, {limit}"
            yield f"{at.bid(suit)} | {hand}, ~0-3 {strain} | natural | Preference"
    for suit in at.me.suits:
        if suit != strain and at.level(suit) <= 3:
            hand = f"~6+ {suit}, 0-{6 - partner.lengths[strain]} {strain}, {limit}"
            yield f"{at.bid(suit)} | {hand} | natural | A better part-score"


def _declining(at: Situation) -> Iterator[str]:
    strain = at.standing.strain
    misfit = "any" if strain == "N" else f"0-{6 - at.partner.lengths[strain]} {strain}"
    for suit, need in at.fits:
        is_new = suit in at.unbid and bool(at.me.suits)
        if suit != strain and at.level(suit) <= 3 and strain != at.agreed and not is_new:
            need = min(need, 5) if suit in at.me.suits[1:] else need
            shape = "any" if suit in MAJORS else "no balanced"
            hand = f"~{min(need, 6)}+ {suit}, {shape}, {misfit}, {_short_of_game(at)}"
            yield f"{at.bid(suit)} | {hand} | final | Declines, in a better part-score"


def _out_of_notrump(at: Situation, limit: str) -> Iterator[str]:
    for second in at.me.suits[1:]:
        if second in MAJORS and at.level(second) <= 3:
            yield f"{at.bid(second)} | 5+ {second}, {limit} | natural | A better part-score"
    for first in at.me.suits[:1]:
        for suit in SUITS[SUITS.index(first) + 1 :]:
            if suit in at.unbid and at.level(suit) == 2:
                hand = f"5+ {first}, 4+ {suit}, {'any' if suit in MAJORS else 'no even'}, {limit}"
                yield f"2{suit} | {hand} | natural | Second suit"
        if at.level(first) == 2 and at.partner.lengths[first] >= 2:
            yield f"2{first} | 5+ {first}, no balanced, {limit} | natural | A better part-score"
