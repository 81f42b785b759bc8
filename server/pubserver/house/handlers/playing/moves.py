"""A person's move."""

from pubprotocol.messages.client import Move
from pubprotocol.refusal import Refusal
from pubserver.house.handlers.playing import proposals
from pubserver.house.house import House
from pubserver.house.presence.rooms import Visitor
from pubserver.house.tables import frames
from pubserver.house.tables.table import table_of


async def move(house: House, visitor: Visitor, request: Move) -> None:
    table, seat = table_of(visitor), request.seat
    async with table.lock:
        if visitor.room is not table or request.table != table.id:
            raise Refusal("wrong_table", "You are not at that table.")
        table.require_seat(visitor, seat)
        match = table.require_match()
        if table.move_ids.get(seat) == request.id or (seat, request.id) in table.aside_ids:
            frames.send_whole_view(table, visitor, request.id)
            return
        if table.record.seats[seat].robot:
            raise Refusal("robot_standing_in", "A robot is playing your seat. /back takes it back.")
        made = request.action or request.text or ""
        if match.is_stale(seat, request.sequence) and not (
            match.steady_since <= request.sequence <= match.sequence and match.aside(made)
        ):
            frames.send_whole_view(table, visitor)
            raise Refusal("stale", "The game moved on before that arrived. Look again.")
        if table.is_held:
            raise Refusal(
                "in_an_event", "The director has paused play." if table.paused else "Time is up."
            )
        interrupts = match.interrupts(made)
        if interrupts and match.over:
            table.require_no_event()
        progress = match.play(seat, made, house.tables.chance(table.record), request.id)
        if interrupts:
            proposals.ask_those_overruled(house, table, visitor, progress)
        await house.tables.commit(table, progress)
