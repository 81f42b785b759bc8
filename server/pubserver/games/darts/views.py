"""Building what the table sees. Nothing in darts is hidden."""

from pubprotocol.dartboard import Point
from pubprotocol.darts.moves import point_of
from pubprotocol.darts.views import ChalkLine, DartsPrivate, DartsPublic, DartView
from pubserver.games.darts import commentary
from pubserver.games.darts.position import Position
from pubserver.games.darts.state import DartsState
from pubserver.games.darts.variant import Hint
from pubserver.games.darts.visit import Dart

_CHALK_ROUNDS = 8
# The diddle's target.
_AT_THE_BULL = ("D25",)


def public_view(state: DartsState) -> DartsPublic:
    position, over = state.position, state.over
    leg, standing, latest = position.leg, position.standing, position.latest
    hint = Hint() if over or position.diddle else leg.hint
    totals = position.seat_totals()
    return {
        "phase": state.phase,
        "turn": None if over else state.turn,
        "simulated": state.is_simulated(state.turn),
        "in_hand": 0 if over else 1 if position.diddle else leg.visit.in_hand,
        "thrown": position.thrown,
        "leg": standing.legs_played + (not position.over),
        "legs": standing.legs,
        "sets": standing.sets,
        "scores": leg.tally.scores,
        "opened": leg.tally.opened,
        "visit_from": leg.visit.before.scores[leg.side],
        "marks": leg.tally.marks,
        "darts": [_dart_view(dart, n) for n, dart in enumerate(position.in_board, 1)],
        "ending": latest.ending if latest else "",
        "call": commentary.call(latest, position.options) if latest else "",
        "chalk": _chalk_lines(position),
        "hint": _AT_THE_BULL if state.phase == "diddle" else [str(bed) for bed in hint.beds],
        "hint_finishes": hint.finishes,
        "figures": [total.figures() for total in totals],
        "hits": [total.spots if over else total.beds for total in totals],
        "last": position.last_leg,
        "winners": state.winners,
        "can_undo": bool(state.earlier),
    }


def private_view(state: DartsState, seat: int) -> DartsPrivate:
    player = state.players[seat]
    return {"skill": player.skill, "style": player.style or state.position.options.styles[0]}


def _dart_view(dart: Dart, number: int) -> DartView:
    bed = dart.bed
    view: DartView = {
        "seat": dart.seat,
        "number": number,
        "text": str(bed),
        "kind": bed.kind,
        "score": bed.score,
        "counted": dart.counted,
    }
    if dart.spot is None:
        view["bounced"] = True
    elif isinstance(dart.spot, Point):
        view["at"] = list(dart.spot)
    if dart.throw:
        view["aim"] = list(point_of(dart.throw.aim))
        if dart.throw.release:
            view["release"] = list(dart.throw.release)
            view["drift"] = list(dart.drift.rounded())
    return view


def _chalk_lines(position: Position) -> list[ChalkLine]:
    options = position.options
    if options.variant in ("cricket", "practice"):
        return []
    lines = []
    for visit in position.leg.finished[-_CHALK_ROUNDS * options.sides :]:
        side = options.side_of(visit.seat)
        lines.append(
            ChalkLine(side, visit.counted, visit.after.scores[side], visit.ending == "bust")
        )
    return lines
