"""Calls that no rule makes."""

from pubprotocol.bridge.convention_card import Convention
from pubprotocol.bridge.moves import DOUBLE, PASS, REDOUBLE
from pubserver.robots.bridge.bidding.rules import Kind
from pubserver.robots.bridge.bidding.situation import MAJORS, Situation, is_below
from pubserver.robots.bridge.bidding.system.asks import blackwood
from pubserver.robots.bridge.bidding.system.slams import key_suit_in_view

_OUTSIDE = "Outside the system, taken as"


def off_system(at: Situation, call: str) -> str:
    """What a robot makes of a call that it would never make here: the plainest reading."""
    if call == PASS:
        return "P | any | natural | Passes a forcing bid, which is outside the system"
    if call in (DOUBLE, REDOUBLE):
        suit = at.standing.strain
        if call == DOUBLE and at.standing.is_artificial and suit != "N":
            return f"X | 3+ {suit} | lead | {_OUTSIDE} asking for this suit to be led"
        if call == DOUBLE and at.standing.level <= 3 and not at.partner.actions:
            return f"X | 10+ hcp | takeout | {_OUTSIDE} a takeout double"
        return f"{call} | 8+ hcp | penalty | {_OUTSIDE} for penalties"
    of_slam = _as_an_ask(at, call) or _after_four_notrump(at, call)
    return of_slam or _as_artificial(at, call) or _as_natural(at, call)


def _as_an_ask(at: Situation, call: str) -> str:
    over_notrump = at.we_hold_it and at.standing.strain == "N" and not at.standing.is_artificial
    if call == "4N" and over_notrump and at.agreed not in MAJORS:
        return f"4N | {max(at.me.low, 31 - at.partner.likely)}+ hcp | invite | Invites 6N"
    if call == "4N" and at.contested and not at.partner.actions and not at.we_hold_it:
        lowest = [suit for suit in "CDHS" if suit not in at.their_suits][:2]
        return f"4N | {', '.join(f'5+ {s}' for s in lowest) or 'any'} | two-suits | Unusual notrump"
    if call == "4N":
        trumps = key_suit_in_view(at)
        if trumps:
            return blackwood(at, trumps, f"{at.me.low}+ for{trumps}")
        return "4N | any | aces? | Blackwood, asking for aces"
    is_gerber = over_notrump and at.standing.level <= 2 and at.plays(Convention.GERBER)
    if call == "4C" and is_gerber:
        return "4C | any | aces? | Gerber, asking for aces"
    if call == "5N" and at.partner.last.kind is Kind.ANSWER:
        return "5N | any | kings? | Asks for kings"
    if call == "5N" and not at.agreed and not at.me.actions and len(at.partner.suits) == 1:
        trumps = at.partner.suits
        hand = f"{8 - at.partner.lengths[trumps]}+ {trumps}"
        return f"5N | {hand} | slam? | Asks for seven with two top trumps"
    if call == "5N":
        name = "Asks for seven with two top trumps" if at.agreed else "Asks partner to pick a slam"
        return f"5N | any | slam? | {name}"
    return ""


def _after_four_notrump(at: Situation, call: str) -> str:
    level, suit = int(call[0]), call[1]
    if suit == "N" or level == 7:
        return ""
    if at.partner.last.kind is Kind.ANSWER and at.me.has_made(Kind.ACE_ASK):
        is_new = suit not in at.me.suits + at.partner.suits + at.agreed
        if level == 5 and at.agreed and is_below(call, f"5{at.agreed}"):
            return f"{call} | any | queen? | {_OUTSIDE} asking for the trump queen"
        if level == 5 and is_new:
            return f"{call} | any | puppet | Asks for 5N, to play there"
        if at.agreed and suit != at.agreed and (is_new or is_below(call, f"6{at.agreed}")):
            return f"{call} | any | relay | {_OUTSIDE} a try for seven"
    is_invited = at.partner.last.call == "4N" and at.partner.last.kind is Kind.INVITE
    if is_invited and level == 5 and suit in at.unbid:
        return f"{call} | any | relay | {_OUTSIDE} showing aces"
    return ""


def _as_artificial(at: Situation, call: str) -> str:
    level, suit = int(call[0]), call[1]
    extra = max(at.me.low, min(24 - at.partner.likely, at.me.low + 3), 10 * (not at.me.actions))
    if at.agreed in MAJORS and suit != at.agreed and is_below(call, f"3{at.agreed}"):
        return f"{call} | {extra}+ for{at.agreed} | try | {_OUTSIDE} a try for game"
    if suit == "N" or level == 7:
        return ""
    is_high = level > at.level(suit) or (level == 4 and not at.me.actions)
    if suit in at.their_suits and is_high and at.partner.suits and level <= 4:
        trumps = at.agreed or at.partner.suits[-1]
        hand = f"{max(3, 8 - at.partner.lengths[trumps])}+ {trumps}, {extra + 3}+ for{trumps}"
        return f"{call} | {hand} | relay | {_OUTSIDE} a cue bid"
    if suit in at.their_suits:
        return f"{call} | {extra}+ pts | relay | {_OUTSIDE} a cue bid"
    if not at.partner.actions or level == 6 or suit == at.agreed:
        return ""
    ours = at.me.suits + at.partner.suits
    is_playable = suit in ours and level >= at.us.game_level(suit)
    is_playable &= at.partner.last.kind not in (Kind.SPLINTER, Kind.CONTROL)
    if at.agreed in MAJORS and not is_playable:
        return f"{call} | {extra}+ for{at.agreed} | control | {_OUTSIDE} a control bid"
    trumps = at.partner.last.strain
    is_beyond_game = at.game_reached and trumps in MAJORS and level == 5 and suit not in ours
    if is_beyond_game and at.partner.lengths[trumps] > 5:
        return f"{call} | 2+ {trumps}, {extra}+ for{trumps} | control | {_OUTSIDE} a control bid"
    # Where a bid at the three level would force, a single jump is already more than is needed.
    jump = 1 if level == 4 and not at.contested else 2
    is_splinter = at.plays(Convention.SPLINTERS) and at.level(suit) + jump <= level <= 4
    is_splinter &= level < 4 or suit not in MAJORS or (trumps, suit) == MAJORS
    if is_splinter and suit not in ours and trumps and trumps in at.partner.suits:
        least = max(extra, min(29 - at.partner.likely, at.me.likely + 2))
        hand = f"4+ {trumps}, 0-1 {suit}, {least}+ for{trumps}"
        return f"{call} | {hand} | splinter | {_OUTSIDE} a splinter"
    if at.agreed and at.we_hold_it and suit not in ours and level >= 4:
        return f"{call} | {extra}+ for{at.agreed} | control | {_OUTSIDE} a control bid"
    return ""


def _as_natural(at: Situation, call: str) -> str:
    level, strain = int(call[0]), call[1]
    is_game, name = level >= at.us.game_level(strain), f"{_OUTSIDE} natural"
    # A strange bid is as likely to come from shape as from strength, so little is counted on.
    least = max(at.me.low, min(14 + 2 * level - max(at.partner.likely, 7), 13), 5)
    points = f"{least}-{least + 4} {'hcp' if strain == 'N' else 'pts'}"
    # To bid on where a pass was open is to hope for game.
    goes_on = at.standing is at.partner.last and at.me.actions and not at.should_bid and not is_game
    hopeful = max(at.me.low + 2, 23 - at.partner.likely)
    if strain == "N" and goes_on and level == 2:
        return f"2N | {hopeful}-{hopeful + 2} hcp | invite | {name}"
    if strain == "N":
        return f"{call} | {points} | natural | {name}"
    is_unforced = at.standing is at.partner.last and not at.doubled
    is_trumps = strain == at.agreed or (strain == at.standing.strain and not at.agreed)
    if level == 5 and is_trumps and strain in MAJORS and is_unforced:
        return f"{call} | {least}+ pts | invite | {_OUTSIDE} inviting a slam"
    if strain in at.partner.suits:
        length = max(2, 8 - at.partner.lengths[strain])
    elif at.is_second_suit(strain):
        length = 4 + is_game
    else:
        length = 6 if is_game or level > at.level(strain) else 5 if strain in at.me.suits else 4
    length = min(length, at.me.most[strain])
    is_new = strain in at.unbid and bool(at.partner.actions) and at.me.high - at.me.low > 8
    if not is_game and not at.contested and at.partner.actions:
        is_jump_shift = is_new and level > at.level(strain)
        if is_jump_shift or at.me.low + at.partner.low >= 24:
            least = max(least, min(25 - at.partner.likely, at.me.low + 5))
            return f"{call} | {length}+ {strain}, {least}+ pts | game | {name}"
    is_strong = at.we_opened and at.me.last.kind is not Kind.NEGATIVE
    if is_new and (level < 3 or not is_game) and (is_strong or at.me.has_made(Kind.RELAY)):
        return f"{call} | {length}+ {strain}, {least}+ pts | forcing | {name}"
    has_values = at.me.low + at.partner.low >= 22 or (at.me.actions and level > at.level(strain))
    if level == 4 and not is_game and not at.contested and has_values:
        # Nobody goes past 3N to play a part-score.
        return f"{call} | {length}+ {strain}, {least + 2}+ pts | game | {name}"
    if at.we_hold_it and at.standing.strain == strain and not is_game and at.me.is_limited:
        return f"{call} | {length}+ {strain}, {at.me.likely + 1}+ pts | invite | {name}"
    if goes_on and at.standing.strain == strain:
        return f"{call} | {length}+ {strain}, {hopeful}-{hopeful + 2} pts | invite | {name}"
    if level > at.level(strain) and not is_game and at.partner.actions and not at.contested:
        return f"{call} | {length}+ {strain}, {least + 2}+ pts | invite | {name}"
    return f"{call} | {length}+ {strain}, {points} | natural | {name}"
