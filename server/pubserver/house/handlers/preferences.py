"""How a person may be reached: do-not-disturb, ignoring, and the machines that they come from."""

from dataclasses import replace

from pubprotocol.messages.client import DoNotDisturb, Guest, Ignore
from pubprotocol.names import check_person_name, is_robot_name, name_key
from pubprotocol.refusal import Refusal
from pubprotocol.text import clean
from pubserver.house.house import House
from pubserver.house.presence.rooms import Visitor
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
