"""Darts behind the game interface."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from pubprotocol.darts import notation
from pubprotocol.darts.moves import Chalk, DartsMove, First, Throw, Undo
from pubprotocol.darts.notation import BOUNCE
from pubprotocol.darts.options import DartsOptions
from pubprotocol.players import Player
from pubprotocol.refusal import illegal
from pubprotocol.text import counted
from pubserver.games.darts import flight, views
from pubserver.games.darts.career import DartsStatistics
from pubserver.games.darts.position import Events, Position
from pubserver.games.darts.state import DartsState
from pubserver.games.darts.visit import Dart
from pubserver.games.game import Game, Outcome, Step, View

# In beats. A dart is a moment in the air, and a chalker needs time to notice a slip.
_PAUSE_AFTER_DART = 1.5
_PAUSE_AFTER_VISIT = 2.5
_PAUSE_AFTER_CHALK = 4.0
_PAUSE_AFTER_LEG = 5.0

_IN_THE_VERDICT = {
    "phase",
    "in_hand",
    "legs",
    "sets",
    "opened",
    "marks",
    "darts",
    "call",
    "hint",
    "hint_finishes",
    "figures",
}
_EARLY_ENDINGS = {"bust": "is a bust", "out": "slides out of the game", "won": "wins the leg"}


class Darts(Game[DartsOptions, DartsState, DartsMove]):
    options_type = DartsOptions
    statistics = DartsStatistics()
    # A chalk entry is taken back by a move of its own, which needs nobody's consent.
    allows_undo = False

    def start(self, options: DartsOptions, players: Sequence[Player]) -> DartsState:
        return DartsState(tuple(players), Position.opening(options))

    def reseat(self, state: DartsState, players: Sequence[Player]) -> DartsState:
        return state._replace(players=tuple(players))

    def actors(self, state: DartsState) -> tuple[int, ...]:
        return () if state.over else (state.turn,)

    def interrupts(self, state: DartsState, move: DartsMove) -> bool:
        return isinstance(move, Undo) and not state.ended_early

    def legal(self, state: DartsState, seat: int) -> Sequence[str]:
        seats = range(len(state.players)) if state.phase == "who_won" else ()
        return [str(First(seat=other)) for other in seats]

    def read(self, state: DartsState, text: str) -> DartsMove:
        if notation.is_undo(text):
            return Undo()
        if state.phase == "who_won":
            return notation.read_first(text)
        if state.is_simulated(state.turn):
            return notation.read_throw(text)
        return notation.read_chalk(text)

    def kinds(self, state: DartsState) -> tuple[type[DartsMove], ...]:
        if state.phase == "who_won":
            return First, Undo
        return Throw if state.is_simulated(state.turn) else Chalk, Undo

    def apply(self, state: DartsState, seat: int, move: DartsMove) -> Step[DartsState]:
        match move:
            case Throw():
                step = Step(state._replace(in_flight=move))
            case Chalk():
                step = _chalk_up(state, seat, move)
            case First():
                step = _name_first(state, move.seat)
            case Undo():
                step = _take_back(state)
        return replace(step, move=str(move))

    def awaits_chance(self, state: DartsState) -> bool:
        return state.in_flight is not None

    def draw(self, state: DartsState, generator: Random) -> str:
        assert state.in_flight, "no dart is in the air"
        player, wobble = state.players[state.turn], state.position.options.wobble
        point = flight.landing(state.in_flight, player, wobble, generator)
        return BOUNCE if flight.bounces(point, generator) else str(point)

    def resolve(self, state: DartsState, chance: str) -> Step[DartsState]:
        throw, seat = state.in_flight, state.turn
        assert throw, "no dart is in the air"
        spot = None if chance.lower() == BOUNCE else notation.read_landing(chance)
        dart = Dart(seat, spot, throw, flight.drift(throw, state.players[seat]))
        position, events = state.position.after(dart)
        return _step(state, DartsState(state.players, position), events, _PAUSE_AFTER_VISIT)

    def end(self, state: DartsState) -> Step[DartsState]:
        ended = state._replace(earlier=(), ended_early=True)
        practice = state.position.options.variant == "practice"
        event = "Practice is over." if practice else "The game is ended early."
        return Step(ended, (event,), closes_hand=True)

    def outcome(self, state: DartsState) -> Outcome:
        return Outcome(state.over, state.winners, state.position.leg.tally.scores)

    def public(self, state: DartsState) -> View:
        return views.public_view(state)

    def privates(self, state: DartsState) -> Sequence[View]:
        return [views.private_view(state, seat) for seat in range(len(state.players))]

    def verdict(self, state: DartsState) -> View:
        public = views.public_view(state)
        return {key: value for key, value in public.items() if key in _IN_THE_VERDICT}


def _chalk_up(state: DartsState, seat: int, move: Chalk) -> Step[DartsState]:
    position, earlier, in_hand = state.position, state.earlier, state.position.leg.visit.in_hand
    if len(move.darts) > in_hand:
        raise illegal(f"A visit is three darts, and this one has {counted(in_hand, 'dart')} left.")
    events: Events = ()
    for number, spot in enumerate(move.darts, 1):
        earlier += (position,)
        position, said = position.after(Dart(seat, spot))
        events += said
        if position.latest and position.latest.ending and number < len(move.darts):
            ending = _EARLY_ENDINGS[position.latest.ending]
            raise illegal(f"{spot} {ending}, which ends the visit: leave out the darts after it.")
    return _step(state, DartsState(state.players, position, earlier), events, _PAUSE_AFTER_CHALK)


def _name_first(state: DartsState, seat: int) -> Step[DartsState]:
    if not 0 <= seat < len(state.players):
        raise illegal(f"The players are numbered from 1 to {len(state.players)}.")
    position, events = state.position.with_first_up(seat)
    named = DartsState(state.players, position, (*state.earlier, state.position))
    return Step(named, events, pause=_PAUSE_AFTER_CHALK)


def _take_back(state: DartsState) -> Step[DartsState]:
    position = state.position
    if not state.earlier:
        simulated = position.thrown or position.options.throw == "simulated"
        raise illegal(
            "A simulated throw is never undone." if simulated else "There is no dart to take back."
        )
    before = state.earlier[-1]
    if before.diddle:
        event = "The result of the diddle is rubbed out."
    else:
        dart = position.in_board[-1]
        event = f"{{{dart.seat}}}'s {dart.bed} is rubbed out."
    return Step(DartsState(state.players, before, state.earlier[:-1]), (event,))


def _step(
    before: DartsState, after: DartsState, events: Events, pause_after_visit: float
) -> Step[DartsState]:
    position = after.position
    if position.standing.legs_played > before.position.standing.legs_played:
        return Step(after, events, closes_hand=True, pause=_PAUSE_AFTER_LEG)
    in_mid_visit = position.latest and not position.latest.ending
    return Step(after, events, pause=_PAUSE_AFTER_DART if in_mid_visit else pause_after_visit)
