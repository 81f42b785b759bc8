"""What the table remembers of each player's calls."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pubprotocol.bridge.moves import PASS
from pubprotocol.cards import SUITS
from pubserver.robots.bridge.bidding.rules import ARTIFICIAL, UNLIMITED, Kind, Rule


class Said:
    """A call that was made, and the rules that give it its meaning."""

    def __init__(self, call: str, kind: Kind, rules: Sequence[Rule]) -> None:
        self.call, self.kind, self.rules = call, kind, rules
        self.is_bid = call[0].isdigit()
        self.level, self.strain = (int(call[0]), call[1]) if self.is_bid else (0, "")

    @property
    def is_artificial(self) -> bool:
        return self.kind in ARTIFICIAL or self.kind is Kind.ANSWER


NOTHING = Said("-", Kind.NATURAL, ())

_COUNTED = ("aces", "kings", "keys", "side", "queen", "stop", "control")


class Shown(NamedTuple):
    """What the table takes a player to hold."""

    low: int = 0
    high: int = UNLIMITED
    # The least and the most cards in each suit.
    lengths: Mapping[str, int] = dict.fromkeys(SUITS, 0)
    most: Mapping[str, int] = dict.fromkeys(SUITS, 13)
    # Suits named naturally, in order, and the suit last supported.
    suits: str = ""
    trumps: str = ""
    # What each measure of honours may come to, such as `keysS`: 0 or 3, or `controlH`: 1.
    honours: Mapping[str, frozenset[int]] = {}
    # Every call but a pass.
    actions: tuple[Said, ...] = ()
    last: Said = NOTHING

    @property
    def likely(self) -> int:
        """The middle of a narrow range; most hands lie near the bottom of a wide one."""
        most_above = 2 if self.low >= 10 else 3 if self.low >= 5 else 5
        return self.low + min((self.high - self.low + 1) // 2, most_above)

    @property
    def is_limited(self) -> bool:
        is_narrow = self.high - self.low <= (4 if self.low < 16 else 3)
        return bool(self.actions) and (is_narrow or self.has_made(Kind.PREEMPT))

    def has_made(self, *kinds: Kind) -> bool:
        return any(said.kind in kinds for said in self.actions)

    def has(self, honour: str) -> bool:
        return self.honours.get(honour) == frozenset({1})

    def lacks(self, honour: str) -> bool:
        return self.honours.get(honour) == frozenset({0})

    def after(self, said: Said) -> "Shown":
        if self._was_too_strong_to_overcall(said):
            return Shown(self.low, actions=self.actions).after(said)
        usual = [rule for rule in said.rules if self._could_follow(rule)] or said.rules
        low = min([rule.strength[0] for rule in usual])
        high = max([rule.strength[1] for rule in usual])
        if said.call == PASS and said.kind is not Kind.ANSWER:
            lengths = self._lengths(usual)
            high = max(self.low, min(high, self.high))
            return self._replace(high=high, lengths=lengths, last=said)
        # A hand may grow in value as a fit appears, so the later call is believed, within reason.
        if self.actions:
            low = min(low, self.high + 2, max(self.low + 5, 21))
        low = max(low, self.low)
        high = max(low, min(high, self.high))
        lengths = self._lengths(usual)
        spare = 13 - sum(lengths.values())
        most = {
            suit: max(held, min(self.most[suit], held + spare, max([r.most[suit] for r in usual])))
            for suit, held in lengths.items()
        }
        natural = "" if said.is_artificial else said.strain
        named = [
            suit
            for suit, length in lengths.items()
            if suit not in self.suits
            and length >= (3 if suit == natural else 5)
            and (said.is_bid or said.kind is Kind.LEAD)
        ]
        trumps = usual[0].trumps if len({rule.trumps for rule in usual}) == 1 else ""
        return Shown(
            low,
            high,
            lengths,
            most,
            self.suits + "".join(named),
            trumps or self.trumps,
            {**self.honours, **_honours(usual)},
            (*self.actions, said),
            said,
        )

    def _was_too_strong_to_overcall(self, said: Said) -> bool:
        """If so, the takeout double did not promise the usual shape."""
        is_second = len(self.actions) == 1 and self.last.kind is Kind.TAKEOUT
        return is_second and all(r.strength[0] >= 18 and not r.trumps for r in said.rules)

    def _lengths(self, rules: Sequence[Rule]) -> Mapping[str, int]:
        return {
            suit: max(length, min([rule.lengths[suit] for rule in rules]))
            for suit, length in self.lengths.items()
        }

    def _could_follow(self, rule: Rule) -> bool:
        """Whether a hand that made the earlier calls could be this one."""
        return rule.strength[1] >= self.low and all(
            rule.lengths[suit] <= most and rule.most[suit] >= self.lengths[suit]
            for suit, most in self.most.items()
        )


def _honours(rules: Sequence[Rule]) -> dict[str, frozenset[int]]:
    """The exact counts that every one of these rules states."""
    stated = [
        {t.measure: t.low for t in rule.terms if t.low == t.high and t.measure.startswith(_COUNTED)}
        for rule in rules
    ]
    return {
        measure: frozenset(each[measure] for each in stated)
        for measure in stated[0]
        if all(measure in each for each in stated)
    }
