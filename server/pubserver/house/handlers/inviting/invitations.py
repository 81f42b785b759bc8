"""Inviting: opening a table, or accepting by inviting back."""

import time
from collections.abc import Sequence
from contextlib import AsyncExitStack, suppress
from dataclasses import replace

from pubprotocol.messages.client import Invite
from pubprotocol.messages.lobby_requests import Decline
from pubprotocol.refusal import Refusal
from pubserver.house.handlers import preferences, seals
from pubserver.house.handlers.inviting import company, deal_files, resuming
from pubserver.house.handlers.playing import attendance
from pubserver.house.house import House
from pubserver.house.presence.rooms import Visitor
from pubserver.house.tables import seating
from pubserver.house.tables.loaded import no_such_table, passing_over_unreadable
from pubserver.house.tables.merging import absorbed, precedence
from pubserver.house.tables.table import Table
from pubserver.store.table_record import TableRecord


async def invite(house: House, visitor: Visitor, request: Invite) -> None:
    guests = [await preferences.identified(house, visitor, guest) for guest in request.guests]
    await _invite(house, visitor, request.model_copy(update={"guests": guests}))
    for typed, found in zip(request.guests, guests, strict=True):
        if found is not typed:
            visitor.tell(f"{found.name} claims to be {typed.name}@{typed.machine}, so is invited.")


async def decline(house: House, visitor: Visitor, request: Decline) -> None:
    async with house.tables.locked(request.table) as table:
        if record := seating.declined(table.record, visitor.person):
            await house.tables.rearrange(table, record)
        elif table.summoned.pop(visitor.person, None):
            house.tables.announce(table)
        else:
            raise no_such_table(request.table)
        table.notice(f"{visitor.name} declines.")


async def _invite(house: House, visitor: Visitor, request: Invite) -> None:
    file = await deal_files.deals_for(house, visitor, request) if request.prepared else None
    if file:
        request = request.model_copy(update={"options": file.options.settings()})
    now, me = time.time(), visitor.person
    draft = seating.plan(
        house.tables.new_id(), visitor, request, now, now + house.policy.invitation_life
    )
    draft = replace(draft, deals=file.deals if file else ())
    draft = await company.looked_up(house, visitor, draft)

    await seals.check_may_play(house, None, draft)
    named = draft.invited
    async with house.invitation_locks.holding_all([me, *named]):
        mine = [r for r in await house.store.tables.unfinished(me) if r.keeps_seat_for(me, now)]
        waiting = [record for record in mine if record.status == "waiting"]
        crossed = [record for record in waiting if set(named).intersection(record.seated)]
        # A table at which we once waited together, and gave up, calls nobody.
        is_called = any(me in r.invited or resuming.is_attended(house, r, named) for r in crossed)
        shared = [] if request.fresh else resuming.shared_games(mine, draft)
        if not is_called and (begun := resuming.game_meant(house, shared, draft, request)):
            with passing_over_unreadable(visitor):
                await resuming.resume(house, visitor, begun, draft)
                await resuming.fetch_callers(house, visitor, named)
                return
        if not crossed:
            await house.quotas.check_room_for_a_table(me)
        house.quotas.count_invitations(me, request.guests)
        # A table at which I wait alone is an earlier attempt at this one.
        abandoned = [record for record in waiting if record.seated == [me] and named]
        await _open(house, visitor, draft, [record.id for record in crossed + abandoned])
        await resuming.fetch_callers(house, visitor, named)
        resuming.remind(visitor, shared)
    # The table is open, and its first result will enrol them if this cannot.
    with suppress(Refusal):
        await company.enrol(house, visitor, draft)
    for warning in file.warnings if file else ():
        visitor.tell(warning)


async def _open(house: House, visitor: Visitor, draft: TableRecord, related: Sequence[int]) -> None:
    async with AsyncExitStack() as locks:
        others = []
        # Always in one order, so that two callers cannot deadlock.
        for table_id in sorted(related):
            with passing_over_unreadable(visitor):
                table = await locks.enter_async_context(house.tables.locked(table_id))
                if table.record.status == "waiting":
                    others.append(table)
        own = await locks.enter_async_context(house.tables.locked(draft.id, draft))
        abandoned = [table for table in others if table.record.seated == [visitor.person]]
        crossed = [table for table in others if table not in abandoned]
        lead, record, merged = _merge(own, crossed)
        attendance.require_drawable(visitor, lead.game.options_type.read(record.settings))

        for table in [*merged, own]:
            asked = table.record.invited
            lead.callers |= {p: table.caller_of(p) for p in asked if p not in lead.reach}
        closing = [table for table in merged + abandoned if table is not own]
        await house.tables.rearrange(lead, record, [table.record for table in closing])
        attendance.bring(house, lead, visitor)
        for table in closing:
            table.adopt_record(replace(table.record, status="closed"))
            _move_company(house, table, lead)
        if draft.deals and draft.deals != record.deals:
            visitor.tell(f"Your file is not used: this is {record.name_of(record.host)}'s table.")
        if draft.chosen and (draft.game, draft.settings) != (record.game, record.settings):
            visitor.tell(f"{record.name_of(record.host)} has chosen {lead.options.summary()}.")


def _merge(own: Table, crossed: list[Table]) -> tuple[Table, TableRecord, list[Table]]:
    """The table that remains, its new record, and the tables that it takes in."""
    lead = max([own, *crossed], key=lambda table: precedence(table.record))
    record, merged = lead.record, []
    for table in (own, *crossed):
        if table is lead:
            continue
        if larger := absorbed(record, table.record):
            record = larger
            merged.append(table)
        elif table is own:
            raise Refusal("table_full", "The table that invited you has no room for your party.")
    return lead, record, merged


def _move_company(house: House, closed: Table, lead: Table) -> None:
    for visitor in list(closed.visitors):
        if visitor.person in lead.present:
            attendance.displace(closed, visitor)
        elif lead.seats_of(visitor) and lead.options.edition() in visitor.games:
            attendance.bring(house, lead, visitor)
        else:
            attendance.send_away(closed, visitor, "closed", "That table has joined another.")
