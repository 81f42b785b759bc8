"""Arranging the seats: by the host before play, and by any player after it has begun."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from pubprotocol.messages.client import Assign, Start, Swap
from pubprotocol.refusal import Refusal
from pubserver.house.handlers.inviting import company
from pubserver.house.house import House
from pubserver.house.presence.rooms import Visitor
from pubserver.house.tables import seating
from pubserver.house.tables.table import Table, table_of


async def swap(house: House, visitor: Visitor, request: Swap) -> None:
    async with _hosted(house, visitor, request.first, request.second) as table:
        seats = table.record.seats
        record = table.record.with_seat(request.first, seats[request.second])
        await house.tables.rearrange(table, record.with_seat(request.second, seats[request.first]))


async def assign(house: House, visitor: Visitor, request: Assign) -> None:
    if table_of(visitor).record.status == "playing":
        await _invite_in_play(house, visitor, request)
        return
    async with _hosted(house, visitor, request.seat) as table:
        seat = table.record.seats[request.seat]
        shares_my_keyboard = seat.owner == visitor.person and seat.name != visitor.name
        if seat.tenure == "seated" and seat.owner in table.present and not shares_my_keyboard:
            raise Refusal("seat_taken", f"{seat.name} is sitting there.")
        expires = time.time() + house.policy.invitation_life
        record = seating.assigned(table.record, request.seat, request.guest, visitor, expires)
        if not record.seats_of(visitor.person):
            raise Refusal("seat_taken", f"{seat.name} is the last player whom you are scoring for.")
        record = await company.looked_up(house, visitor, record)
        house.quotas.count_invitations(visitor.person, [request.guest])
        table.callers[record.seats[request.seat].owner] = visitor.person
        await house.tables.rearrange(table, record)


async def start(house: House, visitor: Visitor, request: Start) -> None:
    async with _hosted(house, visitor) as table:
        await house.tables.rearrange(table, seating.filled(table.record, time.time()))


async def _invite_in_play(house: House, visitor: Visitor, request: Assign) -> None:
    async with house.tables.locked(table_of(visitor).id) as table:
        table.require_player(visitor)
        table.require_no_event()
        match, seat, guest = table.require_match(), request.seat, request.guest
        if match.over:
            raise Refusal("game_over", "The game is over.")
        _check_seats(table, seat)
        expires = time.time() + house.policy.invitation_life
        record = seating.offered(table.record, seat, guest, visitor, expires, len(match.seatings))
        house.quotas.count_invitations(visitor.person, [guest])
        await house.tables.rearrange(table, record)
        table.notice(
            f"{visitor.name} invites {guest.name} to sit {table.options.seat_label(seat)}."
        )


def _check_seats(table: Table, *seats: int) -> None:
    if any(seat >= len(table.record.seats) for seat in seats):
        raise Refusal("no_such_seat", f"This table has {len(table.record.seats)} seats.")


@asynccontextmanager
async def _hosted(house: House, visitor: Visitor, *seats: int) -> AsyncIterator[Table]:
    async with house.tables.locked(table_of(visitor).id) as table:
        table.require_player(visitor)
        if table.record.status != "waiting":
            raise Refusal("already_started", "Play has already begun.")
        if table.host != visitor.person:
            raise Refusal("not_host", f"Only the host, {table.record.name_of(table.host)}, can.")
        _check_seats(table, *seats)
        yield table
