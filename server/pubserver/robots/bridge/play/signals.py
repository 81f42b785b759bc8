"""The defenders' signals: what a spot card says, which one to play, and how to read partner's.

A high card encourages, shows an even number, or asks for the higher of the two other side suits.
"""

from collections.abc import Sequence
from itertools import combinations
from typing import Literal

from pubprotocol.cards import SUITS
from pubserver.games.bridge.tricks import beats
from pubserver.robots.bridge.play.leads import standard_lead
from pubserver.robots.bridge.play.position import (
    ACE,
    JACK,
    KING,
    QUEEN,
    RANK,
    TEN,
    Holding,
    Played,
    Position,
    card_of,
    holding_of,
)

Topic = Literal["attitude", "count", "present count", "preference"]

# So many times as readily is a singleton led, as any one longer holding.
_SINGLETON_APPEAL = 4
_MOST_CARDS_TO_PLACE = 5


def topic(position: Position, suit: str) -> Topic | None:
    """What a spot card of that suit would tell partner."""
    if position.declaring or suit == position.trumps or not position.plays:
        return None
    trick = position.trick
    if not trick:
        return "preference" if gives_ruff(position, suit) else None
    if earlier := [p for p in position.history if p.seat == position.turn and p.card[0] == suit]:
        return None if earlier[1:] or _showed_length(earlier[0]) else "present count"
    if suit != trick[0][0]:
        return "attitude"
    if len(trick) != 2:
        return "count"
    dummy = position.contract.dummy
    dummy_ruffs_next = len(position.may_hold(dummy, suit)) == (position.left == dummy)
    if dummy_ruffs_next and position.may_hold(dummy, position.trumps) and RANK[trick[0]] > QUEEN:
        return "preference"
    return "attitude"


def wants_high(position: Position, suit: str, about: Topic) -> bool:
    held = position.mine(suit)
    if about in ("count", "present count"):
        return len(held) % 2 == 0
    if about == "preference":
        higher, lower = (_as_entry(position, other) for other in other_suits(position, suit))
        return higher > lower
    led = position.trick[0]
    if led[0] != suit:
        return held[0] == ACE or held[:2] == (KING, QUEEN) or (held[0] == KING and len(held) > 3)
    if RANK[led] > QUEEN and len(held) == 2 and position.trumps != "N":
        return True
    # The lead of a king or queen promises the next card down.
    touching = {RANK[led] - 1, RANK[led] - 2 * (RANK[led] in (KING, QUEEN))}
    return held[0] >= QUEEN or not touching.isdisjoint(held)


def other_suits(position: Position, suit: str) -> list[str]:
    """The two side suits that a preference chooses between, the higher first."""
    return [other for other in SUITS if other not in (suit, position.trumps)]


def spot_card(position: Position, suit: str) -> int:
    """For a player who is not trying to win the trick: the lowest, or else a signal."""
    about = topic(position, suit)
    if about and wants_high(position, suit, about):
        return highest_spare(position, suit)
    return position.mine(suit)[-1]


def highest_spare(position: Position, suit: str) -> int:
    held = position.mine(suit)
    dummy = position.may_hold(position.contract.dummy, suit)
    unseen = position.may_hold(position.contract.declarer, suit)
    is_first = len(position.trick) == 2 and position.trick[0][0] == suit
    is_first &= position.rounds(suit) == 1
    # The lead of an honour promises enough for the next two rounds.
    covered = 2 * (is_first and RANK[position.trick[0]] > JACK)
    for place, rank in enumerate(held[:-1]):
        # Partner is taken to have half of the unseen cards.
        over = sum(other > rank for other in dummy) + sum(other > rank for other in unseen) // 2
        guards = len(held) > 3 or any(held[place + 1] < other < rank for other in dummy)
        could_win = guards and over <= len(held) - 2 and len(dummy) > max(over, place, covered)
        backed = held[place + 1] == rank - 1
        if rank < TEN:
            can_go = backed or not could_win
        else:
            is_short = is_first and len(held) == 2 and _is_better_gone(position, rank)
            can_go = rank < KING and ((is_first and backed) or is_short)
        if can_go and is_spare(position, card_of(suit, rank)):
            return rank
    return held[-1]


def signal_at(position: Position, index: int) -> Topic | None:
    """What a card that has been played was about, as anyone at the table can tell."""
    seat, card, trick = position.history[index]
    if seat % 2 == position.contract.side or (RANK[card] > TEN and len(trick) != 2):
        return None
    before = position.before(index)
    if trick:
        return topic(before, card[0]) if is_spare(before, card) else None
    ruffed = card[0] != position.trumps == "".join(position.plays[index + 2 : index + 3])[:1]
    opener, lead, _ = position.history[0]
    foreseen = (before.partner, card[0]) in {*before.voids, (opener, lead[0])}
    return "preference" if ruffed and (foreseen or _has_echoed(before, card[0])) else None


def partners_signal(position: Position, about: Topic, suit: str) -> bool | None:
    """Whether it was high. None if there was none, or it is unclear."""
    for index, (seat, card, _) in enumerate(position.history):
        if seat == position.partner and card[0] == suit and signal_at(position, index) == about:
            return _seems_high(position, card, position.played_by(seat))
    return None


def suit_asked_for(position: Position) -> str | None:
    """By a preference that partner gave in the last trick."""
    index = len(position.plays) - 4 + (position.partner - position.leaders[-2]) % 4
    if signal_at(position, index) != "preference":
        return None
    card = position.plays[index]
    high = _seems_high(position, card, ())
    return None if high is None else other_suits(position, card[0])[not high]


def is_spare(position: Position, card: str) -> bool:
    """A spot card that is no attempt to win the trick, or an honour played under partner's."""
    trick = position.trick
    if RANK[card] < TEN or not trick:
        return RANK[card] <= TEN and not _overtakes(position, card[0], RANK[card])
    if card[0] != trick[0][0]:
        return RANK[card] == TEN
    return len(trick) == 2 and position.partner_is_winning and RANK[card] < RANK[trick[0]]


def gives_ruff(position: Position, suit: str) -> bool:
    """Partner is out of the suit, has shown a doubleton, or opened with a likely singleton."""
    if position.will_ruff(position.partner, suit) or _has_echoed(position, suit):
        return True
    seat, lead, _ = position.history[0]
    if seat != position.partner or lead[0] != suit or suit == position.trumps:
        return False
    if position.rounds(suit) > 1 or not position.may_hold(seat, position.trumps):
        return False
    unseen = position.may_hold(seat, suit)
    if RANK[lead] > JACK or len(unseen) > _MOST_CARDS_TO_PLACE:
        return False
    longer = sum(
        standard_lead(tuple(sorted((*rest, RANK[lead]), reverse=True)), False) == RANK[lead]
        for more in range(1, len(unseen) + 1)
        for rest in combinations(unseen, more)
    )
    return longer < _SINGLETON_APPEAL


def _has_echoed(position: Position, suit: str) -> bool:
    """Partner has played high and then low in the only two rounds, and may have a trump."""
    partner = position.partner
    ranks = [RANK[card] for card in position.played_by(partner) if card[0] == suit]
    can_ruff = suit != position.trumps and bool(position.may_hold(partner, position.trumps))
    return can_ruff and position.rounds(suit) == len(ranks) == 2 and JACK >= ranks[0] > ranks[1]


def _is_better_gone(position: Position, rank: int) -> bool:
    """A doubleton honour starts an echo for a ruff, or unblocks partner's suit."""
    return RANK[position.trick[0]] - rank <= 2 if position.trumps == "N" else rank < QUEEN


def _showed_length(first: Played) -> bool:
    """A spot card does when it is led, or played to a suit that declarer's side has led."""
    _, card, trick = first
    return RANK[card] < TEN and (not trick or (trick[0][0] == card[0] and len(trick) != 2))


def _overtakes(position: Position, suit: str, rank: int) -> bool:
    """Whether it would head the trick. Second hand's spot card is no bid for it."""
    card = card_of(suit, rank)
    return len(position.trick) > 1 and beats(card, position.winning_card, position.trumps)


def _seems_high(position: Position, card: str, partners: Sequence[str]) -> bool | None:
    suit, rank = card[0], RANK[card]
    if later := [other for other in partners if other[0] == suit][1:]:
        return RANK[later[0]] < rank
    missing: Holding = holding_of(position.unseen, suit)
    lower = sum(other < rank for other in missing)
    higher = sum(rank < other < TEN for other in missing)
    return False if not lower else None if lower == higher else lower > higher


def _as_entry(position: Position, suit: str) -> int:
    """How much this hand would like the suit led."""
    held = position.mine(suit)
    if not held:
        return 2 * ACE if position.mine(position.trumps) else 0
    return held[0] + ACE * bool(position.masters(position.turn, suit))
