"""Darts behind the game interface."""

import json
from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from pubprotocol.darts import notation
from pubprotocol.darts.moves import Bust, Chalk, DartsMove, First, Fix, Throw, Total, Undo
from pubprotocol.darts.notation import BOUNCE
from pubprotocol.darts.options import DartsOptions
from pubprotocol.players import Player
from pubprotocol.refusal import illegal
from pubserver.games.darts import chalking, flight, killer, views
from pubserver.games.darts.career import DartsStatistics
from pubserver.games.darts.leg import Leg
from pubserver.games.darts.position import Events, Position
from pubserver.games.darts.standing import Standing
from pubserver.games.darts.state import DartsState, Entered
from pubserver.games.darts.statistics import Totals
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
    "numbers",
    "round",
}


class Darts(Game[DartsOptions, DartsState, DartsMove]):
    options_type = DartsOptions
    statistics = DartsStatistics()
    # A chalk entry is taken back by a move of its own, which needs nobody's consent.
    allows_undo = False
    interruptions = (Undo, Fix)

    def start(self, options: DartsOptions, players: Sequence[Player]) -> DartsState:
        return DartsState(tuple(players), Position.opening(options))

    def reseat(self, state: DartsState, players: Sequence[Player]) -> DartsState:
        return replace(state, players=tuple(players))

    def actors(self, state: DartsState) -> tuple[int, ...]:
        return () if state.over else (state.turn,)

    def interrupts(self, state: DartsState, move: DartsMove) -> bool:
        return isinstance(move, self.interruptions) and not state.ended_early

    def overrules(self, state: DartsState, move: DartsMove) -> set[int]:
        if isinstance(move, Fix):
            return {chalking.visit_to_fix(state.position, move).seat}
        undone = state.earlier[-move.count :] if isinstance(move, Undo) else ()
        return {entered.seat for entered in undone if entered.seat is not None}

    def legal(self, state: DartsState, seat: int) -> Sequence[str]:
        seats = range(len(state.players)) if state.phase == "who_won" else ()
        return [str(First(seat=other)) for other in seats]

    def read(self, state: DartsState, text: str) -> DartsMove:
        by_visits = state.position.options.entry == "visits"
        if correction := notation.read_correction(text, by_visits):
            return correction
        if state.phase == "who_won":
            return notation.read_first(text)
        if state.is_simulated(state.turn):
            return notation.read_throw(text)
        return notation.read_chalking(text, by_visits)

    def kinds(self, state: DartsState) -> tuple[type[DartsMove], ...]:
        if state.phase == "who_won":
            return First, Undo
        if state.is_simulated(state.turn):
            return Throw, Undo, Fix
        return Chalk, Total, Bust, Undo, Fix

    def apply(self, state: DartsState, seat: int, move: DartsMove) -> Step[DartsState]:
        match move:
            case Throw():
                step = Step(replace(state, in_flight=move))
            case Chalk() | Total() | Bust():
                step = _step(state, *chalking.chalked_up(state, move), _PAUSE_AFTER_CHALK)
            case First():
                step = _name_first(state, move.seat)
            case Undo():
                after, events = chalking.rubbed_out(state, move.count)
                step = _put_right(state, after, events)
            case Fix():
                step = _put_right(state, *chalking.corrected(state, move))
        return replace(step, move=str(move))

    def awaits_chance(self, state: DartsState) -> bool:
        options = state.position.options
        return state.in_flight is not None or (options.variant == "killer" and not options.numbers)

    def draw(self, state: DartsState, generator: Random) -> str:
        if state.in_flight is None:
            return killer.draw_numbers(len(state.players), generator)
        player, wobble = state.players[state.turn], state.position.options.wobble
        form = 1.0
        if player.robot and player.style:
            totals = state.position.seat_totals()[state.turn]
            form = flight.form(player.style, totals.points, totals.x01_darts)
        point = flight.landing(state.in_flight, player, wobble, generator, form)
        return BOUNCE if flight.bounces(point, generator) else str(point)

    def resolve(self, state: DartsState, chance: str) -> Step[DartsState]:
        throw, seat = state.in_flight, state.turn
        if throw is None:
            drawn = {**state.position.options.settings(), "numbers": killer.read_numbers(chance)}
            return Step(self.start(DartsOptions.read(drawn), state.players))
        spot = None if chance.lower() == BOUNCE else notation.read_landing(chance)
        dart = Dart(seat, spot, throw.aim, throw.release, flight.drift(throw, state.players[seat]))
        position, events = state.position.after(dart)
        return _step(state, DartsState(state.players, position), events, _PAUSE_AFTER_VISIT)

    def check_deal(self, deal: str) -> None:
        killer.read_numbers(deal)

    def end(self, state: DartsState) -> Step[DartsState]:
        ended = replace(state, earlier=(), ended_early=True)
        practice = state.position.options.variant == "practice"
        event = "Practice is over." if practice else "The game is ended early."
        return Step(ended, (event,), closes_hand=True)

    def outcome(self, state: DartsState) -> Outcome:
        return Outcome(state.over, state.winners, state.position.leg.tally.scores)

    def public(self, state: DartsState) -> View:
        return views.public_view(state)

    def privates(self, state: DartsState) -> Sequence[View]:
        return [views.private_view(state, seat) for seat in range(len(state.players))]

    def carried(self, state: DartsState) -> str:
        position = state.position
        # Only the last view shows where every dart landed.
        totals = [total if state.over else total._replace(spots={}) for total in position.totals]
        return json.dumps([position.standing, totals, position.thrown], separators=(",", ":"))

    def carrying(self, state: DartsState, carried: str) -> DartsState:
        (legs, sets, *counts), totals, thrown = json.loads(carried)
        standing = Standing(tuple(legs), tuple(sets), *counts)
        position = replace(
            state.position,
            standing=standing,
            totals=tuple(Totals(*total) for total in totals),
            thrown=thrown,
        )
        if not state.over:
            leg = Leg.opened_by(standing.first_up(position.options), position.options)
            position = replace(position, leg=leg, diddle=None)
        return replace(state, position=position)

    def verdict(self, state: DartsState) -> View:
        public = views.public_view(state)
        return {key: value for key, value in public.items() if key in _IN_THE_VERDICT}


def _name_first(state: DartsState, seat: int) -> Step[DartsState]:
    if not 0 <= seat < len(state.players):
        raise illegal(f"The players are numbered from 1 to {len(state.players)}.")
    position, events = state.position.with_first_up(seat)
    entered = Entered(state.position, None, "The result of the diddle")
    named = DartsState(state.players, position, (*state.earlier, entered))
    return Step(named, events, pause=_PAUSE_AFTER_CHALK)


def _put_right(before: DartsState, after: DartsState, events: Events) -> Step[DartsState]:
    """Legs that were finished may be open again, and the one in question may be finished anew."""
    was, now = before.position, after.position
    closes = now.over or now.standing.legs_played > was.standing.legs_played
    reopens = was.standing.legs_played - now.standing.legs_played + closes
    return Step(after, events, closes_hand=closes, reopens=reopens, pause=_PAUSE_AFTER_CHALK)


def _step(
    before: DartsState, after: DartsState, events: Events, pause_after_visit: float
) -> Step[DartsState]:
    position = after.position
    if position.standing.legs_played > before.position.standing.legs_played:
        return Step(after, events, closes_hand=True, pause=_PAUSE_AFTER_LEG)
    in_mid_visit = position.latest and not position.latest.ending
    return Step(after, events, pause=_PAUSE_AFTER_DART if in_mid_visit else pause_after_visit)
