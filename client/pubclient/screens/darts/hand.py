"""What the people at one keyboard are doing with their darts: aims, styles and the meter."""

from pubclient.screens.darts.meter import Meter
from pubprotocol.dartboard import Bed, Point, read_bed
from pubprotocol.darts.moves import Release
from pubprotocol.darts.views import DartsPublic

_USUAL_TARGET = Bed(3, 20)
# Millimetres from the bull: the arrows keep the cross in the picture.
_FURTHEST_NUDGE = 185


class Hand:
    """One player's."""

    def __init__(self) -> None:
        self.meter: Meter | None = None
        # Chosen at this terminal, over the seat's own.
        self.style = ""
        # The player's own aim stands for as long as the hint that it replaced does.
        self._instead: tuple[Bed, Point] | None = None

    def aim(self, public: DartsPublic) -> Point:
        return self.chosen_aim(public) or _hinted(public).middle

    def chosen_aim(self, public: DartsPublic) -> Point | None:
        return self._instead[1] if self._instead and self._instead[0] == _hinted(public) else None

    def aim_at(self, point: Point, public: DartsPublic) -> None:
        self._instead, self.meter = (_hinted(public), point), None

    def nudge(self, right: int, up: int, public: DartsPublic) -> None:
        point = self.aim(public).moved(right, up)
        if point.radius > _FURTHEST_NUDGE:
            point = Point.polar(_FURTHEST_NUDGE, point.bearing)
        self.aim_at(point.rounded(), public)

    def aim_again(self) -> None:
        """The first time only the meter is stopped, if it is running."""
        if self.meter is None:
            self._instead = None
        self.meter = None

    def press(self, now: float) -> Release | None:
        """Work the meter. The third press lets the dart go."""
        after = self.meter.pressed(now) if self.meter else Meter(now)
        self.meter = after if isinstance(after, Meter) else None
        return after if isinstance(after, Release) else None


def _hinted(public: DartsPublic) -> Bed:
    return (read_bed(public["hint"][0]) if public["hint"] else None) or _USUAL_TARGET
