"""Ringing those who are invited, and telling the table how each call is going."""

import asyncio
import time
from dataclasses import dataclass, field

from pubprotocol.messages.server import Ring, RingOff
from pubserver.house.background import Background
from pubserver.house.presence.directory import Directory
from pubserver.house.presence.rooms import Visitor
from pubserver.house.tables import frames
from pubserver.house.tables.table import Table
from pubserver.store.people import PeopleStore

_MOST_RINGS = 3


@dataclass(slots=True)
class _Call:
    table: Table
    person: str
    expires: float
    # Whether the pub has ever seen this person; None until the store has answered.
    known: bool | None = None
    # When each connection was rung.
    rung: dict[Visitor, list[float]] = field(default_factory=dict)
    timer: asyncio.TimerHandle | None = None


class Ringer:
    """Only a table with someone at it rings. Its invitations still wait when they have gone."""

    def __init__(
        self, directory: Directory, people: PeopleStore, background: Background, interval: float
    ) -> None:
        self._directory = directory
        self._people = people
        self._background = background
        self._interval = interval
        # By person, and then by table.
        self._calls: dict[str, dict[int, _Call]] = {}

    def table_changed(self, table: Table) -> None:
        live = table.record.status in ("waiting", "playing") and table.visitors
        now = time.time()
        invited = {s.owner: s.expires for s in table.record.seats if s.tenure == "invited"}
        called = (invited | table.summoned).items() if live else ()
        wanted = {person: expires for person, expires in called if now < expires}
        for person in list(table.reach):
            call = self._calls[person][table.id]
            if wanted.get(person) != call.expires:
                self._hang_up(call)
        for person, expires in wanted.items():
            if person not in table.reach:
                self._dial(_Call(table, person, expires))
        for visitor in table.visitors:
            self.person_changed(visitor.person)

    def person_changed(self, person: str) -> None:
        for call in list(self._calls.get(person, {}).values()):
            self._tend(call)

    def _dial(self, call: _Call) -> None:
        async def look_up() -> None:
            call.known = await self._people.find(call.person) is not None
            self.person_changed(call.person)

        self._calls.setdefault(call.person, {})[call.table.id] = call
        call.table.reach[call.person] = "invited"
        self._tend(call)
        if call.known is None and not self._background.closing:
            self._background.spawn(look_up())

    def _hang_up(self, call: _Call) -> None:
        if call.timer:
            call.timer.cancel()
        for visitor in call.rung:
            visitor.send(RingOff(table=call.table.id))
        del call.table.reach[call.person]
        del self._calls[call.person][call.table.id]
        if not self._calls[call.person]:
            del self._calls[call.person]

    def _tend(self, call: _Call) -> None:
        """Ring whoever is due, and come back when there is next something to do."""
        table, now = call.table, time.time()
        if now >= call.expires:
            self._hang_up(call)
            frames.send_table(table, table.visitors)
            return
        connections = self._directory.of(call.person)
        call.known = True if connections else call.known
        around = [v for v in connections if (v.room or v.listening) and not v.dismissed]
        willing = [visitor for visitor in around if _will_hear(visitor, table)]
        # An open client shows a banner, so no other terminal needs to ring.
        phones = [visitor for visitor in willing if visitor.room] or willing
        for visitor in [visitor for visitor in call.rung if visitor not in willing]:
            del call.rung[visitor]
            visitor.send(RingOff(table=table.id))
        due = [moment for visitor in phones if (moment := self._ring(call, visitor, now))]
        if call.timer:
            call.timer.cancel()
        wait = min([call.expires, *due]) - now
        call.timer = asyncio.get_running_loop().call_later(wait, self._tend, call)

        if not around:
            reach = {None: "invited", True: "offline", False: "unknown"}[call.known]
        elif not phones or any(map(_is_playing, around)):
            reach = "busy"
        else:
            reach = "ringing" if due else "unanswered"
        if reach != table.reach[call.person]:
            table.reach[call.person] = reach
            frames.send_table(table, table.visitors)

    def _ring(self, call: _Call, visitor: Visitor, now: float) -> float | None:
        """Returns when the latest ring will have gone unanswered; None if the last one has."""
        table, interval = call.table, self._interval
        rings = call.rung.setdefault(visitor, [])
        if rings and now < rings[-1] + interval:
            return rings[-1] + interval
        if len(rings) == _MOST_RINGS:
            return None
        rings.append(now)
        caller, summary = (
            table.record.name_of(table.caller_of(call.person)),
            table.options.summary(),
        )
        visitor.send(Ring(table=table.id, caller=caller, game=table.record.game, summary=summary))
        return now + interval


def _will_hear(visitor: Visitor, table: Table) -> bool:
    manners = visitor.manners
    return not manners.do_not_disturb and manners.ignored.isdisjoint(table.seats_by_person)


def _is_playing(visitor: Visitor) -> bool:
    table = visitor.room
    return (
        isinstance(table, Table)
        and table.record.status == "playing"
        and bool(table.seats_of(visitor))
    )
