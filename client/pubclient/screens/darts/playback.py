"""Holding the score back until the dart that changed it is seen to land."""

from asyncio import TimerHandle

from pubclient.screens.darts.flight import Flight
from pubclient.shell.session import Session
from pubprotocol.darts.views import DartsPublic

_FRESH_SECONDS, _CALL_SECONDS = 1.2, 2.2


class Playback:
    def __init__(self, session: Session) -> None:
        self.flight: Flight | None = None
        # While a dart is in the air: the table as it stands meanwhile.
        self.held: DartsPublic | None = None
        # A dart has only just landed.
        self.fresh = False
        self._session = session
        self._timer: TimerHandle | None = None

    def launch(self, flight: Flight, before: DartsPublic, after: DartsPublic) -> None:
        self.skip()
        self.flight = flight
        self.held = {
            **before,
            "darts": after["darts"][:-1],
            "in_hand": before["in_hand"] - 1,
        }
        self._timer = self._session.later(flight.seconds, lambda: self.land(after))

    def land(self, after: DartsPublic) -> None:
        self.skip()
        self.fresh = True
        seconds = _CALL_SECONDS if after["call"] else _FRESH_SECONDS
        self._timer = self._session.later(seconds, self.skip)

    def skip(self) -> None:
        """Nobody is kept waiting by a picture."""
        if self._timer:
            self._timer.cancel()
        self.flight, self.held, self.fresh = None, None, False
