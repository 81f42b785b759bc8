"""How a match stands, and what one more dart makes of it."""

from msgspec import Struct
from msgspec.structs import replace

from pubprotocol.darts.moves import Bust, Total
from pubprotocol.darts.options import DartsOptions
from pubprotocol.darts.views import FinishedLeg
from pubserver.games.darts import commentary
from pubserver.games.darts.diddle import Diddle
from pubserver.games.darts.leg import Leg
from pubserver.games.darts.standing import Standing
from pubserver.games.darts.statistics import Totals, leg_totals, visit_totals
from pubserver.games.darts.variant import replaced
from pubserver.games.darts.visit import Dart, Visit

Events = tuple[str, ...]


class Position(Struct, frozen=True):
    options: DartsOptions
    standing: Standing
    leg: Leg
    # By seat, for the visits that are finished.
    totals: tuple[Totals, ...]
    diddle: Diddle | None
    thrown: int = 0
    # The darts in the board, and the visit that they make, unless they are the diddle's.
    in_board: tuple[Dart, ...] = ()
    latest: Visit | None = None
    last_leg: FinishedLeg | None = None
    over: bool = False
    # Each finished leg, with the number of its set.
    played: tuple[tuple[int, Leg], ...] = ()
    # How it stood before the first dart of this leg, once that is thrown: a correction starts here.
    leg_start: "Position | None" = None

    @staticmethod
    def opening(options: DartsOptions) -> "Position":
        nothing, seats = (0,) * options.sides, tuple(range(options.players))
        diddle = Diddle(seats) if options.diddle and len(seats) > 1 else None
        standing = Standing(nothing, nothing, options.first - 1)
        leg = Leg.opened_by(standing.opener, options)
        return Position(options, standing, leg, (Totals(),) * len(seats), diddle)

    def seat_totals(self) -> tuple[Totals, ...]:
        """With the visit in progress."""
        visit = self.leg.visit
        return self._totals_with(visit) if visit.darts and not visit.ending else self.totals

    def with_first_up(self, seat: int) -> tuple["Position", Events]:
        standing, leg = self.standing._replace(opener=seat), Leg.opened_by(seat, self.options)
        position = replace(self, standing=standing, leg=leg, diddle=None)
        return position, (commentary.describe_diddle_result((seat,)),)

    def after(self, dart: Dart) -> tuple["Position", Events]:
        if self.diddle:
            return replace(self, thrown=self.thrown + 1)._after_diddle(self.diddle, dart)
        leg, visit = self.leg.after(dart)
        return self._with(leg, visit, tuple(commentary.describe_dart(visit, self.options)))

    def after_whole(self, whole: Total | Bust) -> tuple["Position", Events]:
        leg, visit = self.leg.after_whole(whole)
        return self._with(leg, visit, (commentary.describe_whole(visit, self.options),))

    def after_last_dart(self) -> tuple["Position", Events]:
        """End a visit that has fewer than three darts in it."""
        return self._with(*self.leg.after_last_dart(), ())

    def _with(self, leg: Leg, visit: Visit, events: Events) -> tuple["Position", Events]:
        position = replace(
            self,
            leg=leg,
            totals=self._totals_with(visit) if visit.ending else self.totals,
            thrown=self.thrown + visit.darts_thrown - self.leg.visit.darts_thrown,
            in_board=visit.darts,
            latest=visit,
            leg_start=self.leg_start or self,
        )
        if leg.winners is None:
            return position, events
        position, summary = position._after_leg(leg.winners)
        return position, (*events, summary)

    def _totals_with(self, visit: Visit) -> tuple[Totals, ...]:
        added = self.totals[visit.seat].plus(visit_totals(visit, self.options.variant))
        return replaced(self.totals, visit.seat, added)

    def _after_diddle(self, before: Diddle, dart: Dart) -> tuple["Position", Events]:
        diddle, events = before.after(dart), (commentary.describe_diddle(dart),)
        position = replace(self, diddle=diddle, in_board=(*before.stuck, dart))
        if diddle.waiting:
            return position, events
        nearest = diddle.nearest()
        if len(nearest) > 1:
            again = commentary.describe_diddle_result(nearest)
            return replace(position, diddle=Diddle(nearest)), (*events, again)
        position, result = position.with_first_up(nearest[0])
        return position, events + result

    def _after_leg(self, winners: tuple[int, ...]) -> tuple["Position", str]:
        options, leg = self.options, self.leg
        standing = self.standing.after(winners, options)
        summary = commentary.describe_leg(leg, standing, options)
        over = not winners or bool(standing.champions(options))
        totals = tuple(
            total.plus(leg_totals(leg, options.side_of(seat)))
            for seat, total in enumerate(self.totals)
        )
        last: FinishedLeg = {
            "leg": standing.legs_played,
            "winners": winners,
            "scores": leg.tally.scores,
            "summary": summary,
        }
        played = (*self.played, (self.standing.sets_played + 1, leg))
        position = replace(
            self, standing=standing, totals=totals, last_leg=last, over=over, played=played
        )
        if not over:
            leg = Leg.opened_by(standing.first_up(options), options)
            position = replace(position, leg=leg, leg_start=None)
        return position, summary
