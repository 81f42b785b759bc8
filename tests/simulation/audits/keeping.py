"""Nothing acknowledged is lost or doubled, and no round is dealt twice."""

import time
from collections import Counter

from pubserver.events.acts import Closed, Opened, Started

_JOURNALLED = {"new_event": "set_up", "enter_event": "entered", "start_event": "started"}


class Keeping:
    def __init__(self, ledger):
        self.ledger = ledger
        # Of each move by its id, and of each person's acts at events by their kind.
        self._unrefused, self._accepted, self._stored = Counter(), Counter(), Counter()
        ledger.on_entry.append(self._entry_stored)
        ledger.on_happening.append(self._happening_stored)

    def sent(self, name, request):
        self._unrefused[_key(name, request)] += 1

    def answered(self, name, request, is_refused):
        if key := _key(name, request):
            self._unrefused[key] -= is_refused
            assert self._stored[key] <= self._unrefused[key], (
                f"doubled: {key} is refused and stored"
            )
            if not is_refused and request["type"] != "move":
                self._accepted[key] += 1
                assert self._accepted[key] <= self._stored[key], f"lost: {key} is not stored"

    def overhear(self, message):
        if message["type"] == "view":
            table = self.ledger.tables.get(message["table"])
            is_stored = table and table.match and message["sequence"] <= table.match.sequence
            assert is_stored, "lost: a view was sent before it was stored"
            move_id = message.get("move_id")
            assert not move_id or move_id in table.move_ids, f"lost: {move_id} is not stored"
        elif message["type"] in ("event", "event_news"):
            stored = len(self.ledger.histories.get(message["event"], ()))
            assert message["version"] <= stored, "lost: an event was shown before it was stored"

    def check(self, house):
        """With the disk at rest, the pub remembers just what is on it."""
        for number, table in house.tables.loaded.items():
            stored = self.ledger.tables[number]
            assert table.record == stored.record, f"lost: table {number} is not as stored"
            if table.match or stored.match:
                is_over = stored.record.status == "over"
                assert stored.match.over == is_over, f"lost: the result of table {number}"
                assert table.match.state == stored.match.state, f"lost: a move at table {number}"
        for number, hall in house.events.loaded.items():
            assert hall.event == self.ledger.form(number).event, f"lost: a line of event {number}"

    def _entry_stored(self, table, entry):
        record = table.record
        if entry.move_id:
            self._stored[entry.move_id] += 1
            assert self._stored[entry.move_id] == 1, f"doubled: {entry.move_id} is stored twice"
        form = self.ledger.form(record.event)
        if form and form.event.paused and entry.move_id:
            # One that was on its way to the disk may follow the pause, and nothing else.
            pauses = (r for r in form.event.rulings if r.order.kind == "pause")
            assert time.time() - max(r.at for r in pauses) < 0.5, "a move is made in a pause"
        if record.event and record.deals:
            assert table.dealt == list(record.deals[: len(table.dealt)]), "dealt: the wrong board"

    def _happening_stored(self, form, happening):
        act = happening.act
        if happening.by and act.kind != "called":
            key = happening.by, act.kind
            self._stored[key] += 1
            assert self._stored[key] <= self._unrefused[key], f"doubled: {key} is stored twice"
        if isinstance(act, Started):
            assert not form.event.started, "dealt twice: the event has a second draw"
        elif isinstance(act, Opened):
            self._check_opening(form, act)
        elif isinstance(act, Closed):
            assert not form.event.sittings[act.table].result, "doubled: a table has two results"
            assert self.ledger.tables[act.table].match.over, "lost: a table is closed in play"

    def _check_opening(self, form, act):
        event, twice = form.event, f"dealt twice: match {act.match}"
        earlier = [s for s in event.sittings.values() if (s.match, s.room) == (act.match, act.room)]
        assert all(sitting.result for sitting in earlier), twice
        assert act.match not in form.decisions, twice
        assert form.status == "playing", "dealt: after the end"
        if form.shares_deals:
            assert not earlier, twice
            each, round_ = event.options.boards_per_round, form.fixtures[act.match].round
            boards = event.deals[(round_ - 1) * each : round_ * each]
            assert self.ledger.tables[act.table].record.deals == boards, "dealt: the wrong round"


def _key(name, request):
    if request["type"] == "move":
        return request["id"]
    kind = request.get("order", {}).get("kind") or _JOURNALLED.get(request["type"])
    return kind and (name, kind)
