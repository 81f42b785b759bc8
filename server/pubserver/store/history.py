"""Finished games: whose they are, and what they add up to."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pubprotocol.names import name_key
from pubserver.store.database import Database, Statement
from pubserver.store.table_record import TableRecord

# The viewer of a game at an open table.
_EVERYONE = ""

# In each of these, ?1 is the viewer.
_STANDINGS = """
    SELECT player, game, kind, name, sum(games) AS games, sum(wins) AS wins FROM standings
    WHERE viewer IN ('', ?1) AND {which} GROUP BY player, game, kind
"""
_TOTALS = """
    SELECT name, game, kind, games, wins, (
        SELECT json_group_object(key, count) FROM (
            SELECT key, sum(count) AS count FROM totals WHERE viewer IN ('', ?1)
            AND (totals.player, totals.game, totals.kind) = (own.player, own.game, own.kind)
            AND {heat} GROUP BY key
        )
    ) FROM ({standings}) AS own ORDER BY game, kind, wins DESC, games, player
"""
# The index is searched for each value in turn, so a heat map that is not wanted is not read.
_OF_ONE_HOUSEHOLD = _TOTALS.format(
    heat="heat IN (0, own.player = ?2)",
    standings=_STANDINGS.format(which="(player = ?2 OR player > ?2 || '/' AND player < ?2 || '0')")
    + " ORDER BY player != ?2, games DESC LIMIT ?3",
)
_OF_THE_BEST = _TOTALS.format(
    heat="heat = 0",
    standings="SELECT * FROM (SELECT *, row_number() OVER"
    " (PARTITION BY game, kind ORDER BY wins DESC, games, player) AS place"
    f" FROM ({_STANDINGS.format(which='true')})) WHERE place <= ?2",
)


class Line(NamedTuple):
    """One name's part in a finished game, or in all those of one kind."""

    name: str
    game: str
    kind: str
    games: int
    wins: int
    counts: Counter[str]


class HistoryStore:
    """A viewer, given by name key, counts the games of open tables and those that they played."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def household(self, viewer: str, name: str, most: int) -> list[Line]:
        """A name's totals, with its heat maps, and those of whoever has shared its keyboard."""
        return _lines(await self._database.rows(_OF_ONE_HOUSEHOLD, viewer, name_key(name), most))

    async def board(self, viewer: str, places: int) -> list[Line]:
        """For each kind of game, the totals of those who have won it most often."""
        return _lines(await self._database.rows(_OF_THE_BEST, viewer, places))

    async def latest(self, viewer: str, total: Line, most: int) -> list[Line]:
        """The last few games that went into a total, oldest first."""
        rows = await self._database.rows(
            "SELECT name, game, kind, 1, won, counts FROM results"
            " WHERE (player, game, kind) = (?, ?, ?)"
            " AND EXISTS (SELECT 1 FROM json_each(viewers) WHERE value IN ('', ?))"
            " ORDER BY finished DESC LIMIT ?",
            name_key(total.name),
            total.game,
            total.kind,
            viewer,
            most,
        )
        return _lines(rows[::-1])


def entering(record: TableRecord, lines: Sequence[Line]) -> Iterator[Statement]:
    """Replace what a table adds to the statistics. The schema's triggers keep the totals."""
    yield "DELETE FROM results WHERE table_id = ?", (record.id,)
    players = sorted({seat.owner for seat in record.seats_ever if seat.has_played})
    viewers = json.dumps([_EVERYONE] if record.open else players)
    for name, game, kind, _, won, counts in lines:
        row = (record.id, name_key(name), name, game, kind, record.updated, won, json.dumps(counts))
        yield "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", (*row, viewers)


def _lines(rows: list[tuple[str, str, str, int, int, str]]) -> list[Line]:
    return [Line(*row[:5], Counter(json.loads(row[5]))) for row in rows]
