"""An invitation among people who have a game unfinished: it leads back there, and rings them."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from pubprotocol.messages.client import Guest, Invite
from pubprotocol.refusal import Refusal
from pubprotocol.text import listed
from pubserver.house.handlers.playing import attendance
from pubserver.house.house import House
from pubserver.house.presence.rooms import Visitor
from pubserver.house.tables.table import Table
from pubserver.store.table_record import BEGUN, TableRecord


def shared_games(mine: Sequence[TableRecord], draft: TableRecord) -> list[TableRecord]:
    """Those that have begun, with everyone whom the draft of a new table invites."""
    named = set(draft.invited)
    return [r for r in mine if r.status in BEGUN and named and named <= {*r.seated, *r.invited}]


def is_attended(house: House, record: TableRecord, people: Sequence[str]) -> bool:
    table = house.tables.loaded.get(record.id)
    return bool(table and set(people).intersection(table.present))


def game_meant(
    house: House, shared: Sequence[TableRecord], draft: TableRecord, request: Invite
) -> TableRecord | None:
    """The game that this command once led to, or that it answers."""
    named = draft.invited

    def is_meant(record: TableRecord) -> bool:
        if len(request.guests) >= len(record.seats) or not _is_as_chosen(record, draft, request):
            return False
        # A guest never names the game, so an answer suits any.
        is_answer = record.host in named or is_attended(house, record, named)
        same_company = {*record.seated, *record.invited} == {draft.host, *named}
        return is_answer or (same_company and record.game == draft.game)

    meant = filter(is_meant, shared)
    return max(meant, key=lambda record: is_attended(house, record, named), default=None)


async def resume(house: House, visitor: Visitor, record: TableRecord, draft: TableRecord) -> None:
    await attendance.take_seat(house, visitor, record.id)
    async with house.tables.locked(record.id) as table:
        missing = [person for person in draft.invited if person not in table.present]
        if not missing or table.record.status != "playing":
            return
        visitor.tell("You have this game going already. /new ends it and sets up another.")
        unrung = [p for p in missing if table.reach.get(p, "unanswered") == "unanswered"]
        house.quotas.count_invitations(visitor.person, [Guest(name=n) for n in table.names(unrung)])
        attendance.summon(house, table, visitor, [p for p in unrung if p in table.record.seated])
        table.callers |= dict.fromkeys(unrung, visitor.person)
        expires = time.time() + house.policy.invitation_life
        seats = tuple(
            replace(seat, expires=expires)
            if seat.tenure == "invited" and seat.owner in unrung
            else seat
            for seat in table.record.seats
        )
        if seats != table.record.seats:
            await house.tables.rearrange(table, replace(table.record, seats=seats))


async def fetch_callers(house: House, visitor: Visitor, named: Sequence[str]) -> None:
    """Crossed invitations: whoever sits alone at another game, ringing the visitor, comes over."""
    here = visitor.room
    for caller in [caller for person in named for caller in house.visitors.of(person)]:
        there = caller.room
        if isinstance(here, Table) and isinstance(there, Table) and there is not here:
            seats = there.record.seats
            awaited = not any(seats[number].robot for number in there.seats_of(visitor))
            if awaited and visitor.person in there.summoned and there.present == [caller.person]:
                # Someone who cannot come is still rung.
                with suppress(Refusal):
                    await attendance.take_seat(house, caller, here.id)
                    caller.tell(f"{visitor.name} has invited you here. Your other game is kept.")


def remind(visitor: Visitor, shared: Sequence[TableRecord]) -> None:
    if games := list(dict.fromkeys(record.game for record in shared)):
        visitor.tell(f"You also have {listed(games)} unfinished with them, in the /lobby.")


def _is_as_chosen(record: TableRecord, draft: TableRecord, request: Invite) -> bool:
    if draft.deals and draft.deals != record.deals:
        return False
    same = all(record.settings.get(key) == draft.settings.get(key) for key in request.options)
    return not draft.chosen or (record.game == draft.game and same)
