"""An event's open results as a file."""

import csv
from collections.abc import Iterator, Sequence
from io import StringIO

from pubprotocol.refusal import Refusal
from pubprotocol.spreadsheet import as_text
from pubserver.events.event import Event
from pubserver.events.format import Format
from pubserver.events.registry import format_of
from pubserver.records.bridge.event_files import event_as_pbn, event_as_usebio
from pubserver.records.registry import GAME_FILES
from pubserver.records.standing import StoredGame


def export_event(
    event: Event, form_name: str, tables: Sequence[tuple[StoredGame, Sequence[str]]]
) -> str:
    """`tables` are the games that may be read, each with its seats' names."""
    form = format_of(event)
    if form_name == "usebio":
        return event_as_usebio(form)
    if form_name == "pbn" and event.set_up.game not in GAME_FILES:
        raise Refusal("bad_format", "Only bridge can be written as PBN. Try csv.")
    if form_name == "pbn":
        return event_as_pbn(form, tables)
    text = StringIO()
    csv.writer(text).writerows(_boards(form) if form.shares_deals else _matches(form))
    return text.getvalue()


def _boards(form: Format) -> Iterator[Sequence[object]]:
    yield "round", "board", "ns", "ew", "result", "ns_score", "ns_points", "ew_points"
    for traveller in form.travellers():
        for line in traveller["lines"]:
            words = as_text(line["ns"]), as_text(line["ew"]), line["result"]
            yield traveller["round"], traveller["board"], *words, line["score"], *line["points"]


def _matches(form: Format) -> Iterator[Sequence[object]]:
    yield "match", "round", "first", "second", "first_score", "second_score", "winner"
    for number, fixture in form.fixtures.items():
        names, decision = list(map(as_text, form.names(fixture))), form.decisions.get(number)
        scores = decision.scores if decision and decision.scores else ("", "")
        winner = "" if decision is None or decision.winner is None else names[decision.winner]
        yield number, fixture.round, *names, *scores, winner
