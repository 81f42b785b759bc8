"""Rules of thumb for declarer's leads: ruff losers, draw trumps, set up suits, cash winners."""

from collections.abc import Iterator

from pubprotocol.cards import SUITS
from pubserver.robots.bridge.play.position import TEN, Idea, Position, card_of


def declarer_lead(position: Position) -> str:
    return max(declarer_ideas(position), key=lambda idea: idea[0])[1]


def declarer_ideas(position: Position) -> Iterator[Idea]:
    """At least one for each suit held."""
    suits = [_Suit(position, suit) for suit in SUITS]
    sure = sum(suit.sure_tricks for suit in suits)
    # Once the lead is lost these are cashed, and there may be no time left to set anything up.
    exposed = sum(suit.losers_off_the_top for suit in suits) if position.trumps == "N" else 0
    hurry = sure + exposed >= position.tricks_left or (
        exposed > 1 and 0 < position.tricks_wanted <= sure
    )
    for suit in suits:
        if not suit.mine:
            continue
        for appeal, rank in suit.ideas(hurry):
            yield appeal, card_of(suit.name, rank)
        if suit.reaches_partner and any(other.wants_lead_from_partner for other in suits):
            yield 4.5 + 0.1 * suit.tops, card_of(suit.name, suit.mine[-1])


class _Suit:
    """One suit, as the hand on lead and the hand opposite hold it."""

    def __init__(self, position: Position, name: str) -> None:
        self.position, self.name = position, name
        self.mine = position.mine(name)
        self.opposite = position.may_hold(position.partner, name)
        self.theirs = position.against(name)
        self.my_tops = position.masters(position.turn, name)
        self.tops_opposite = position.masters(position.partner, name)
        self.length = max(len(self.mine), len(self.opposite))
        self.tops = min(self.length, len(self.my_tops) + len(self.tops_opposite))
        self.sure_tricks = self.length if self.tops >= len(self.theirs) else self.tops
        # Likely to run from the top.
        self.runs = self.tops == self.length or len(self.theirs) <= 2 * self.tops - 1
        self.gets_ruffed = any(
            position.will_ruff(seat, name) for seat in (position.left, position.right)
        )

    @property
    def losers_off_the_top(self) -> int:
        best = max((*self.mine, *self.opposite), default=0)
        winners, length = sum(rank > best for rank in self.theirs), len(self.theirs) // 2 + 1
        return length if winners and winners >= self.length else min(winners, length)

    @property
    def reaches_partner(self) -> bool:
        crosses = bool(self.tops_opposite) and self.tops_opposite[0] > self.mine[-1]
        return crosses and not self.gets_ruffed and not self.wants_lead_from_partner

    @property
    def wants_lead_from_partner(self) -> bool:
        """This hand has the honours to be led towards."""
        if (
            self.runs
            or not self.opposite
            or not self.position.may_hold(self.position.right, self.name)
        ):
            return False
        mine, opposite = self._finesse_card(self.mine), self._finesse_card(self.opposite)
        return bool(mine) and not opposite and len(self.mine) > 1 and not self._solid_below_tops

    def ideas(self, hurry: bool) -> Iterator[tuple[float, int]]:
        position = self.position
        yield -1 + 0.1 * self.length - 3 * self.gets_ruffed, self.mine[-1]
        if self.name == position.trumps:
            yield self._trump_appeal(hurry), self._developing_card()
            return
        if self.gets_ruffed and self.opposite:
            return
        ruffs = position.may_hold(position.partner, position.trumps)
        short_trumps = len(ruffs) <= len(position.mine(position.trumps))
        if ruffs and len(self.mine) > max(len(self.opposite), self.tops) and not self.runs:
            if not self.opposite:
                yield (9 if short_trumps else 3.5), self.mine[-1]
            elif short_trumps and len(self.opposite) <= 2 and len(ruffs) <= 3:
                yield 7.5, self._cashing_card() if self.tops else self.mine[-1]
        if self.tops and not self.gets_ruffed:
            yield (7 if hurry else 2.5 if self.runs else 0.5), self._cashing_card()
        if not self.runs and (gain := self._tricks_to_gain()) > 0:
            wrong_hand = self.wants_lead_from_partner
            yield (1 if wrong_hand else 3 + min(gain, 3)), self._developing_card()

    def _trump_appeal(self, hurry: bool) -> float:
        if not self.theirs:
            return 2 if hurry else -0.5
        if len(self.theirs) <= 2 and self.theirs[-1] > max((*self.mine, *self.opposite)):
            return -2
        if self.length * 2 <= len(self.theirs) + 1 and not self.runs:
            return 1
        return 4 if self.wants_lead_from_partner else 7.2 + self.runs

    def _tricks_to_gain(self) -> float:
        """From honours that can be promoted, and from length if the suit breaks."""
        ours = sorted((*self.mine, *self.opposite), reverse=True)[: self.length]
        their_length = len(self.theirs) // 2 + 1
        tricks, stoppers = 0.0, list(self.theirs)
        for round_, rank in enumerate(ours):
            if round_ >= their_length:
                tricks += 0.8
            elif stoppers and stoppers[0] > rank:
                stoppers.pop(0)
                tricks += 0.4 * (rank > TEN)
            else:
                tricks += 1
        return tricks - self.tops

    def _cashing_card(self) -> int:
        """The high cards from the short hand first."""
        partner_first = self.tops_opposite and len(self.opposite) < len(self.mine)
        return self.my_tops[0] if self.my_tops and not partner_first else self.mine[-1]

    def _developing_card(self) -> int:
        if self.runs or (self.tops > 1 and len(self.theirs) <= 2 * self.tops):
            return self._cashing_card()
        honour = self._finesse_card(self.mine)
        if honour and self._solid_below_tops and (self.tops_opposite or not self.my_tops):
            return honour
        if self._finesse_card(self.opposite) or not self.tops:
            return self.mine[-1]
        return self._cashing_card()

    def _finesse_card(self, holding: tuple[int, ...]) -> int | None:
        """The best card that is not a winner, if at most two of theirs beat it."""
        beaten = (rank for rank in holding if 1 <= sum(other > rank for other in self.theirs) <= 2)
        return next((rank for rank in beaten if rank >= TEN), None)

    @property
    def _solid_below_tops(self) -> bool:
        """Whether this hand's honour is backed by an equal, so that it can be led."""
        honour = self._finesse_card(self.mine)
        if not honour:
            return False
        below = max((rank for rank in self.theirs if rank < honour), default=0)
        above = min(rank for rank in self.theirs if rank > honour)
        equals = sum(below < rank < above for rank in (*self.mine, *self.opposite))
        return equals > 1 and (bool(self.tops_opposite) or not self.my_tops)
