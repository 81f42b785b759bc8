"""The keyboard throw: one press starts a sweep, the next stops vx, and the last stops vy."""

from typing import NamedTuple

from pubprotocol.darts.moves import PERFECT, RELEASE_RANGE, Release

SECONDS_A_UNIT = 0.04
# Nobody means a press this soon after the last: it is a key that bounced or was held down.
_LEAST_SECONDS = 0.12


class Meter(NamedTuple):
    # When the sweep that is running began, by the monotonic clock.
    since: float
    vx: float | None = None

    def reading(self, now: float) -> tuple[float, float | None]:
        """vx, and vy once its sweep has begun."""
        swept = (now - self.since) / SECONDS_A_UNIT % (4 * RELEASE_RANGE)
        error = round(RELEASE_RANGE - abs(swept - 2 * RELEASE_RANGE), 1)
        return (error, None) if self.vx is None else (self.vx, round(PERFECT.vy + error, 1))

    def pressed(self, now: float) -> "Meter | Release":
        if now - self.since < _LEAST_SECONDS:
            return self._replace(since=now)
        vx, vy = self.reading(now)
        return Meter(now, vx) if vy is None else Release(vx + 0.0, vy)
