"""A darts match as CSV: a row for each player, for each player in each leg, or for each visit."""

import csv
from collections.abc import Iterator, Sequence
from datetime import date
from io import StringIO
from typing import Any

from pubprotocol.spreadsheet import as_text
from pubserver.games.darts.leg import Leg
from pubserver.games.darts.state import DartsState
from pubserver.games.darts.statistics import Totals, leg_totals, visit_totals
from pubserver.games.match import Progress

FORMATS = ("matches", "legs", "visits", "csv")

Row = dict[str, object]

_WHO = ("game", "date", "variant", "start", "throw", "player", "partners", "opponents")
_FIGURES = (
    *("darts", "average", "first_nine", "checkouts", "checkout_darts", "checkout_percent"),
    *("highest_finish", "100+", "140+", "180", "marks_per_round", "hit_percent"),
)
_COLUMNS = {
    "matches": (*_WHO, "result", "sets_won", "legs_won", "legs_lost", "best_leg", *_FIGURES),
    "legs": (*_WHO, "set", "leg", "threw_first", "won", "score", *_FIGURES),
    "visits": (*_WHO, "set", "leg", "visit", "beds", "scored", "score", "darts", "ending"),
}


def write(
    form: str, steps: Sequence[Progress], names: Sequence[str], day: date | None, game: int
) -> str:
    form = "visits" if form == "csv" else form
    state: DartsState = steps[-1].match.state
    rows = {"matches": _match_rows, "legs": _leg_rows, "visits": _visit_rows}[form](state)
    out = StringIO()
    writer = csv.DictWriter(out, _COLUMNS[form], extrasaction="ignore", lineterminator="\n")
    writer.writeheader()
    for seat, row in rows:
        writer.writerow({"game": game, "date": day, **_who(state, names, seat), **row})
    return out.getvalue()


def _who(state: DartsState, names: Sequence[str], seat: int) -> Row:
    options = state.position.options
    side, others = options.side_of(seat), [n for n in range(len(names)) if n != seat]
    return {
        "variant": options.variant,
        "start": options.side_starts[side] if options.variant == "x01" else "",
        "throw": "simulated" if state.is_simulated(seat) else "chalk",
        "player": as_text(names[seat]),
        "partners": as_text(" & ".join(names[n] for n in others if options.side_of(n) == side)),
        "opponents": as_text(" & ".join(names[n] for n in others if options.side_of(n) != side)),
    }


def _match_rows(state: DartsState) -> Iterator[tuple[int, Row]]:
    position, options = state.position, state.position.options
    for seat, totals in enumerate(position.seat_totals()):
        side = options.side_of(seat)
        won = sum(side in (leg.winners or ()) for _, leg in position.played)
        lost = sum(bool(leg.winners) for _, leg in position.played) - won
        row = {"result": _result(state, side), "sets_won": position.standing.sets[side]}
        yield seat, {**row, "legs_won": won, "legs_lost": lost, **_figures(totals)}


def _result(state: DartsState, side: int) -> str:
    sides, winners = state.position.options.sides, state.winners
    if not state.over:
        return "unfinished"
    if sides == 1 or not winners:
        return "finished"
    return "tied" if len(winners) == sides else "won" if side in winners else "lost"


def _leg_rows(state: DartsState) -> Iterator[tuple[int, Row]]:
    options = state.position.options
    for place, leg in _legs(state):
        for seat in range(options.players):
            side = options.side_of(seat)
            totals = Totals() if leg.winners is None else leg_totals(leg, side)
            for visit in leg.visits:
                if visit.seat == seat:
                    totals = totals.plus(visit_totals(visit, options.variant))
            row = {"threw_first": int(leg.opener == seat), "won": int(side in (leg.winners or ()))}
            yield seat, {**place, **row, "score": leg.tally.scores[side], **_figures(totals)}


def _visit_rows(state: DartsState) -> Iterator[tuple[int, Row]]:
    for place, leg in _legs(state):
        for visit in leg.visits:
            row = {
                "visit": visit.number,
                "beds": " ".join(str(dart.bed) for dart in visit.darts),
                "scored": visit.counted,
                "score": visit.after.scores[state.position.options.side_of(visit.seat)],
                "darts": visit.darts_charged,
                "ending": "" if visit.ending == "thrown" else visit.ending,
            }
            yield visit.seat, {**place, **row}


def _legs(state: DartsState) -> Iterator[tuple[Row, Leg]]:
    """With the one that an early end cut short."""
    position = state.position
    legs = list(position.played)
    if state.ended_early and position.leg.visits:
        legs.append((position.standing.sets_played + 1, position.leg))
    for number, (in_set, leg) in enumerate(legs, 1):
        yield {"set": in_set, "leg": number}, leg


def _figures(totals: Totals) -> Row:
    figures: dict[str, Any] = dict(totals.figures())
    bands = dict(zip(("100+", "140+", "180"), figures.get("tons", ()), strict=False))
    return {**figures, **bands, "darts": figures.get("darts_charged", figures["darts"])}
