"""The kinds of event."""

from pubprotocol.events.options import Kind
from pubserver.events.bridge.pairs import Pairs
from pubserver.events.bridge.teams import Teams
from pubserver.events.event import Event
from pubserver.events.format import Format
from pubserver.events.knockout import Knockout
from pubserver.events.league import League

FORMATS: dict[Kind, type[Format]] = {
    "pairs": Pairs,
    "teams": Teams,
    "knockout": Knockout,
    "league": League,
}


def format_of(event: Event) -> Format:
    return FORMATS[event.set_up.format](event)
