"""Finished games: whose they are, and what they add up to."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pubprotocol.names import name_key
from pubserver.store.database import Database, Statement

_TOTALS = """
    SELECT name, game, kind, games, wins, (
        SELECT json_group_object(key, count) FROM totals
        WHERE (totals.player, totals.game, totals.kind) = (own.player, own.game, own.kind)
        AND {heat}
    ) FROM ({standings}) AS own ORDER BY game, kind, wins DESC, games, player
"""
# The index is searched for each value in turn, so a heat map that is not wanted is not read.
_OF_ONE_HOUSEHOLD = _TOTALS.format(
    heat="heat IN (0, own.player = ?1)",
    standings="SELECT * FROM standings WHERE player = ?1"
    " OR (player > ?1 || '/' AND player < ?1 || '0') ORDER BY player != ?1, games DESC LIMIT ?2",
)
_OF_THE_BEST = _TOTALS.format(
    heat="heat = 0",
    standings="SELECT * FROM (SELECT *, row_number() OVER"
    " (PARTITION BY game, kind ORDER BY wins DESC, games, player) AS place FROM standings)"
    " WHERE place <= ?",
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
    def __init__(self, database: Database) -> None:
        self._database = database

    async def household(self, name: str, most: int) -> list[Line]:
        """A name's totals, with its heat maps, and those of whoever has shared its keyboard."""
        return _lines(await self._database.rows(_OF_ONE_HOUSEHOLD, name_key(name), most))

    async def board(self, places: int) -> list[Line]:
        """For each kind of game, the totals of those who have won it most often."""
        return _lines(await self._database.rows(_OF_THE_BEST, places))

    async def latest(self, total: Line, most: int) -> list[Line]:
        """The last few games that went into a total, oldest first."""
        rows = await self._database.rows(
            "SELECT name, game, kind, 1, won, counts FROM results"
            " WHERE (player, game, kind) = (?, ?, ?) ORDER BY finished DESC LIMIT ?",
            name_key(total.name),
            total.game,
            total.kind,
            most,
        )
        return _lines(rows[::-1])


def entering(table: int, lines: Sequence[Line], finished: float) -> Iterator[Statement]:
    """Replace what a table adds to the statistics. The schema's triggers keep the totals."""
    yield "DELETE FROM results WHERE table_id = ?", (table,)
    for name, game, kind, _, won, counts in lines:
        row = (table, name_key(name), name, game, kind, finished, won, json.dumps(counts))
        yield "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row


def _lines(rows: list[tuple[str, str, str, int, int, str]]) -> list[Line]:
    return [Line(*row[:5], Counter(json.loads(row[5]))) for row in rows]
