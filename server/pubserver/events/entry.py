"""Who may enter, and making those who have into whole sides for the draw."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from random import Random
from statistics import fmean

from pubprotocol.names import ROBOT_PREFIX, name_key
from pubprotocol.refusal import Refusal
from pubprotocol.text import counted
from pubserver.events.acts import Entered, Entrant, Member, Started
from pubserver.events.format import Format


def entered(form: Format, entrants: Sequence[Entrant]) -> Entered:
    """With its robots numbered. Refuses them all if any cannot be entered."""
    event, size = form.event, form.side_size
    if form.status != "entering":
        raise Refusal("already_started", "The entry has closed.")
    free = free_robot_names([*event.entrants, *entrants])
    taken = {member.key for entrant in event.entrants for member in entrant.members}
    titles = {name_key(entrant.name) for entrant in event.entrants}
    accepted = []
    for entrant in entrants:
        if len(entrant.members) > size:
            raise _bad_entry(f"{entrant.name} is too many: an entrant is {counted(size, 'name')}.")
        members = tuple(
            member.model_copy(update={"name": next(free)})
            if member.name == ROBOT_PREFIX
            else member
            for member in entrant.members
        )
        accepted.append(entrant.model_copy(update={"members": members}))
        for member in members:
            if member.key in taken:
                raise _bad_entry(f"{member.called} is entered twice.")
            taken.add(member.key)
        if name_key(accepted[-1].name) in titles:
            raise _bad_entry(f"{entrant.name} is entered twice.")
        titles.add(name_key(accepted[-1].name))
    if len(_grouped([*event.entrants, *accepted], size)) > form.most:
        raise _bad_entry(f"This kind of event takes at most {form.most} entrants.")
    return Entered(entrants=tuple(accepted))


def drawn(form: Format, generator: Random, ratings: Mapping[str, float]) -> Started:
    """Those who came alone are put together, and robots fill what is left."""
    event, size = form.event, form.side_size
    if form.status != "entering":
        raise Refusal("already_started", "The event has begun.")
    if not event.entrants and not event.options.field:
        raise _bad_entry("Nobody has entered yet.")
    free = free_robot_names(event.entrants)

    def filled(entrant: Entrant) -> Entrant:
        robots = (Member(name=next(free)) for _ in range(size - len(entrant.members)))
        return entrant.model_copy(update={"members": (*entrant.members, *robots)})

    sides = list(map(filled, _grouped(event.entrants, size)))
    while len(sides) < min(max(form.least, event.options.field), form.most):
        sides.append(filled(Entrant(members=())))
    generator.shuffle(sides)
    if event.options.draw == "rating":
        sides.sort(key=lambda side: -fmean(ratings.get(member.key, 0) for member in side.members))
    if form.needs_a_filler(len(sides)):
        sides.append(filled(Entrant(members=(), ranked=False)))
    return form.started(sides, generator)


def free_robot_names(entrants: Sequence[Entrant], *others: str) -> Iterator[str]:
    taken = {member.name for entrant in entrants for member in entrant.members}.union(others)
    return (name for number in count(1) if (name := f"{ROBOT_PREFIX}{number}") not in taken)


def _grouped(entrants: Sequence[Entrant], size: int) -> list[Entrant]:
    """Each joins the first side with room: the larger first, and people before robots."""
    sides: list[Entrant] = []
    for entrant in sorted(entrants, key=lambda e: (-len(e.members), e.members[0].is_robot)):
        room = size - len(entrant.members)
        at = next((n for n, side in enumerate(sides) if len(side.members) <= room), None)
        if at is None:
            sides.append(entrant)
        else:
            members = sides[at].members + entrant.members
            sides[at] = Entrant(members=members, team_name=sides[at].team_name or entrant.team_name)
    return sides


def _bad_entry(reason: str) -> Refusal:
    return Refusal("bad_entry", reason)
