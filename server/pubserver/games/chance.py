"""Where a match gets its shuffles and scatter."""

from collections.abc import Callable, MutableSequence, Sequence
from math import factorial
from random import Random
from secrets import SystemRandom
from typing import Any

from pubserver.games.game import AnyGame

# Given the game, its state, and how many draws came before: what chance does next.
Chance = Callable[[AnyGame, Any, int], str]


class SystemShuffler(SystemRandom):
    def shuffle(self, cards: MutableSequence[Any]) -> None:
        """Fisher-Yates from the digits of one number, so one system call and not one a card."""
        order = self.randrange(factorial(len(cards)))
        for last in range(len(cards) - 1, 0, -1):
            order, other = divmod(order, last + 1)
            cards[last], cards[other] = cards[other], cards[last]


_SYSTEM = SystemShuffler()


def fresh_chance(prepared: Sequence[str] = (), seed: object = None) -> Chance:
    """The prepared deals in order, then draws: unpredictable ones, unless there is a seed."""

    def chance(game: AnyGame, state: Any, drawn: int) -> str:
        if drawn < len(prepared):
            return prepared[drawn]
        # A generator for each draw, so that no draw depends on how the others went.
        return game.draw(state, _SYSTEM if seed is None else Random(f"{seed}/chance/{drawn}"))

    return chance


def recorded_chance(outcomes: Sequence[str]) -> Chance:
    """What a journal says that chance did."""
    remaining = list(outcomes)

    def chance(game: AnyGame, state: Any, drawn: int) -> str:
        if not remaining:
            raise ValueError("the journal lacks a draw that the rules call for")
        return remaining.pop(0)

    return chance
