"""Telling the opponents something that one's own side is not to hear."""

from pubprotocol.messages.client import Alert
from pubprotocol.refusal import Refusal
from pubprotocol.text import clean
from pubserver.house.house import House
from pubserver.house.presence.rooms import Remark, Visitor
from pubserver.house.tables.table import Table, table_of


async def alert(house: House, visitor: Visitor, request: Alert) -> None:
    """It is stored with the move that it is about. If there is none, it is a line of talk."""
    async with house.tables.locked(table_of(visitor).id) as table:
        table.require_seat(visitor, request.seat)
        match, text = table.match, clean(request.text).strip()
        if not text:
            raise Refusal("empty_alert", "Say what the opponents should know.")
        if (
            match
            and not match.over
            and (aside := match.game.alert(match.state, request.seat, text))
        ):
            progress = match.play(request.seat, aside, house.tables.chance(table.record))
            await house.tables.commit(table, progress)
        else:
            _tell_opponents(table, visitor, request.seat, text)


def _tell_opponents(table: Table, visitor: Visitor, own: int, text: str) -> None:
    side_of = table.options.side_of
    opponents = {
        person
        for person, seats in table.seats_by_person.items()
        if all(side_of(seat) != side_of(own) for seat in seats)
    }
    line = f"Alert from {table.record.seats[own].name}: {text}"
    table.remark(Remark("", line, frozenset({visitor.person, *opponents}), visitor.person))
