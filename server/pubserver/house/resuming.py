"""An invitation that leads back to a game in progress, and rings those who are missing from it."""

import time
from collections.abc import Sequence
from dataclasses import replace

from pubprotocol.messages.client import Guest, Invite
from pubprotocol.text import listed
from pubserver.house import attendance
from pubserver.house.house import House
from pubserver.house.visitor import Visitor
from pubserver.store.table_record import TableRecord


def game_meant(
    house: House, mine: Sequence[TableRecord], draft: TableRecord, request: Invite
) -> TableRecord | None:
    """The game that this command once led to, or that it answers. `draft` is what it would open."""
    named = set(draft.invited)

    def is_attended(record: TableRecord) -> bool:
        table = house.tables.loaded.get(record.id)
        return bool(table and named.intersection(table.present))

    def is_meant(record: TableRecord) -> bool:
        others = {*record.seated, *record.invited} - {draft.host}
        if not named or not named <= others or len(request.guests) >= len(record.seats):
            return False
        if record.status != "playing" or not _is_as_chosen(record, draft, request):
            return False
        # A guest never names the game, so an answer suits any.
        is_answer = record.host in named or is_attended(record)
        return is_answer or (named == others and record.game == draft.game)

    return max(filter(is_meant, mine), key=is_attended, default=None)


async def resume(house: House, visitor: Visitor, record: TableRecord, draft: TableRecord) -> None:
    await attendance.take_seat(house, visitor, record.id)
    async with house.tables.locked(record.id) as table:
        missing = [person for person in draft.invited if person not in table.present]
        if not missing or table.record.status != "playing":
            return
        names = table.names(missing)
        visitor.tell("You have this game going already. /new ends it and sets up another.")
        house.quotas.count_invitations(visitor.person, [Guest(name=name) for name in names])
        expires = time.time() + house.policy.invitation_life
        table.summoned |= {person: expires for person in missing if person in table.record.seated}
        seats = tuple(
            replace(seat, expires=expires)
            if seat.tenure == "invited" and seat.owner in missing
            else seat
            for seat in table.record.seats
        )
        await house.tables.rearrange(table, replace(table.record, seats=seats))
        table.notice(f"Ringing {listed(names)}.")


def _is_as_chosen(record: TableRecord, draft: TableRecord, request: Invite) -> bool:
    if draft.deals and draft.deals != record.deals:
        return False
    same = all(record.settings.get(key) == draft.settings.get(key) for key in request.options)
    return not draft.chosen or (record.game == draft.game and same)
