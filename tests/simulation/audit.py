"""Hands every request, frame and commit to the audits, and keeps count and a digest of them."""

import hashlib
import json

from tests.simulation.audits.keeping import Keeping
from tests.simulation.audits.progress import Progress
from tests.simulation.audits.secrecy import Secrecy
from tests.simulation.audits.standings import Standings
from tests.simulation.ledger import Ledger


class Audit:
    def __init__(self, machine, trace=None):
        self.machine, self.tally, self.trace = machine, machine.tally, trace
        self.ledger = ledger = Ledger(machine.disk.inspector)
        self.digest = hashlib.sha256()
        # The connections that the pub has yet to see out.
        self.lines = []
        ledger.on_entry.append(self._entry_stored)
        ledger.on_happening.append(self._happening_stored)
        self.keeping, self.secrecy = Keeping(ledger), Secrecy(ledger)
        self.progress, self.standings = Progress(ledger, machine), Standings(ledger)
        machine.on_write = self._read_the_disk

    def note(self, text):
        line = f"{self.machine.now():.6f} {text}"
        self.digest.update(line.encode())
        if self.trace:
            self.trace(line)

    def sent(self, terminal, request):
        self.note(f"{terminal} > {json.dumps(request)}")
        self.tally[f"{'old' if terminal.is_old else 'new'} sent {request['type']}"] += 1
        self.tally[f"ordered {request.get('order', {}).get('kind')}"] += 1
        self.keeping.sent(terminal.name, request)
        self.secrecy.sent(terminal, request)

    def answered(self, terminal, request, is_refused):
        self.tally["requests"] += 1
        self.tally[f"granted {request['type']}"] += not is_refused
        self.keeping.answered(terminal.name, request, is_refused)

    def overhear(self, line, message, text):
        self.note(f"{line.terminal} < {text}")
        self.tally["frames"] += 1
        self.tally[f"heard {message['type']}"] += 1
        self.keeping.overhear(message)
        self.secrecy.overhear(line.terminal, message, text)
        self.standings.overhear(message)

    def check(self):
        """After each step, with the disk at rest."""
        self.raise_any_failure()
        self.lines = [line for line in self.lines if not line.task.done()]
        self.keeping.check(self.machine.house)
        self.standings.check()
        self.progress.check(self.lines)

    def raise_any_failure(self):
        if self.machine.failures:
            raise self.machine.failures[0]

    def _read_the_disk(self):
        try:
            self.ledger.catch_up()
        except Exception as error:
            self.machine.fail(error)

    def _entry_stored(self, table, entry):
        self.note(f"table {table.record.id}: {entry}")
        self.tally["moves"] += entry.kind == "move"
        self.tally[f"finished {table.record.game}"] += table.match.over

    def _happening_stored(self, form, happening):
        self.note(f"event {form and form.event.number}: {happening.model_dump_json()}")
        self.tally[f"stored {happening.act.kind}"] += 1
        if form and form.status == "playing" != self.ledger.form(form.event.number).status:
            self.tally["events finished"] += 1
            self.tally[f"finished {form.event.set_up.format}"] += 1
