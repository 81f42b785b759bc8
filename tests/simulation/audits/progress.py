"""No table, event or request is stuck: whatever the pub owes, it does within a while."""

from pubserver.house.tables.table import Table

# Longer than a hung worker, a rest between matches or the patience for someone absent.
LONGEST_WAIT = 60


class Progress:
    def __init__(self, ledger, machine):
        self.ledger, self.machine = ledger, machine
        self._owed_since = {}

    def check(self, lines):
        now = self.machine.now()
        owed = [*self._to_connections(lines), *self._to_tables(lines), *self._to_events(lines)]
        self._owed_since = {debt: self._owed_since.get(debt, now) for debt in owed}
        for (what, _), since in self._owed_since.items():
            assert now - max(since, self.machine.troubled_at) < LONGEST_WAIT, f"stuck: {what}"
        for line in lines:
            if line.is_open and not line.is_busy:
                self._check_up_to_date(line.terminal, line.visitor.room)

    def _check_up_to_date(self, me, room):
        """Whoever is not told of their turn waits for ever."""
        told = me.table and me.table["table"]
        assert told == (room.id if isinstance(room, Table) else None), f"stuck: {me} is misplaced"
        if told:
            stored, behind = self.ledger.tables[told], f"stuck: {me} is behind table {told}"
            record = stored.record
            assert me.table["status"] == record.status, behind
            assert me.table["mine"] == list(record.seats_of(me.name)), behind
            assert [s["name"] for s in me.table["seats"]] == [s.name for s in record.seats], behind
            if stored.match:
                assert me.view["sequence"] == stored.match.sequence, behind
                assert me.view["actors"] == list(stored.match.actors), behind
                assert stored.match.options.edition() in me.hello.games, f"{me} cannot draw it"

    def _to_connections(self, lines):
        """Each debt has words, and something that changes whenever it is paid."""
        for line in lines:
            if line.is_busy:
                yield f"{line.terminal} has no answer to {line.request}", (line, line.handled)

    def _to_tables(self, lines):
        rooms = [(line.terminal, line.visitor.room) for line in lines if line.visitor]
        for number, table in self.ledger.tables.items():
            record, match = table.record, table.match
            if record.status != "playing":
                continue
            here = [me for me, room in rooms if getattr(room, "id", None) == number]
            present = {me.name for me in here if record.seats_of(me.name)}
            form = self.ledger.form(record.event)
            if form and record.id not in form.event.sittings:
                raise AssertionError(f"stuck: table {number} is unknown to its event")
            if (form and form.event.paused) or any("proposal" in (me.table or ()) for me in here):
                continue
            waits_for_nobody = form and form.is_one_evening and not match.options.is_scored()
            awaited = {record.seats[n].owner for n in match.actors if not record.seats[n].robot}
            if not awaited and (present or waits_for_nobody or (form and not record.seated)):
                yield f"no robot moves at table {number}", match.entries
            elif waits_for_nobody and awaited - present:
                yield f"table {number} waits for {sorted(awaited - present)}", match.entries

    def _to_events(self, lines):
        for form in self.ledger.events:
            event = form.event
            wanted = {(fixture.number, fixture.sides, room) for fixture, room in form.wanted}
            for sitting in event.open_sittings:
                if self.ledger.tables[sitting.table].match.over:
                    yield f"the result of table {sitting.table} is not taken", None
                elif (
                    event.ended_early or (sitting.match, sitting.sides, sitting.room) not in wanted
                ):
                    yield f"table {sitting.table} plays a match that is settled", None
            if form.status == "playing" and not event.paused and form.shares_deals:
                opened = {(s.match, s.sides, s.room) for s in event.open_sittings}
                for match, _, room in sorted(wanted - opened):
                    yield f"event {event.number} opens no table for match {match}.{room}", None
