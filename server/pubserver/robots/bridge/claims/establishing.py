"""Taking tricks when the lead must be lost first, by stoppers, sequences, long suits and ruffs.

The defenders are given more than they can have, which leaves them few choices worth trying: they
see both of declarer's cards before playing, win or duck as they please and as cheaply as the pool
allows, never lack an entry, and lose nothing by discarding. So it never overcounts.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, product
from typing import NamedTuple

from pubprotocol.cards import SUITS
from pubserver.robots.bridge.claims.cashing import Lengths, after_round
from pubserver.robots.bridge.claims.ending import (
    Card,
    Ending,
    Holdings,
    from_the_top,
    highest,
    lowest,
    read_card,
    replaced,
    unbeaten,
)
from pubserver.robots.bridge.play.position import Position

_DEFENCE = 1
_PLAYS_TRIED = 3
# A card that cannot win: a discard, or no card yet.
_NOTHING = 0
# Multiplies a trump's bit, to lift it above every other card.
_RUFF = 1 << 16


class _Stage(NamedTuple):
    # Declarer's and dummy's.
    hands: tuple[Holdings, ...]
    # At least as good as what the defenders have left.
    pool: Holdings
    lengths: Lengths
    # Declarer, dummy or `_DEFENCE`.
    leader: int
    needed: int


class _Trick(NamedTuple):
    """A trick before the defenders finish it. Seats count from declarer."""

    suit: int
    # The power of declarer's or dummy's better card, and whose it is.
    ours: int = _NOTHING
    seat: int = 0
    theirs: int = _NOTHING
    # Indices into `lengths`.
    defenders_to_play: tuple[int, ...] = (0, 1)


class Establishing:
    def __init__(self, position: Position, ending: Ending, guesses: Holdings, work: int) -> None:
        """`guesses` are the defenders' cards that are not allowed to drop."""
        self._position, self._ending, self._guesses, self._work = position, ending, guesses, work
        self._trumps = SUITS.index(position.trumps) if position.trumps in SUITS else None
        self._known: dict[_Stage, bool] = {}

    def holds(self, tricks: int) -> bool:
        """False too if the work runs out."""
        position, ending = self._position, self._ending
        leader = (position.leaders[-1] - position.contract.declarer) % 4
        lengths = tuple(tuple(ending.span(seat, suit) for suit in range(4)) for seat in (1, 3))
        stage = _Stage((ending.declarer, ending.dummy), ending.defence, lengths, leader, tricks)
        if not position.trick:
            return self._takes(stage._replace(leader=_DEFENCE if leader % 2 else leader))
        table = {(leader + n) % 4: read_card(card) for n, card in enumerate(position.trick)}
        suit = table[leader][0]
        powers = [self._power(table[seat], suit) if seat in table else 0 for seat in range(4)]
        ours, seat = max((powers[seat], seat) for seat in (0, 2))
        waiting = tuple(seat // 2 for seat in (1, 3) if seat not in table)
        trick = _Trick(suit, ours, seat, max(powers[1::2]), waiting)
        seats = [seat for seat in (0, 2) if seat not in table]
        return self._any_works(self._plays(stage, trick, seats))

    def _takes(self, stage: _Stage) -> bool:
        if stage.needed <= self._sure_trump_tricks(stage):
            return True
        if stage not in self._known:
            self._known[stage] = self._work > 0 and self._search(stage)
        return self._known[stage]

    def _search(self, stage: _Stage) -> bool:
        if stage.leader != _DEFENCE:
            suits = [suit for suit in range(4) if stage.hands[stage.leader // 2][suit]]
            return self._any_works(
                play for suit in suits for play in self._plays(stage, _Trick(suit), [0, 2])
            )
        suits = [suit for suit in range(4) if stage.pool[suit] and _rounds(stage.lengths, suit)]
        return bool(suits) and all(
            self._any_works(self._plays(stage, _Trick(suit), [0, 2])) for suit in suits
        )

    def _any_works(self, plays: Iterator[list[_Stage]]) -> bool:
        """Each play is the list of what it may lead to. Only the most promising are tried."""
        rated = [(min(map(self._promise, outcomes)), outcomes) for outcomes in plays]
        rated.sort(key=lambda play: play[0], reverse=True)
        return any(
            promise[0] >= 0 and all(map(self._takes, outcomes))
            for promise, outcomes in rated[:_PLAYS_TRIED]
        )

    def _plays(self, stage: _Stage, trick: _Trick, seats: list[int]) -> Iterator[list[_Stage]]:
        for cards in product(*(self._cards(stage, seat, trick.suit) for seat in seats)):
            self._work -= 1
            hands, best = stage.hands, (trick.ours, trick.seat)
            for seat, (suit, bit) in zip(seats, cards, strict=True):
                hand = hands[seat // 2]
                hands = replaced(hands, seat // 2, replaced(hand, suit, hand[suit] ^ bit))
                best = max(best, (self._power((suit, bit), trick.suit), seat))
            yield list(self._outcomes(hands, stage, _Trick(trick.suit, *best, *trick[3:])))

    def _cards(self, stage: _Stage, seat: int, led: int) -> list[Card]:
        hand = stage.hands[seat // 2]
        suits = [led] if hand[led] else [suit for suit in range(4) if hand[suit]]
        cards = [(suit, lowest(hand[suit])) for suit in suits]
        return cards + [
            (suit, highest(hand[suit]))
            for suit in suits
            if suit in (led, self._trumps) and hand[suit].bit_count() > 1
        ]

    def _outcomes(
        self, hands: tuple[Holdings, ...], stage: _Stage, trick: _Trick
    ) -> Iterator[_Stage]:
        """The defenders' ways of winning the trick, and then of losing it."""
        suit, ours, seat, theirs, waiting = trick
        pool, before, trumps = stage.pool, stage.lengths, self._trumps
        lengths = tuple(after_round(s, suit) if n in waiting else s for n, s in enumerate(before))
        they_lead = stage.leader % 2 == 1 and len(waiting) == 2
        must_follow = they_lead or any(before[n][suit][0] for n in waiting)
        # Between them, two defenders follow if the suit is out at all.
        small = lowest(pool[suit]) if must_follow or len(waiting) == 2 else 0
        ducked = self._spent(pool, lengths, (suit, small))
        if theirs > ours:
            yield _Stage(hands, ducked, lengths, _DEFENCE, stage.needed)
            return
        cover = _cheapest_above(pool[suit], ours) if waiting else 0
        if cover:
            covered = self._spent(pool, lengths, (suit, cover))
            yield _Stage(hands, covered, lengths, _DEFENCE, stage.needed)
        if trumps is not None and trumps != suit:
            ruff = _cheapest_above(pool[trumps], ours // _RUFF)
            for n in waiting:
                fewest, most = lengths[n][trumps]
                if ruff and most and not before[n][suit][0]:
                    after = replaced(lengths, n, replaced(lengths[n], trumps, (fewest, most - 1)))
                    ruffed = self._spent(ducked, after, (trumps, ruff))
                    yield _Stage(hands, ruffed, after, _DEFENCE, stage.needed)
        if not cover or not must_follow or ours > lowest(self._ending.defence[suit]):
            yield _Stage(hands, ducked, lengths, seat, stage.needed - 1)

    def _spent(self, pool: Holdings, lengths: Lengths, card: Card) -> Holdings:
        suit, bit = card
        left = pool[suit] ^ bit
        return replaced(pool, suit, left if _rounds(lengths, suit) else left & self._guesses[suit])

    def _power(self, card: Card, led: int) -> int:
        suit, bit = card
        return bit if suit == led else bit * _RUFF if suit == self._trumps else _NOTHING

    def _sure_trump_tricks(self, stage: _Stage) -> int:
        if self._trumps is None:
            return 0
        return max(unbeaten(hand[self._trumps], stage.pool[self._trumps]) for hand in stage.hands)

    def _promise(self, stage: _Stage) -> tuple[float, ...]:
        """For ordering plays. The first is below nought if the tricks are not there to be had."""
        (declarer, dummy), pool, lengths, leader, needed = stage
        ready = possible = their_trumps = 0
        for suit in range(4):
            rounds = _rounds(lengths, suit)
            now, later = _tricks_in(declarer[suit], dummy[suit], pool[suit], rounds)
            ready, possible = ready + now, possible + later
        if (trumps := self._trumps) is not None:
            their_trumps = _rounds(lengths, trumps)
            possible += _ruffs(declarer, dummy, trumps)
        spare = min(possible, sum(map(int.bit_count, declarer))) - needed
        short = min(ready - needed, 0)
        if not short:
            return min(spare, 0), 0, -their_trumps, -needed, ready, possible
        return min(spare, 0), -1, possible - needed + (short - their_trumps) / 2, leader != _DEFENCE


def _rounds(lengths: Lengths, suit: int) -> int:
    """For how many more a defender may follow."""
    return max(lengths[0][suit][1], lengths[1][suit][1])


def _cheapest_above(holding: int, power: int) -> int:
    return lowest(holding >> power.bit_length() << power.bit_length())


@lru_cache(maxsize=1 << 14)
def _tricks_in(declarer: int, dummy: int, theirs: int, rounds: int) -> tuple[int, int]:
    """Entries aside, a suit's tricks now, and once their winners have been driven out."""
    ours = sum(islice(from_the_top(declarer | dummy), max(declarer.bit_count(), dummy.bit_count())))
    masters = (ours >> theirs.bit_length()).bit_count()
    later = unbeaten(ours, sum(islice(from_the_top(theirs), max(rounds, 1))))
    if masters >= rounds:
        return ours.bit_count(), ours.bit_count()
    return masters, later


@lru_cache(maxsize=1 << 14)
def _ruffs(declarer: Holdings, dummy: Holdings, trumps: int) -> int:
    """The most that the hand with fewer trumps could add."""
    short, long = sorted((declarer, dummy), key=lambda hand: hand[trumps].bit_count())
    losers = sum(
        max(long[suit].bit_count() - short[suit].bit_count(), 0)
        for suit in range(4)
        if suit != trumps
    )
    return min(losers, short[trumps].bit_count())
