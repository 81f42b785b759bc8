"""Building what the table sees. Nothing in darts is hidden."""

from pubprotocol.dartboard import Point
from pubprotocol.darts.moves import Total, point_of
from pubprotocol.darts.views import ChalkLine, DartsPrivate, DartsPublic, DartView, VisitLine
from pubserver.games.darts import commentary
from pubserver.games.darts.chalking import VISITS_ON_THE_BOARD
from pubserver.games.darts.position import Position
from pubserver.games.darts.rounds import Rounds
from pubserver.games.darts.state import DartsState
from pubserver.games.darts.variant import Hint
from pubserver.games.darts.visit import Dart, Visit
from pubserver.games.darts.x01 import X01

_CHALK_ROUNDS = 8
# The diddle's target.
_AT_THE_BULL = ("D25",)


def public_view(state: DartsState) -> DartsPublic:
    position, over = state.position, state.over
    leg, standing, latest = position.leg, position.standing, position.latest
    hint = Hint() if over or position.diddle else leg.hint
    totals = position.seat_totals()
    darts = [_dart_view(dart, n) for n, dart in enumerate(position.in_board, 1)]
    if latest and latest.whole:
        darts.append(_whole_view(latest))
    view: DartsPublic = {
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
        "darts": darts,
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
        "first": leg.opener,
    }
    if position.options.throw == "chalk":
        view["visits"] = _visit_lines(position)
        may_total = view["phase"] == "play" and not leg.visit.darts
        if isinstance(leg.variant, X01):
            view["fewest_darts"] = leg.variant.fewest_darts(leg.tally, leg.side) if may_total else 0
    if isinstance(leg.variant, Rounds):
        view["rounds"] = [target.name for target in leg.variant.targets]
        view["round"] = leg.variant.round_of(leg.tally, leg.side)
    if position.options.numbers:
        view["numbers"] = position.options.own_numbers
    return view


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
    if dart.aim is not None:
        view["aim"] = list(point_of(dart.aim))
        if dart.release:
            view["release"] = list(dart.release)
            view["drift"] = list(dart.drift.rounded())
    return view


def _whole_view(visit: Visit) -> DartView:
    """The first release's terminal needs something in the board after every entry."""
    score = visit.whole.score if isinstance(visit.whole, Total) else 0
    return {
        "seat": visit.seat,
        "number": len(visit.darts) + 1,
        "text": f"={score}" if isinstance(visit.whole, Total) else "bust",
        "kind": "single" if score else "no score",
        "score": score,
        "counted": visit.counted,
        "whole": True,
    }


def _visit_lines(position: Position) -> list[VisitLine]:
    finished, side_of = position.leg.finished, position.options.side_of
    shown = finished[-VISITS_ON_THE_BOARD:]
    return [
        VisitLine(
            n, v.seat, v.counted, v.after.scores[side_of(v.seat)], v.ending, v.text, v.is_real
        )
        for n, v in enumerate(shown, len(finished) - len(shown) + 1)
    ]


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
