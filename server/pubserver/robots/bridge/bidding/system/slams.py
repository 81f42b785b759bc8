"""Trying for a slam: by the count of points, with splinters, control bids and 5N."""

from collections.abc import Iterator, Sequence

from pubprotocol.bridge.convention_card import Convention
from pubprotocol.cards import SUITS
from pubserver.robots.bridge.bidding.rules import Kind
from pubserver.robots.bridge.bidding.situation import MAJORS, MINORS, Situation, is_below
from pubserver.robots.bridge.bidding.system.asks import GRAND_SLAM, blackwood, plays_key_card

SUIT_SLAM, NOTRUMP_SLAM = 32, 33
# With fewer, an answer that shows too few aces could take us past five of our suit.
_ACES_TO_ASK = {"S": 0, "H": 0, "D": 1, "C": 2}


def tries(at: Situation) -> Iterator[str]:
    partner = at.partner
    if partner.last.kind is Kind.INVITE and at.we_hold_it and _is_beyond_game(at):
        yield from _after_an_invitation(at)
        return
    if not partner.actions or partner.likely + min(at.me.high + 4, 25) < SUIT_SLAM - 4:
        return
    if at.partner_is_captain and at.me.high + partner.low < SUIT_SLAM - 4:
        return
    # A suit of my own is bid first, while there is room to do so.
    fits = [(s, n) for s, n in at.fits if n <= 5 or s in at.me.suits or at.level(s) > 3]
    fits = [(suit, need) for suit, need in fits if need <= 5 or not at.is_second_suit(suit)]
    if at.in_game_force and not at.agreed and at.we_hold_it:
        # There is no hurry, so the suit is set first.
        fits = [(suit, need) for suit, need in fits if at.level(suit) > 3 + (suit in MINORS)]
    yield from with_a_fit(at, fits)
    if partner.is_limited or at.game_reached or at.level("N") > 3:
        yield from in_notrump(at)
    if _is_over_notrump(at) and at.standing.call == "3N" and not (at.me.is_limited or at.doubled):
        yield from minor_tries(at)
    least = NOTRUMP_SLAM - min(partner.high, partner.likely + 2)
    if _is_over_notrump(at) and partner.high > partner.likely:
        hand = f"~{least}-{NOTRUMP_SLAM - 1 - partner.likely} hcp"
        yield f"4N | {hand}, {'even' if at.contested else 'any'} | invite | Invites 6N"


def minor_tries(at: Situation) -> Iterator[str]:
    """Four of a minor, where 3N was to be had. The high cards must be enough for 4N."""
    likely = at.partner.likely
    for suit, need in at.fits:
        if suit in MINORS and at.level(suit) == 4:
            length = min(need, 6 if suit in at.me.suits else 5)
            least = max(SUIT_SLAM - 1 - likely, at.me.low + 1)
            hand = f"{length}+ {suit}, ~~{least}+ for{suit}, ~~{SUIT_SLAM - 4 - likely}+ hcp"
            yield f"4{suit} | {hand} | minor-try | A try for slam in this suit"


def after_minor_try(at: Situation) -> Iterator[str]:
    suit, middle = at.standing.strain, at.me.likely
    need = 8 - at.partner.lengths[suit]
    yield f"""
        6{suit}   | ~{need}+ {suit}, ~~~{middle}+ for{suit}       | final | Accepts
        6{suit}   | {need + 1}+ {suit}, ~~{middle - 1}+ for{suit} | final | Accepts
        6N        | ~~{middle + 3}+ hcp      | final | Accepts, without a fit
        (5{suit}) | ~{need}+ {suit}, no even | final | Declines, with a fit
        4N        | ~~0-{middle + 2} hcp     | final | Declines
        (4N)      | any                      | final | Declines
    """


def in_notrump(at: Situation) -> Iterator[str]:
    stoppers = at.stoppers(at.their_suits)
    if at.me.high + at.partner.likely >= NOTRUMP_SLAM - 4 and at.partner.actions:
        yield f"""
            7N | {GRAND_SLAM - at.partner.low}+ hcp, {stoppers}        | final | To play
            6N | ~~{NOTRUMP_SLAM - at.partner.likely}+ hcp, {stoppers} | final | To play
        """


def _is_beyond_game(at: Situation) -> bool:
    return at.standing.call in ("4N", "5H", "5S")


def _after_an_invitation(at: Situation) -> Iterator[str]:
    least, strain = at.me.likely, at.standing.strain
    if strain != "N" and (worry := _worry(at)):
        yield f"6{strain} | control{worry} | final | Accepts, with a control"
        yield "P | any | natural | Two quick losers"
    elif strain != "N":
        yield f"6{strain} | 2+ top{strain} | final | Accepts, with good trumps"
    for suit, need in at.fits:
        if need <= 5 and strain in (suit, "N"):
            yield f"6{suit} | {need}+ {suit}, ~~{least + 1}+ for{suit} | final | Accepts"
    if strain == "N":
        yield f"6N | ~~{least}+ hcp | final | Accepts"
        for suit, need in at.fits:
            if suit in MAJORS and need <= 3:
                yield f"5{suit} | {need}+ {suit} | final | Declines, with a fit"


def _worry(at: Situation) -> str:
    """Five of our major asks about their suit, or else the only one that nobody controls."""
    open_suits = [
        suit
        for suit in SUITS.replace(at.standing.strain, "")
        if not at.me.has(f"control{suit}") and not at.partner.has(f"control{suit}")
    ]
    worries = [suit for suit in open_suits if suit in at.their_suits] or open_suits
    return worries[0] if len(worries) == 1 else ""


def _is_over_notrump(at: Situation) -> bool:
    return at.we_hold_it and at.standing.strain == "N" and not at.standing.is_artificial


def with_a_fit(at: Situation, fits: Sequence[tuple[str, int]]) -> Iterator[str]:
    """Each suit comes with the cards that I need in it."""
    # A limited hand shows its controls, and leaves the asking to a partner who must bid again.
    defers = at.me.is_limited and not at.partner.is_limited and at.forced and at.standing.level < 4
    may_ask = (
        at.level("N") <= 4 and not defers and (not _is_over_notrump(at) or at.agreed in MAJORS)
    )
    may_ask &= not at.me.has_made(Kind.PREEMPT)
    by_gerber = at.standing.call in ("1N", "2N") and _is_over_notrump(at) and not at.agreed
    denied = controls_needed(at)
    for suit, need in fits:
        if at.we_hold_it and at.standing.call == f"6{suit}":
            return
        fit = f"{need}+ {suit}" if need <= 5 else f"{need}+ {suit}, good{suit}"
        for duplication, least in _slam_values(at, suit, need):
            hand = f"{fit}, {duplication}"
            asking = f"{hand}, ~~~{least}+ for{suit}, {_ACES_TO_ASK[suit]}+ aces, no void, {denied}"
            can_ask = may_ask and (not plays_key_card(at) or suit == key_suit_in_view(at))
            if can_ask and _may_show_controls(at, suit):
                yield blackwood(at, suit, f"{asking}, {_controls_wanted(at, suit)}")
            if _may_show_controls(at, suit):
                trying = max(least, at.me.likely + 1) if defers else least
                yield from _control_bids(at, f"{hand}, ~~~{trying}+ for{suit}")
            if can_ask:
                yield blackwood(at, suit, asking)
            elif by_gerber and at.plays(Convention.GERBER):
                yield f"4C | {asking} | aces? | Gerber, asking for aces"
            if suit == at.agreed and at.level("N") < 5:
                grand = f"{hand}, {least + 5}+ for{suit}, void, 1 top{suit}, 3+ aces"
                yield f"5N | {grand} | slam? | Asks for seven with two top trumps"
            if not defers:
                yield f"6{suit} | {hand}, ~~{least + 1}+ for{suit}, {denied} | final | To play"


def key_suit_in_view(at: Situation) -> str:
    """What key-card Blackwood would be for: our fit, or else the suit that we named last."""
    ours = [said for said in at.history[len(at.history) % 2 :: 2] if not said.is_artificial]
    named = [said.strain for said in ours if said.strain in tuple(at.me.suits + at.partner.suits)]
    return at.agreed or (named or [(at.partner.suits + at.me.suits)[:1]])[-1]


def _slam_values(at: Situation, suit: str, need: int) -> Iterator[tuple[str, int]]:
    """The points that I need, which are fewer if none lie opposite partner's singleton."""
    least = SUIT_SLAM - at.partner.likely + (need > 6) + _is_lopsided(at)
    # The five level is a risk that a try below game does not run.
    least += at.game_reached
    short = [other for other in SUITS if at.partner.most[other] <= 1 and other != suit]
    if short:
        yield f"0-1 waste{short[0]}", least - 1
    yield "any", least + 2 * bool(short)


def _is_lopsided(at: Situation) -> bool:
    """A weak hand has few entries, and its shortness is often no help to a strong one."""
    return at.partner.high <= 10


def _may_show_controls(at: Situation, suit: str) -> bool:
    if suit != at.agreed or not at.plays(Convention.CONTROL_BIDS) or at.game_reached:
        return False
    # With a minor, we may yet be looking for 3N.
    return at.we_hold_it and (suit in MAJORS or at.standing.strain == suit)


def _controls_wanted(at: Situation, trumps: str) -> str:
    """The side suits that partner has not looked after."""
    partner = at.partner
    unknown = [
        suit
        for suit in SUITS.replace(trumps, "")
        if not partner.has(f"control{suit}")
        and partner.most[suit] > 1
        and suit not in partner.suits
    ]
    return ", ".join(f"control{suit}" for suit in unknown) or "any"


def _controls_denied(at: Situation) -> list[str]:
    """The suits that partner has passed over, and that I have not looked after."""
    return [s for s in SUITS if at.partner.lacks(f"control{s}") and not at.me.has(f"control{s}")]


def controls_needed(at: Situation) -> str:
    """No count of aces or points makes up for two quick losers."""
    return ", ".join(f"control{suit}" for suit in _controls_denied(at)) or "any"


def _control_bids(at: Situation, hand: str) -> Iterator[str]:
    """The cheapest control not yet shown, from just above three of our suit up to game or five."""
    floor = f"3{at.agreed}" if at.agreed in MAJORS else "3N"
    ceiling = f"{max(4 if at.agreed in MAJORS else 5, min(at.level(at.agreed), 5))}{at.agreed}"
    for call in at.steps(14):
        suit = call[1]
        if not is_below(call, ceiling):
            return
        is_playable = suit in MAJORS and call[0] == "4" and suit in at.me.suits + at.partner.suits
        if suit in (at.agreed, "N") or not is_below(floor, call) or is_playable:
            continue
        if (
            not at.me.has(f"control{suit}")
            and at.me.most[suit] > 1
            and f"control{suit}" not in hand
        ):
            yield f"{call} | {hand}, control{suit} | control | Control bid"
            hand += f", no control{suit}"


def splinters(at: Situation, trumps: str, hand: str) -> Iterator[str]:
    """A double jump in a new suit, or any jump to four of a minor, below game."""
    if not at.plays(Convention.SPLINTERS):
        return
    for suit in at.unbid:
        call = at.bid(suit, 1 if at.level(suit) == 3 and suit in MINORS else 2)
        if is_below(call, f"4{trumps}" if trumps in MAJORS else "4H"):
            yield f"{call} | {hand}, 0-1 {suit} | splinter | Splinter"


def after_slam_try(at: Situation) -> Iterator[str]:
    """Partner has shown a control or a singleton, and I show a control if that costs nothing."""
    trumps = at.agreed
    if not trumps:
        return
    game = at.game(trumps)
    for suit in _controls_denied(at):
        yield f"{game} | no control{suit} | final | Two quick losers"
    is_owed = at.partner.last.kind is Kind.CONTROL and not at.me.has_made(Kind.CONTROL)
    if is_owed and at.me.is_limited:
        yield from _control_bids(at, "any")
    yield from with_a_fit(at, [(trumps, at.me.lengths[trumps])])
    if is_owed:
        yield from _control_bids(at, "any")
    if trumps in MINORS and at.level("N") == 3:
        yield f"3N | stop{at.standing.strain} | natural | To play"
    yield f"""
        {game}   | ~~0-{SUIT_SLAM - 1 - at.partner.likely} for{trumps} | natural | No more to show
        ({game}) | any | natural | Nothing better to bid
    """


def after_five_notrump(at: Situation) -> Iterator[str]:
    if at.me.last.kind is Kind.NOTRUMP:
        yield f"7N | {at.me.high}+ pts | final | A maximum"
    elif at.agreed:
        yield f"""
            7{at.agreed} | 2+ top{at.agreed}  | final | Answer to the ask
            6{at.agreed} | 0-1 top{at.agreed} | final | Answer to the ask
        """
    else:
        for suit, need in at.fits:
            yield f"6{suit} | {min(need, 6)}+ {suit} | final | The best slam"
    yield "6N | any | final | To play"
