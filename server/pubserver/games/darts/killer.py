"""Killer. Each side is one player, whose score is their lives."""

import re
from random import Random

from pubprotocol.dartboard import NUMBERS, Bed
from pubprotocol.darts.options import MOST_PLAYERS
from pubprotocol.darts.views import LIVES
from pubprotocol.refusal import Refusal
from pubserver.games.darts.variant import Effect, Hint, Tally, Variant, replaced

_DRAW = re.compile(rf"numbers ([0-9]{{1,2}}(?:,[0-9]{{1,2}}){{1,{MOST_PLAYERS - 1}}})")


class Killer(Variant):
    def fresh(self) -> Tally:
        return Tally((LIVES,) * self.options.sides, (False,) * self.options.sides)

    def score(self, tally: Tally, side: int, bed: Bed) -> Effect:
        numbers = self.options.own_numbers
        if not bed.is_double or bed.number not in numbers:
            return Effect(tally)
        victim = numbers.index(bed.number)
        if victim == side and not tally.opened[side]:
            return Effect(tally._replace(opened=replaced(tally.opened, side, True)), 1)
        if not tally.opened[side] or self.is_out(tally, victim):
            return Effect(tally)
        tally = tally.with_score(victim, tally.scores[victim] - 1)
        alive = tuple(other for other, lives in enumerate(tally.scores) if lives)
        winners = alive if len(alive) == 1 else None
        if victim == side:
            return Effect(tally, -1, "out" if self.is_out(tally, side) else "", winners)
        return Effect(tally, 1, "won" if winners else "", winners)

    def hint(self, tally: Tally, side: int, darts: int) -> Hint:
        """One's own double; then that of the killer who is nearest to death, or of anyone."""
        rivals = [other for other, lives in enumerate(tally.scores) if lives and other != side]
        victim = min(rivals, key=lambda other: (not tally.opened[other], tally.scores[other]))
        return Hint((Bed(2, self.options.own_numbers[victim if tally.opened[side] else side]),))

    def is_out(self, tally: Tally, side: int) -> bool:
        return tally.scores[side] == 0


def draw_numbers(players: int, generator: Random) -> str:
    return "numbers " + ",".join(map(str, generator.sample(NUMBERS, players)))


def read_numbers(drawn: str) -> str:
    """As the option would give them."""
    found = _DRAW.fullmatch(drawn)
    if found is None:
        raise Refusal("bad_deal", "Darts has no deals but Killer's draw, such as: numbers 20,16")
    return found[1]
