"""Slowing down guesses at a door code or a pairing code."""

import math
import time
from collections.abc import Callable
from typing import NamedTuple

from pubprotocol.refusal import Refusal
from pubprotocol.text import counted


class _Allowance(NamedTuple):
    """So many wrong guesses at once, and then one in every so many seconds."""

    guesses: int
    seconds: float


_FOR_AN_ADDRESS = _Allowance(5, 30.0)
# On a LAN one machine can take many addresses.
_FOR_THE_PUB = _Allowance(60, 3.0)


class Guesses:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        # When each address's wrong guesses will all be forgotten; under None, everyone's.
        self._clear_at: dict[str | None, float] = {}

    def check_turn(self, address: str) -> None:
        """Call it before looking at a code, so that guessing early tells nothing."""
        now = self._clock()
        wait = max(
            self._clear_at.get(who, now) - now - (allowance.guesses - 1) * allowance.seconds
            for who, allowance in _allowances(address)
        )
        if wait > 0:
            delay = counted(math.ceil(wait), "second")
            raise Refusal("too_many_guesses", f"Too many wrong codes. Try again in {delay}.")

    def count_wrong(self, address: str) -> None:
        now = self._clock()
        self._clear_at = {who: when for who, when in self._clear_at.items() if when > now}
        for who, allowance in _allowances(address):
            self._clear_at[who] = self._clear_at.get(who, now) + allowance.seconds


def _allowances(address: str) -> list[tuple[str | None, _Allowance]]:
    return [(address, _FOR_AN_ADDRESS), (None, _FOR_THE_PUB)]
