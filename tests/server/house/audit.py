"""What must hold after every step of a simulation, judged against the stored journal."""

import json
import re
from collections import Counter

from pydantic_core import to_jsonable_python

from pubprotocol.messages.server import Advice, Refused, TableInfo, View
from pubserver.games.match import replay
from pubserver.games.registry import GAMES
from tests.server.house.pub import hello

CARD = re.compile(r'"([SHDC][2-9TJQKA])"')


def hidden_in_bridge(match, seats):
    deal = match.state.deal
    visible = set(seats)
    if deal.contract:
        declarer, people = deal.contract.declarer, [p for p in match.players if not p.robot]
        dummy = (declarer + 2) % 4
        if deal.plays:
            visible.add(dummy)
        if deal.plays and dummy in seats and len(people) == 1 and match.players[declarer].robot:
            visible.add(declarer)
        playing = dummy if len(people) == 1 and not match.players[dummy].robot else declarer
        opposing = (
            {playing} if (deal.turn - declarer) % 2 else {(declarer + 1) % 4, (dummy + 1) % 4}
        )
        if deal.phase == "claim" and opposing & set(seats):
            return set()
    return {card for seat, hand in enumerate(deal.hands) if seat not in visible for card in hand}


def hidden_in_45s(match, seats):
    deal = match.state.deal
    others = [seat for seat in range(len(deal.hands)) if seat not in seats]
    hidden = {card for seat in others for card in (*deal.hands[seat], *deal.discards[seat])}
    return hidden | set(deal.stock) | set(() if deal.trumps else deal.kitty)


HIDDEN = {"bridge": hidden_in_bridge, "45s": hidden_in_45s, "darts": lambda match, seats: set()}


def as_sent(view):
    return json.loads(json.dumps(to_jsonable_python(view)))


class Audit:
    def __init__(self, pub, disk):
        self.pub = pub
        self.disk = disk
        self.acknowledged = set()
        # How many times each move was sent and not refused: only these may be in the journal.
        self.unrefused = Counter()
        self.tally = Counter()
        # Views as they were sent, with the seats that the client then held.
        self._views = []
        self._matches = {}
        self._replays = {}

    def overhear(self, client, message, frame):
        """Called at the moment of sending."""
        assert hello(client.name).token.encode() not in frame
        if isinstance(message, View):
            stored = "SELECT move_id FROM journal WHERE table_id = ? AND sequence = ?"
            row = self.disk.connection.execute(stored, (message.table, message.sequence)).fetchone()
            assert row, "a view was sent before it was stored"
            self._views.append((message, client.table.mine))
            if message.move_id:
                self.acknowledged.add(message.move_id)
        elif isinstance(message, TableInfo):
            assert {
                (s.scorer or s.name).split("/")[0]
                for s in map(message.seats.__getitem__, message.mine)
            } <= {client.name}
        elif isinstance(message, Refused):
            assert message.code != "internal"
            self.unrefused[message.move_id] -= 1
            self.tally[message.code] += 1
        elif not isinstance(message, Advice):
            assert not CARD.search(frame.decode())

    async def check(self):
        self._check_journal()
        views, self._views = self._views, []
        for view, seats in views:
            self._check_view(view, seats, await self._match(view.table, view.sequence))
        for client in self.pub.clients:
            if not client.closed:
                await self._check_client(client)
        for table in self.pub.house.tables.loaded.values():
            assert table.visitors, "an empty table is kept in memory"
            assert table.record == await self.pub.store.tables.record(table.id)

    def _check_journal(self):
        rows = self.disk.connection.execute("SELECT move_id FROM journal WHERE move_id != ''")
        stored = Counter(move_id for (move_id,) in rows)
        assert set(stored.values()) <= {1}, "a move was doubled"
        assert self.acknowledged <= set(stored), "an acknowledged move was lost"
        assert all(self.unrefused[move_id] > 0 for move_id in stored), "a refused move was stored"

    def _check_view(self, view, seats, match):
        game, state = match.game, match.state
        assert view.actors == list(match.actors)
        assert as_sent(view.public) == as_sent(game.public(state))
        assert as_sent(view.private) == as_sent({seat: game.private(state, seat) for seat in seats})
        if view.face_up is not None:
            assert not seats
            assert self.tally[f"asked to show {view.table}"]
        # The deal before is no secret, and has the same 52 cards. In 45s, the marks `ST` are a
        # set and a thirty.
        current = json.dumps([view.public | {"last": None, "marks": None}, view.private])
        leaked = set(CARD.findall(current)) & HIDDEN[game.name](match, seats)
        assert not leaked, f"{leaked} in {current}"

    async def _check_client(self, client):
        table = self.pub.house.tables.loaded.get(client.table.table) if client.table else None
        if table is None:
            assert client.table is None
            assert not hasattr(client.visitor.room, "record")
            return
        assert client.visitor.room is table
        record, shown = table.record, client.table
        assert (shown.status, shown.mine) == (record.status, list(record.seats_of(client.name)))
        assert [seat.name for seat in shown.seats] == [seat.name for seat in record.seats]
        here = {record.seats[n].owner for n, s in enumerate(shown.seats) if s.presence == "here"}
        assert here == set(table.present)
        assert bool(shown.proposal) == bool(table.ballot)
        if table.match:
            latest = len(await self.pub.store.tables.journal(table.id))
            assert (client.view.sequence, table.match.entries) == (table.match.sequence, latest)
            if shown.mine and not shown.proposal:
                waiting_for = [shown.seats[seat] for seat in client.view.actors]
                assert {seat.robot for seat in waiting_for} != {True}, "a robot has stalled"

    async def _match(self, table, sequence):
        """The game as the journal has it, replayed apart from the house."""
        if (table, sequence) not in self._matches:
            journal = await self.pub.store.tables.journal(table)
            if table not in self._replays:
                record, entries = await self.pub.store.tables.record(table), []
                game = GAMES[record.game]
                steps = replay(game, game.options_type.read(record.settings), entries)
                self._replays[table] = (entries, steps)
            entries, steps = self._replays[table]
            news = journal[len(entries) :]
            entries += news
            for entry in news:
                self._matches[table, entry.sequence] = next(steps).match
                self.tally[entry.kind] += 1
        return self._matches[table, sequence]
