"""Finished games: whose they are, and what they add up to."""

import json
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from pubprotocol.names import name_key
from pubserver.store import roster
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
    SELECT iif(
        -- A roster name is not to pass for a person who has not claimed it.
        player GLOB '/*' AND EXISTS (SELECT 1 FROM people WHERE key = substr(player, 2)),
        '/' || name, name
    ), game, kind, games, wins, (
        SELECT json_group_object(key, count) FROM (
            SELECT key, sum(count) AS count FROM totals WHERE viewer IN ('', ?1)
            AND (totals.player, totals.game, totals.kind) = (own.player, own.game, own.kind)
            AND {heat} GROUP BY key
        )
    ), player FROM ({standings}) AS own ORDER BY game, kind, wins DESC, games, player
"""
# The index is searched for each value in turn, so a heat map that is not wanted is not read.
_OF_ONE_HOUSEHOLD = _TOTALS.format(
    heat="heat IN (0, own.player IN (?2, '/' || ?2))",
    standings=_STANDINGS.format(
        which="(player = ?2 OR player > ?2 || '/' AND player < ?2 || '0'"
        " OR substr(player, -1 - length(?2)) = '/' || ?2)"
    )
    + " ORDER BY player NOT IN (?2, '/' || ?2), games DESC LIMIT ?3",
)
_OF_THE_BEST = _TOTALS.format(
    heat="heat = 0",
    standings="SELECT * FROM (SELECT *, row_number() OVER"
    " (PARTITION BY game, kind ORDER BY wins DESC, games, player) AS place"
    f" FROM ({_STANDINGS.format(which='true')})) WHERE place <= ?2",
)
# Variant by variant, in the index's order: a search across them would sort a lifetime's games.
_LATEST = """
    SELECT name, game, kind, 1, won, counts, player FROM results WHERE rowid IN (
        SELECT own.rowid FROM standings JOIN results AS own ON own.rowid IN (
            SELECT rowid FROM results WHERE (player, game, kind) = (?2, ?3, standings.kind)
            AND EXISTS (SELECT 1 FROM json_each(viewers) WHERE value IN ('', ?1))
            ORDER BY finished DESC LIMIT ?6
        ) WHERE viewer IN ('', ?1) AND (standings.player, standings.game) = (?2, ?3)
        AND standings.kind BETWEEN ?4 AND ?5
    ) ORDER BY finished DESC LIMIT ?6
"""
# ?2 is the line that it goes into, unless ?10 is an unclaimed roster name or the line is merged.
_ENTER = f"""
    INSERT INTO results
    SELECT ?1, player, coalesce({roster.name_of("player")}, ?3), ?4, ?5, ?6, ?7, ?8, ?9, ?11
    FROM (SELECT coalesce(
        (SELECT '/' || key FROM roster WHERE key = ?10 AND claimed_by IS NULL),
        (SELECT taker FROM merges WHERE line = ?2 AND given AND taken),
        ?2
    ) AS player)
"""


class Line(NamedTuple):
    """One name's part in a finished game, or in all those of one kind."""

    name: str
    game: str
    # With any variant after a stroke: `chalk/501`.
    kind: str
    games: int
    wins: int
    counts: Counter[str]
    # The key that it is stored under, once it is.
    player: str = ""


class HistoryStore:
    """A viewer, given by name key, counts the games of open tables and those that they played."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def household(self, viewer: str, name: str, most: int) -> list[Line]:
        """A name's totals, with its heat maps, and the lines that have it either side of a `/`."""
        return _lines(await self._database.rows(_OF_ONE_HOUSEHOLD, viewer, name_key(name), most))

    async def board(self, viewer: str, places: int) -> list[Line]:
        """For each kind of game, the totals of those who have won it most often."""
        return _lines(await self._database.rows(_OF_THE_BEST, viewer, places))

    async def latest(self, viewer: str, total: Line, most: int) -> list[Line]:
        """The last few games that went into a total, oldest first."""
        kinds = total.kind, total.kind if "/" in total.kind else f"{total.kind}0"
        rows = await self._database.rows(_LATEST, viewer, total.player, total.game, *kinds, most)
        return _lines(rows[::-1])

    async def seat_names(self, person: str, tables: Collection[int]) -> dict[int, str]:
        """For those of the tables whose results count for the person: the name on their seat."""
        rows = await self._database.rows(
            "SELECT table_id, seated_as FROM results"
            " WHERE player = ? AND table_id IN (SELECT value FROM json_each(?))",
            person,
            json.dumps(list(tables)),
        )
        return dict(rows)

    async def drop_counts(self, *which: tuple[str, Collection[str]]) -> None:
        """Take some keys out of all the results of some players, given as (player, keys)."""
        listed = "key IN (SELECT value FROM json_each(?2))"
        sql = (
            "UPDATE results SET counts ="
            f" (SELECT json_group_object(key, value) FROM json_each(counts) WHERE NOT {listed})"
            f" WHERE player = ?1 AND EXISTS (SELECT 1 FROM json_each(counts) WHERE {listed})"
        )
        await self._database.write([(sql, (own, json.dumps(list(keys)))) for own, keys in which])


def entering(record: TableRecord, lines: Sequence[Line]) -> Iterator[Statement]:
    """Replace what a table adds to the statistics. The schema's triggers keep the totals."""
    yield "DELETE FROM results WHERE table_id = ?", (record.id,)
    players = sorted({seat.owner for seat in record.seats_ever if seat.has_played})
    viewers = json.dumps([_EVERYONE] if record.open else players)
    scored = {seat.name: seat for seat in record.seats if seat.scorer}
    for name, game, kind, _, won, counts, _ in lines:
        line, on_the_roster = name, None
        if seat := scored.get(name):
            yield from roster.scoring_for(name, seat.owner)
            line, on_the_roster = f"{seat.scorer}/{name}", name_key(name)
        row = (record.id, name_key(line), line, game, kind, record.updated, won, json.dumps(counts))
        yield _ENTER, (*row, viewers, on_the_roster, name)
    if lines:
        yield roster.showing_to_players("?"), (record.id,)


def _lines(rows: list[tuple[str, str, str, int, int, str, str]]) -> list[Line]:
    return [Line(*row[:5], Counter(json.loads(row[5])), row[6]) for row in rows]
