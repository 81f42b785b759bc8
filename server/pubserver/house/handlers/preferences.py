"""A person's display name, and how they may be reached: do-not-disturb, ignoring and machines."""

from contextlib import suppress
from dataclasses import replace

from pubprotocol.messages.client import Guest
from pubprotocol.messages.lobby_requests import CallMe, DoNotDisturb, Ignore
from pubprotocol.names import (
    check_person_name,
    display_likenesses,
    is_robot_name,
    likenesses,
    name_key,
    tidy_display,
)
from pubprotocol.refusal import Refusal
from pubprotocol.text import clean
from pubserver.house.house import House
from pubserver.house.presence.rooms import Visitor
from pubserver.house.tables.table import Table
from pubserver.store.manners import Manners

_MOST_IGNORED = 200
_MACHINES_KEPT = 8


async def on_arrival(house: House, person: str, machine: str) -> Manners:
    """Call this with the name's lock held."""
    manners = await house.store.manners.of(person)
    hint = _hint(*machine.partition("@")[::2])
    if "@" not in machine or manners.machines[:1] == (hint,):
        return manners
    others = [other for other in manners.machines if other != hint]
    noted = replace(manners, machines=(hint, *others)[:_MACHINES_KEPT])
    try:
        await _adopt(house, person, noted)
    except Refusal:
        # A full disk must not keep anyone out for the sake of a hint.
        return manners
    return noted


async def do_not_disturb(house: House, visitor: Visitor, request: DoNotDisturb) -> None:
    async with house.name_locks.holding(visitor.person):
        await _adopt(house, visitor.person, replace(visitor.manners, do_not_disturb=request.on))
    visitor.tell(
        "Invitations will wait in the lobby, and not ring. /dnd off undoes that."
        if request.on
        else "Invitations will ring."
    )


async def ignore(house: House, visitor: Visitor, request: Ignore) -> None:
    check_person_name(request.name)
    other = name_key(request.name)
    if other == visitor.person:
        raise Refusal("bad_name", "You cannot ignore yourself.")
    async with house.name_locks.holding(visitor.person):
        before = visitor.manners.ignored
        ignored = before | {other} if request.on else before - {other}
        if len(ignored) > _MOST_IGNORED:
            raise Refusal("too_many_ignored", f"You can ignore up to {_MOST_IGNORED} people.")
        await _adopt(house, visitor.person, replace(visitor.manners, ignored=ignored))
    visitor.tell(
        f"You will hear no talk or invitations from {request.name}. /unignore undoes that."
        if request.on
        else f"You hear {request.name} again."
    )


async def call_me(house: House, visitor: Visitor, request: CallMe) -> None:
    display = tidy_display(request.display) if request.display.strip() else ""
    me, people, wanted = visitor.person, house.store.people, display_likenesses(display)
    async with house.name_locks.holding(me):
        before = display_likenesses(visitor.display)
        if display and (other := await people.reserve(me, wanted)):
            raise Refusal(
                "name_taken", f"{display} could pass for {other.name}, who is known here."
            )
        await _adopt(house, me, replace(visitor.manners, display=display))
        # The new name stands even if the old one cannot be freed.
        with suppress(Refusal):
            await people.release(me, before - wanted - likenesses(visitor.name))
    news = f"{visitor.name} is now called {display or visitor.name}."
    for table in house.tables.loaded.values():
        if me in table.displays:
            table.displays[me] = display
            table.notice(news)
            house.tables.announce(table)
    if not isinstance(visitor.room, Table):
        visitor.tell(news)


async def identified(house: House, host: Visitor, guest: Guest) -> Guest:
    """`bob@elm` may be known here by another name.

    Anyone can claim a machine, so it counts only while nobody has the name itself, and the host
    is told who is being rung.
    """
    if not guest.machine or guest.local or is_robot_name(guest.name):
        return guest
    if await house.store.people.find(name_key(guest.name)):
        return guest
    names = await house.store.manners.names_at(_hint(guest.name, guest.machine))
    if len(names) != 1 or names[0] == host.name:
        return guest
    return guest.model_copy(update={"name": names[0]})


def _hint(login: str, machine: str) -> str:
    """`elm`, `ELM` and `elm.local` are one machine."""
    return clean(f"{login}@{machine.partition('.')[0]}").lower()


async def _adopt(house: House, person: str, manners: Manners) -> None:
    await house.store.manners.save(person, manners)
    for visitor in house.visitors.of(person):
        visitor.manners = manners
