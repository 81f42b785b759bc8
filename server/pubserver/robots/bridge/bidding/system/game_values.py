"""The points that a game needs, and whether there is room to invite it."""

from pubprotocol.cards import SUITS
from pubserver.robots.bridge.bidding.rules import Kind
from pubserver.robots.bridge.bidding.situation import MAJORS, MINORS, Situation, is_below

# The points that two hands need for each level.
_IN_A_SUIT = {1: 19, 2: 21, 3: 23, 4: 26, 5: 29}
_IN_NOTRUMP = {1: 21, 2: 23, 3: 25}


def needed_for(at: Situation, strain: str) -> int:
    table = _IN_NOTRUMP if strain == "N" else _IN_A_SUIT
    # A vulnerable game is worth a stretch, unless only the frequency of gain counts.
    stretch = at.us.vulnerable and not at.us.matchpoints and strain != "N"
    return table.get(int(at.game(strain)[0]), 32) - stretch


def for_game(at: Situation, strain: str) -> int:
    """The points that I need to bid game without consulting partner."""
    level, needed = int(at.game(strain)[0]), needed_for(at, strain)
    has_accepted = at.me.last.kind is Kind.FEATURE and at.partner.last.kind is Kind.RELAY
    if (at.in_game_force or has_accepted) and strain not in MINORS and level <= 4:
        return 0
    if at.partner.last.kind is Kind.INVITE and at.me.low + at.partner.low < needed and level <= 4:
        # Partner has asked whether I have more than the least that I have shown.
        least = max(needed - at.partner.likely, at.me.low + 1)
        return min(least, at.me.likely + 1) if at.me.is_limited else least
    if may_invite(at, strain):
        return needed - max(at.partner.low, at.partner.likely - 1)
    return needed - at.partner.likely


def least_to_try(at: Situation, strain: str, game: int) -> int:
    """The points with which to invite, when `game` would be enough to bid it."""
    # So far above the minimum is partner likely enough to be.
    spread = 2 + (strain != "N") + (at.partner.low < 10)
    hoped = min(at.partner.high, at.partner.low + spread)
    return max(game - 2 - (strain != "N"), needed_for(at, strain) - hoped)


def suits_to_try(at: Situation, trumps: str) -> list[str]:
    """Once a major has been raised, those that can be bid below three of it."""
    if trumps != at.agreed or trumps not in MAJORS or at.level(trumps) != 3:
        return []
    has_spoken = at.partner_is_captain or (at.me.high - at.me.low <= 5 and not at.we_hold_it)
    is_settled = at.partner.has_made(Kind.PREEMPT) or (at.doubled and not at.we_hold_it)
    if at.us.game_level(trumps) < 4 or has_spoken or is_settled:
        return []
    others = at.cheapest_first(suit for suit in SUITS if suit not in [trumps, *at.their_suits])
    return [suit for suit in others if is_below(at.bid(suit), f"3{trumps}")]


def may_invite(at: Situation, strain: str) -> bool:
    # The lowest bid over the opponents only competes.
    lowest = at.level(strain) + (not at.we_hold_it and strain != "N")
    return (
        (lowest < at.us.game_level(strain) or bool(suits_to_try(at, strain)))
        and at.partner.high - at.partner.low >= 2
        and at.partner.last.kind not in (Kind.INVITE, Kind.PREEMPT)
        and not at.in_game_force
    )
