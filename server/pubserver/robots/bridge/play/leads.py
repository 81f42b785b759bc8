"""Standard leads: the card from a holding, and the suit to open."""

from collections.abc import Iterator

from pubprotocol.bridge.compass import left_of
from pubprotocol.cards import SUITS
from pubserver.robots.bridge.play.position import (
    ACE,
    JACK,
    KING,
    QUEEN,
    TEN,
    Holding,
    Idea,
    Position,
    card_of,
)


def standard_lead(holding: Holding, no_trump: bool) -> int:
    """Top of a sequence or a doubleton, ace from ace-king, and otherwise fourth best."""
    top, length = holding[0], len(holding)
    if length <= 2 or (top == ACE and not no_trump):
        return top
    if top >= TEN and holding[1] == top - 1:
        solid = holding[2] >= top - 3
        if solid or length == 3 or not no_trump:
            return top
    if holding[1] >= TEN and holding[2] == holding[1] - 1:
        return holding[1]
    if top < TEN and no_trump:
        return top if length == 3 else holding[1]
    return holding[min(3, length - 1)]


def standard_card(position: Position, suit: str) -> str:
    holding = position.mine(suit)
    if suit == position.trumps and holding[0] < ACE and not _is_sequence(holding):
        return card_of(suit, holding[-1])
    # In a suit that has been played, a spot card tells how many are left.
    gives_count = position.rounds(suit) > 0 and holding[0] < TEN
    patient = position.trumps == "N" and not gives_count and not _cashes_out(position, suit)
    return card_of(suit, standard_lead(holding, patient))


def opening_lead(position: Position) -> str:
    return max(opening_ideas(position), key=lambda idea: idea[0])[1]


def opening_ideas(position: Position) -> Iterator[Idea]:
    for suit in SUITS:
        if position.mine(suit):
            yield lead_appeal(position, suit), standard_card(position, suit)


def lead_appeal(position: Position, suit: str) -> float:
    holding = position.mine(suit)
    if _cashes_out(position, suit):
        return 20
    if suit == position.trumps:
        is_safe = _is_sequence(holding) or (holding[0] < TEN and len(holding) in (2, 3))
        return 0.5 if is_safe else -3
    appeal = _from_the_auction(position, suit)
    if position.trumps == "N" and position.contract.level < 6:
        honours = sum(rank >= TEN for rank in holding)
        major = suit in "SH"
        # A lead from a short honour gives a trick away, and sets nothing up.
        exposed = len(holding) in (2, 3) and holding[0] >= QUEEN and holding[1] < holding[0] - 1
        exposed &= suit not in position.suits_bid[position.partner]
        shape = len(holding) + 0.3 * honours + 2 * _is_sequence(holding) - 2 * exposed
        return appeal + shape + 0.6 * major
    return appeal + _safety(holding, can_ruff=bool(position.mine(position.trumps)))


def is_lightner(position: Position) -> bool:
    """A double of a slam that was bid freely asks for an unusual lead, most often for a ruff."""
    contract = position.contract
    is_free = sum(len(position.suits_bid[seat]) for seat in contract.defenders) < 3
    is_slam = contract.level >= 6 and position.trumps != "N"
    return is_slam and is_free and position.doubler == left_of(contract.dummy)


def _cashes_out(position: Position, suit: str) -> bool:
    """Against a slam, the opening leader has the setting tricks on top."""
    contract, holding = position.contract, position.mine(suit)
    if position.plays or contract.level < 6 or holding[0] < ACE:
        return False
    aces = sum(position.mine(other)[:1] == (ACE,) for other in SUITS)
    return contract.level == 7 or (position.trumps == "N" and (aces > 1 or KING in holding))


def _from_the_auction(position: Position, suit: str) -> float:
    bid, contract = position.suits_bid, position.contract
    if suit in position.suits_doubled[position.partner]:
        return 9
    ours = bid[position.turn] + bid[position.partner]
    if position.doubler == position.partner:
        dummys = suit == next((s for s in bid[contract.dummy] if s != position.trumps), None)
        if is_lightner(position):
            return -4 if suit in ours else 4 * dummys + 1.5 * len(position.mine(suit))
        if position.trumps == "N" and suit in (bid[position.partner] or bid[position.turn]):
            return 14
    if suit in bid[position.partner]:
        return 3.5
    if suit in bid[position.left] + bid[position.right]:
        return -2 if position.trumps == "N" else -1
    return 0


def _safety(holding: Holding, can_ruff: bool) -> float:
    if holding[:2] == (ACE, KING):
        return 6
    if len(holding) == 1 and can_ruff and holding[0] not in (KING, QUEEN):
        return 5.5
    if _is_sequence(holding):
        return 4
    if holding[:2] in ((KING, QUEEN), (QUEEN, JACK), (JACK, TEN)):
        return 3 if holding[0] == KING else 1.5
    if holding[0] <= TEN:
        return 1.5 if len(holding) == 2 and can_ruff else 1
    if holding[0] == ACE or len(holding) <= 2:
        return -1 if len(holding) > 2 and can_ruff else -2
    return -1 if holding[0] == KING else -0.3


def _is_sequence(holding: Holding) -> bool:
    """Three cards headed by touching honours, with at most one gap, as in K Q 10."""
    top = holding[0]
    return len(holding) >= 3 and top >= TEN and holding[1] == top - 1 and holding[2] >= top - 3
