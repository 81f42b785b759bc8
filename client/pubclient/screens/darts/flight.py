"""A dart on its way to the board, as everyone at the table sees it."""

from math import floor, hypot, pi, sin
from typing import NamedTuple

from pubclient.screens.darts import inks
from pubclient.screens.darts.board import Board
from pubclient.screens.darts.face import Pixel
from pubclient.screens.darts.inks import Ink
from pubprotocol.dartboard import Point
from pubprotocol.darts.views import DartView

_SECONDS, _FAST_SECONDS = 0.55, 0.12
# A bounce-out takes this much longer again to reach the floor.
_FALL = 0.6


class Flight(NamedTuple):
    dart: DartView
    flights: Ink
    since: float
    # FastDraw: a short, plain flight.
    fast: bool

    @property
    def seconds(self) -> float:
        return self._in_the_air * (1 + _FALL * self.dart.get("bounced", False))

    def sprite(self, board: Board, now: float) -> dict[Pixel, Ink]:
        """It rises from the thrower's hand, and shrinks as it goes away."""
        flown = (now - self.since) / self._in_the_air
        size, height = board.radius, 2 * board.height
        x, y = board.place_of(self._target)
        if flown > 1:
            fallen = (flown - 1) / _FALL
            tip = (x + size * fallen / 4, y + (height + size / 2 - y) * fallen**2)
            return self._shape(tip, (sin(4 * fallen), 1 - 2 * fallen), size * 0.4)
        to_go = (1 - flown) ** 2
        hand = (board.width / 2 + size / 2, height)
        arc = 0 if self.fast else size * 0.45 * sin(pi * flown)
        tip = (x + (hand[0] - x) * to_go, y + (hand[1] - y) * to_go - arc)
        return self._shape(tip, (0.45, 1.2 - 1.5 * flown**2), size * (0.95 - 0.7 * flown))

    @property
    def _in_the_air(self) -> float:
        return _FAST_SECONDS if self.fast else _SECONDS

    @property
    def _target(self) -> Point:
        if "at" in self.dart:
            return Point(*self.dart["at"])
        return Point(*self.dart["aim"]).moved(*self.dart.get("drift", (0, 0)))

    def _shape(
        self, tip: tuple[float, float], tail: tuple[float, float], length: float
    ) -> dict[Pixel, Ink]:
        if self.fast:
            return {(floor(tip[0]), floor(tip[1]) + behind): inks.STEEL for behind in range(3)}
        across, down = (part / hypot(*tail) for part in tail)
        sprite = {}
        steps = round(2 * length)
        for step in range(steps + 1):
            along = step / steps
            ink = inks.BRASS if 0.2 < along < 0.5 else inks.STEEL if along < 0.65 else self.flights
            # In half pixels, to either side of the shaft.
            spread = round(length * max(0, along - 0.62)) if ink == self.flights else 0
            for side in range(-spread, spread + 1):
                x = tip[0] + across * along * length + down * side / 2
                y = tip[1] + down * along * length - across * side / 2
                sprite[floor(x), floor(y)] = ink
        return sprite
