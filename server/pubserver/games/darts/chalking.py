"""Real darts: entering them, rubbing them out and correcting them."""

from pubprotocol.darts.moves import Bust, Chalk, Chalking, Fix, Total
from pubprotocol.refusal import Refusal, illegal
from pubprotocol.text import counted
from pubserver.games.darts.position import Events, Position
from pubserver.games.darts.state import DartsState, Entered
from pubserver.games.darts.visit import Dart, Visit

VISITS_ON_THE_BOARD = 200
_EARLY_ENDINGS = {"bust": "is a bust", "out": "puts the player out", "won": "wins the leg"}


def chalked_up(state: DartsState, move: Chalking) -> tuple[DartsState, Events]:
    position, earlier, seat = state.position, state.earlier, state.turn
    if not isinstance(move, Chalk):
        after, events = position.after_whole(move)
        entered = Entered(position, seat, f"{{{seat}}}'s {str(move).removeprefix('=')}")
        return DartsState(state.players, after, (*earlier, entered)), events
    in_hand, events = position.leg.visit.in_hand, ()
    if len(move.darts) > in_hand:
        raise illegal(f"A visit is three darts, and this one has {counted(in_hand, 'dart')} left.")
    for number, spot in enumerate(move.darts, 1):
        dart = Dart(seat, spot)
        earlier += (Entered(position, seat, f"{{{seat}}}'s {dart.bed.label}"),)
        position, said = position.after(dart)
        events += said
        if position.latest and position.latest.ending and number < len(move.darts):
            ending = _EARLY_ENDINGS[position.latest.ending]
            raise illegal(f"{spot} {ending}, which ends the visit: leave out the darts after it.")
    return DartsState(state.players, position, earlier), events


def rubbed_out(state: DartsState, count: int) -> tuple[DartsState, Events]:
    position, earlier = state.position, state.earlier
    if not earlier:
        simulated = position.thrown or position.options.throw == "simulated"
        raise illegal(
            "A simulated throw is never undone." if simulated else "There is no dart to take back."
        )
    if count > len(earlier):
        raise illegal(f"Only {len(earlier)} can be taken back.")
    events = tuple(f"{entered.what} is rubbed out." for entered in reversed(earlier[-count:]))
    return DartsState(state.players, earlier[-count].before, earlier[:-count]), events


def corrected(state: DartsState, move: Fix) -> tuple[DartsState, Events]:
    position, leg = state.position, state.position.leg
    wrong = visit_to_fix(position, move)
    assert position.leg_start, "a visit is finished"
    again = _nearest_before(state, move.visit) or position.leg_start
    for visit in leg.finished[len(again.leg.finished) : move.visit - 1]:
        again = _scored_again(again, visit)[0]
    redone, events = chalked_up(DartsState(state.players, again), move.to)
    again, right = redone.position, redone.position.latest
    if not (right and right.ending):
        raise illegal("Give the whole visit: all three darts, with MISS for any that missed.")
    for number, visit in enumerate(leg.visits[move.visit :], move.visit + 1):
        ended = again.standing.legs_played > position.leg_start.standing.legs_played
        if ended or again.leg.visit.seat != visit.seat:
            raise illegal(f"Then visit {number} would never have been thrown. Undo it first.")
        try:
            again, events = _scored_again(again, visit)
        except Refusal as refusal:
            raise illegal(f"Then visit {number} could not stand. {refusal.reason}") from None
    what = f"{{{wrong.seat}}}'s {wrong.text.removeprefix('=')}"
    entered = Entered(position, wrong.seat, f"The correction of {what}")
    news = f"{what} is corrected to {right.text.removeprefix('=')}."
    has_ended = again.standing.legs_played > position.leg_start.standing.legs_played
    told = (news, events[-1]) if has_ended else (news,)
    return DartsState(state.players, again, (*state.earlier, entered)), told


def visit_to_fix(position: Position, move: Fix) -> Visit:
    finished = position.leg.finished
    if move.visit > len(finished):
        raise illegal(f"This leg has {counted(len(finished), 'finished visit')}.")
    if move.visit <= len(finished) - VISITS_ON_THE_BOARD:
        raise illegal(f"Only the last {VISITS_ON_THE_BOARD} visits can be corrected.")
    if not finished[move.visit - 1].is_real:
        raise illegal("A simulated throw is never corrected.")
    return finished[move.visit - 1]


def _nearest_before(state: DartsState, number: int) -> Position | None:
    """The latest that is remembered from before that visit, and has not since been corrected."""
    now = state.position
    for entered in reversed(state.earlier):
        then, finished = entered.before, entered.before.leg.finished
        if then.leg_start is not now.leg_start:
            break
        is_before = len(finished) < number and not then.leg.visit.darts
        if is_before and finished == now.leg.finished[: len(finished)]:
            return then
    return None


def _scored_again(position: Position, visit: Visit) -> tuple[Position, Events]:
    """From another score a visit may end sooner, or no longer end early."""
    events: Events = ()
    for dart in visit.darts:
        position, events = position.after(dart)
        if position.latest and position.latest.ending:
            return position, events
    if isinstance(visit.whole, Total):
        try:
            return position.after_whole(visit.whole)
        except Refusal:
            # What was said of its darts belonged to a finish that is no longer on.
            return position.after_whole(Total(score=visit.whole.score))
    if isinstance(visit.whole, Bust):
        return position.after_whole(visit.whole)
    return position.after_last_dart() if visit.ending else (position, events)
