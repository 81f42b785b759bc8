"""All that is on the disk, replayed apart from the pub as each commit lands."""

import json
from collections import deque

from pubprotocol.refusal import Refusal
from pubserver.events.acts import Happening
from pubserver.events.event import replay as replay_event
from pubserver.events.registry import format_of
from pubserver.games.match import Entry, replay
from pubserver.games.registry import GAMES
from pubserver.store.tables import read_record

_WATCHED = {
    "tables": "new.id, new.record",
    "journal": "new.table_id, json_array("
    "new.sequence, new.kind, new.seat, new.text, new.chances, new.move_id)",
    "event_journal": "new.event_id, new.line",
}


class StoredTable:
    def __init__(self, record):
        self.record = record
        # The latest last. Memory may be a commit behind the disk.
        self.matches = deque(maxlen=4)
        self.move_ids = set()
        # Every shuffle so far, and how many hands are over.
        self.dealt, self.hands_over = [], 0
        self.entry = None
        self._steps = None

    @property
    def match(self):
        return self.matches[-1] if self.matches else None

    @property
    def finished_deals(self):
        return self.dealt if self.match and self.match.over else self.dealt[:-1]

    def append(self, entry):
        self.entry = entry
        if self._steps is None:
            game = GAMES[self.record.game]
            options = game.options_type.read(self.record.settings)
            self._steps = replay(game, options, iter(lambda: self.entry, None))
        try:
            progress = next(self._steps)
        except (Refusal, ValueError) as error:
            raise AssertionError(f"lost: table {self.record.id} cannot be replayed") from error
        self.matches.append(progress.match)
        self.move_ids.add(entry.move_id)
        self.hands_over += progress.step.closes_hand or entry.kind == "end"
        if self.record.game != "darts":
            self.dealt += entry.chances


class Ledger:
    def __init__(self, connection):
        self.tables = {}
        # For each event, how it stood after each line of its journal.
        self.histories = {}
        self.on_entry, self.on_happening = [], []
        self.rows = lambda sql: connection.execute(sql).fetchall()
        self.rows("CREATE TABLE news (place, number, text)")
        for place, columns in _WATCHED.items():
            self._on("INSERT", place, f"'{place}', {columns}")
        for place in ("journal", "event_journal"):
            for change in ("UPDATE", "DELETE"):
                self._on(change, place, f"'rewritten', 0, '{place}'")

    @property
    def events(self):
        """Each as its kind reads it."""
        return [history[-1] for history in self.histories.values()]

    def form(self, number):
        return self.histories[number][-1] if number in self.histories else None

    def catch_up(self):
        news = self.rows("SELECT * FROM news ORDER BY place = 'event_journal', rowid")
        self.rows("DELETE FROM news")
        for place, number, text in news:
            assert place != "rewritten", f"lost: a line of the {text} was changed or deleted"
            if place == "tables":
                record = read_record(text)
                self.tables.setdefault(number, StoredTable(record)).record = record
            elif place == "journal":
                self._entry(self.tables[number], *json.loads(text))
            else:
                self._happening(number, text)

    def _entry(self, table, sequence, kind, seat, text, chances, move_id):
        entry = Entry(sequence, kind, seat, text, tuple(json.loads(chances or "[]")), move_id)
        table.append(entry)
        for observer in self.on_entry:
            observer(table, entry)

    def _happening(self, number, line):
        happening, before = Happening.model_validate_json(line), self.form(number)
        event = before.event.after(happening) if before else replay_event(number, [line])
        self.histories.setdefault(number, []).append(format_of(event))
        for observer in self.on_happening:
            observer(before, happening)

    def _on(self, change, place, values):
        self.rows(
            f"CREATE TRIGGER {place}_{change} AFTER {change} ON {place}"
            f" BEGIN INSERT INTO news VALUES ({values}); END"
        )
