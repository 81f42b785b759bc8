"""One leg: visits in seat order until somebody wins."""

from msgspec import Struct
from msgspec.structs import replace

from pubprotocol.darts.moves import Bust, Total
from pubprotocol.darts.options import DartsOptions
from pubprotocol.refusal import illegal
from pubserver.games.darts.clock import Clock, Slider
from pubserver.games.darts.cricket import Cricket
from pubserver.games.darts.killer import Killer
from pubserver.games.darts.rounds import ROUND_GAMES
from pubserver.games.darts.variant import Effect, Hint, Practice, Tally, Variant
from pubserver.games.darts.visit import Dart, Visit
from pubserver.games.darts.x01 import X01

_VARIANTS: dict[str, type[Variant]] = {
    "clock": Clock,
    "slider": Slider,
    "x01": X01,
    "cricket": Cricket,
    "practice": Practice,
    "killer": Killer,
    **ROUND_GAMES,
}


class Leg(Struct, frozen=True):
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
    def visits(self) -> tuple[Visit, ...]:
        """With any that has been begun."""
        begun = self.visit.darts and not self.visit.ending
        return (*self.finished, self.visit) if begun else self.finished

    @property
    def opener(self) -> int:
        return (self.finished[0] if self.finished else self.visit).seat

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
        dart = replace(dart, counted=effect.counted, on_a_finish=on_a_finish)
        visit = replace(visit, after=effect.tally, darts=(*visit.darts, dart))
        leg = replace(self, visit=visit)
        if effect.ending:
            return leg._ended(effect)
        return (leg, visit) if visit.in_hand else leg.after_last_dart()

    def after_last_dart(self) -> tuple["Leg", Visit]:
        beds = tuple(dart.bed for dart in self.visit.darts)
        return self._ended(self.variant.after_visit(self.tally, self.side, beds))

    def after_whole(self, whole: Total | Bust) -> tuple["Leg", Visit]:
        variant, visit = self.variant, self.visit
        if not isinstance(variant, X01):
            raise illegal(f"{variant.options.name} is chalked dart by dart, such as T20 5 1.")
        if isinstance(whole, Bust):
            effect = Effect(self.tally, 0, "bust")
        elif visit.darts:
            raise illegal("This visit was begun dart by dart. Finish it so, or undo its darts.")
        else:
            effect = variant.score_total(self.tally, self.side, whole)
            if effect.winners and whole.darts == variant.fewest_darts(self.tally, self.side):
                whole = whole.model_copy(update={"at_double": 1})
        return replace(self, visit=replace(visit, whole=whole))._ended(effect)

    def _ended(self, effect: Effect) -> tuple["Leg", Visit]:
        after = self.visit.before if effect.ending == "bust" else effect.tally
        visit = replace(self.visit, after=after, ending=effect.ending)
        leg = Leg(self.variant, visit, (*self.finished, visit), effect.winners)
        return (leg._with_next_up() if leg.winners is None else leg), visit

    def _with_next_up(self) -> "Leg":
        options, tally = self.variant.options, self.tally
        seat = (self.visit.seat + 1) % options.players
        while self.variant.is_out(tally, options.side_of(seat)):
            seat = (seat + 1) % options.players
        made = next((v.number for v in reversed(self.finished) if v.seat == seat), 0)
        return replace(self, visit=Visit(seat, made + 1, tally, tally))
