"""Everything that one frame of the darts screen shows."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pubclient.screens.darts import inks
from pubclient.screens.darts.flight import Flight
from pubclient.screens.darts.inks import Ink
from pubclient.shell.canvas import Action, Pointer
from pubprotocol.dartboard import MISS, Point, read_bed
from pubprotocol.darts.options import DartsOptions
from pubprotocol.darts.views import DartsPublic, DartView, FinishedLeg


class Standing(NamedTuple):
    """The table as it stands, with the names that this terminal uses."""

    options: DartsOptions
    public: DartsPublic
    names: Sequence[str]

    def seats_of(self, side: int) -> list[int]:
        return [seat for seat in range(len(self.names)) if self.options.side_of(seat) == side]

    def side_name(self, side: int) -> str:
        return " & ".join(self.names[seat] for seat in self.seats_of(side))

    @property
    def side_up(self) -> int | None:
        turn = self.public["turn"]
        return None if turn is None else self.options.side_of(turn)


class Gauge(NamedTuple):
    """The meter's needles, or the last release."""

    vx: float | None = None
    vy: float | None = None
    running: bool = False


class Scene(NamedTuple):
    # While a dart is in the air, as it stood before.
    standing: Standing
    remarks: Sequence[str]
    events: Sequence[str]
    now: float
    flight: Flight | None
    # The last dart has only just landed, and is still what everyone is looking at.
    fresh: bool
    # Where this keyboard's player is aiming, on their turn.
    aim: Point | None
    gauge: Gauge | None
    buttons: Sequence[tuple[str, Action]]
    result: FinishedLeg | None
    # Takes the mouse, with what a click there would do.
    mouse: Callable[[Pointer, Action | None], None]
    choose: Callable[[Point], None]
    space: Action


def flights_of(options: DartsOptions, seat: int) -> Ink:
    return inks.FLIGHTS[options.side_of(seat)]


def place_of(dart: DartView) -> Point | None:
    """Where to show it: a typed bed's middle, and nowhere for a bounce-out or a typed miss."""
    if "at" in dart:
        return Point(*dart["at"])
    bed = read_bed(dart["text"])
    return None if bed in (None, MISS) else bed.middle
