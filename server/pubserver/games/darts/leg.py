"""One leg: visits in seat order until somebody wins."""

from typing import NamedTuple

from pubprotocol.darts.options import DartsOptions
from pubserver.games.darts.clock import Clock, Slider
from pubserver.games.darts.cricket import Cricket
from pubserver.games.darts.variant import Hint, Practice, Tally, Variant
from pubserver.games.darts.visit import Dart, Visit
from pubserver.games.darts.x01 import X01

_VARIANTS: dict[str, type[Variant]] = {
    "clock": Clock,
    "slider": Slider,
    "x01": X01,
    "cricket": Cricket,
    "practice": Practice,
}


class Leg(NamedTuple):
    variant: Variant
    # The visit in progress; once the leg is over, its last.
    visit: Visit
    finished: tuple[Visit, ...] = ()
    winners: tuple[int, ...] | None = None

    @staticmethod
    def opened_by(seat: int, options: DartsOptions) -> "Leg":
        variant = _VARIANTS[options.variant](options)
        return Leg(variant, Visit(seat, 1, variant.fresh(), variant.fresh()))

    @property
    def tally(self) -> Tally:
        return self.visit.after

    @property
    def side(self) -> int:
        return self.variant.options.side_of(self.visit.seat)

    @property
    def hint(self) -> Hint:
        return self.variant.hint(self.tally, self.side, self.visit.in_hand)

    def darts_used_by(self, side: int) -> int:
        side_of = self.variant.options.side_of
        return sum(visit.darts_charged for visit in self.finished if side_of(visit.seat) == side)

    def after(self, dart: Dart) -> tuple["Leg", Visit]:
        """The leg one dart on, and the visit that the dart belongs to."""
        variant, visit = self.variant, self.visit
        effect = variant.score(self.tally, self.side, dart.bed)
        on_a_finish = variant.is_on_a_finish(self.tally, self.side)
        visit = visit._replace(
            after=visit.before if effect.ending == "bust" else effect.tally,
            darts=(*visit.darts, dart._replace(counted=effect.counted, on_a_finish=on_a_finish)),
            ending=effect.ending or ("thrown" if visit.in_hand == 1 else ""),
        )
        if not visit.ending:
            return self._replace(visit=visit), visit
        leg = Leg(variant, visit, (*self.finished, visit), effect.winners)
        return (leg._with_next_up() if leg.winners is None else leg), visit

    def _with_next_up(self) -> "Leg":
        options, tally = self.variant.options, self.tally
        seat = (self.visit.seat + 1) % options.players
        while self.variant.is_out(tally, options.side_of(seat)):
            seat = (seat + 1) % options.players
        made = next((v.number for v in reversed(self.finished) if v.seat == seat), 0)
        return self._replace(visit=Visit(seat, made + 1, tally, tally))
