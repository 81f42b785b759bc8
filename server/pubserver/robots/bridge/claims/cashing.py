"""Taking tricks from the top, with ruffs and entries, never losing the lead."""

from collections.abc import Callable, Collection, Iterator

from pubserver.robots.bridge.claims.ending import (
    Card,
    Ending,
    Holdings,
    Span,
    highest,
    lowest,
    replaced,
)

# By defender and then by suit.
Lengths = tuple[tuple[Span, ...], ...]


class Cashing:
    """The defenders are taken to keep their best cards to the last, so it never overcounts."""

    def __init__(self, trumps: int | None, guarded: Collection[int], spend: Callable[[], None]):
        self._trumps = trumps
        # Suits in which the defenders' best card is not allowed to drop, however they break.
        self._guarded = guarded
        self._spend = spend
        self._failed: set[tuple[object, ...]] = set()

    def takes(self, ending: Ending, leader: int, tricks: int) -> bool:
        lengths = tuple(
            tuple(self._span(ending, defender, suit) for suit in range(4)) for defender in (1, 3)
        )
        best = tuple(map(highest, ending.defence))
        return self._takes(ending.hand(leader), ending.hand(2 - leader), best, lengths, tricks)

    def _span(self, ending: Ending, defender: int, suit: int) -> Span:
        fewest, most = ending.span(defender, suit)
        return fewest, ending.defence[suit].bit_count() if suit in self._guarded else most

    def _takes(
        self, hand: Holdings, partner: Holdings, best: Holdings, lengths: Lengths, tricks: int
    ) -> bool:
        if tricks <= 0:
            return True
        key = (hand, partner, best, lengths, tricks)
        if key in self._failed:
            return False
        self._spend()
        if self._at_most(hand, partner, best, lengths) < tricks:
            return False
        for suit in sorted(range(4), key=lambda suit: suit != self._trumps):
            if not hand[suit]:
                continue
            after = tuple(after_round(spans, suit) for spans in lengths)
            still_out = any(spans[suit][1] for spans in after)
            best_after = best if still_out else replaced(best, suit, 0)
            for led, (other, bit) in self._winning_tricks(hand, partner, best, lengths, suit):
                first = replaced(hand, suit, hand[suit] ^ led)
                second = replaced(partner, other, partner[other] ^ bit)
                if bit > led if other == suit else other == self._trumps:
                    first, second = second, first
                if self._takes(first, second, best_after, after, tricks - 1):
                    return True
        self._failed.add(key)
        return False

    def _at_most(self, hand: Holdings, partner: Holdings, best: Holdings, lengths: Lengths) -> int:
        total = 0
        for suit in range(4):
            ours = hand[suit] | partner[suit]
            longer = max(hand[suit].bit_count(), partner[suit].bit_count())
            masters = (ours >> best[suit].bit_length()).bit_count()
            if suit == self._trumps:
                total += ours.bit_count()
            elif self._trumps is not None or masters >= max(spans[suit][1] for spans in lengths):
                total += longer
            else:
                total += min(masters, longer)
        return total

    def _winning_tricks(
        self, hand: Holdings, partner: Holdings, best: Holdings, lengths: Lengths, suit: int
    ) -> Iterator[tuple[int, Card]]:
        trumps, top, low = self._trumps, highest(hand[suit]), lowest(hand[suit])
        ruffable = trumps not in (None, suit) and any(
            spans[trumps or 0][1] and not spans[suit][0] for spans in lengths
        )
        if opposite := partner[suit]:
            pairs = ((top, lowest(opposite)), (low, highest(opposite)), (low, lowest(opposite)))
            for led, followed in dict.fromkeys(pairs):
                if not ruffable and max(led, followed) > best[suit]:
                    yield led, (suit, followed)
            return
        if top > best[suit] and not ruffable:
            for other in range(4):
                if partner[other] and other != trumps:
                    yield top, (other, lowest(partner[other]))
        if trumps is not None and partner[trumps]:
            ruff = highest(partner[trumps]) if ruffable else lowest(partner[trumps])
            if not ruffable or ruff > best[trumps]:
                yield low, (trumps, ruff)


def after_round(spans: tuple[Span, ...], suit: int) -> tuple[Span, ...]:
    fewest, most = spans[suit]
    if not fewest:
        # This defender may have thrown a card of any suit.
        spans = tuple((max(low - 1, 0), high) for low, high in spans)
    return replaced(spans, suit, (max(fewest - 1, 0), max(most - 1, 0)))
