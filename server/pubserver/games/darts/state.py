"""A darts table's whole state. It never leaves the server."""

from typing import NamedTuple

from msgspec import Struct

from pubprotocol.darts.moves import Throw
from pubprotocol.darts.views import Phase
from pubprotocol.players import Player
from pubserver.games.darts.position import Position
from pubserver.games.darts.statistics import Totals


class Entered(NamedTuple):
    """Something that was chalked up, and can still be taken back."""

    before: Position
    # Whose dart or visit it is, if anyone's.
    seat: int | None
    what: str


class DartsState(Struct, frozen=True):
    players: tuple[Player, ...]
    position: Position
    # Oldest first.
    earlier: tuple[Entered, ...] = ()
    # A throw whose landing is still to be drawn.
    in_flight: Throw | None = None
    ended_early: bool = False

    @property
    def over(self) -> bool:
        return self.ended_early or self.position.over

    @property
    def phase(self) -> Phase:
        diddle = self.position.diddle
        if self.over:
            return "over"
        if diddle is None:
            return "play"
        return "diddle" if any(map(self.is_simulated, diddle.waiting)) else "who_won"

    @property
    def turn(self) -> int:
        """In a diddle at a real board the robots throw, and then the first person says who won."""
        diddle = self.position.diddle
        if diddle is None:
            return self.position.leg.visit.seat
        return next(filter(self.is_simulated, diddle.waiting), diddle.waiting[0])

    @property
    def winners(self) -> tuple[int, ...]:
        """A match that is ended early goes to whoever leads in sets, and then in legs."""
        standing = self.position.standing
        if not self.ended_early:
            return standing.champions(self.position.options)
        won = list(zip(standing.sets, standing.legs, strict=True))
        return tuple(side for side, own in enumerate(won) if own == max(won) and any(own))

    def is_simulated(self, seat: int) -> bool:
        return self.position.options.throw == "simulated" or self.players[seat].robot


def seat_totals(state: DartsState) -> tuple[Totals, ...]:
    """Each seat's totals for the match so far. `Totals.plus` adds them up across matches."""
    return state.position.seat_totals()
