"""Storing the roster, and which lines of the statistics count under which names.

A line is known by a key: `bob` is a person's, `/bob` a roster name's, and `ann/bob` that of a
friend at Ann's keyboard, or of someone who has yet to accept her scoring.
"""

import json
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pubprotocol.names import name_key
from pubprotocol.records import RosterName
from pubserver.store.database import Database, Statement

_ENROL = (
    "INSERT OR IGNORE INTO roster SELECT ?1, ?2, ?3, NULL"
    " WHERE NOT EXISTS (SELECT 1 FROM people WHERE key = ?1)"
)
_IS_DONE = "EXISTS (SELECT 1 FROM merges WHERE line = ?1 AND taker = ?2 AND given AND taken)"


def name_of(key: str) -> str:
    """SQL for how a person's or a roster name's line is spelt; null for any other."""
    return (
        f"coalesce((SELECT name FROM people WHERE people.key = {key}), (SELECT name FROM roster"
        f" WHERE roster.key = substr({key}, 2) AND substr({key}, 1, 1) = '/'))"
    )


def showing_to_players(tables: str) -> str:
    """SQL by which a private game is counted for everyone in whose own line it stands."""
    return f"""
        UPDATE results SET viewers = (SELECT json_group_array(value) FROM (
            SELECT value FROM json_each(results.viewers) UNION SELECT player FROM results AS own
            WHERE own.table_id = results.table_id AND NOT instr(own.player, '/')
        )) WHERE table_id IN ({tables}) AND EXISTS (
            SELECT 1 FROM results AS own
            WHERE own.table_id = results.table_id AND NOT instr(own.player, '/') AND NOT EXISTS
            (SELECT 1 FROM json_each(results.viewers) WHERE value IN ('', own.player))
        )
    """


def scoring_for(name: str, scorer: str) -> Iterator[Statement]:
    """A new name goes on the roster. A person is offered the scorer's line for them."""
    key = name_key(name)
    yield _ENROL, (key, name, scorer)
    yield (
        "INSERT INTO merges SELECT ?2 || '/' || ?1, person, 1, 0 FROM ("
        " SELECT iif(key IS NULL, ?1, claimed_by) AS person"
        " FROM (SELECT 1) LEFT JOIN roster ON key = ?1"
        ") WHERE person NOT NULL ON CONFLICT (line, taker) DO UPDATE SET given = 1",
        (key, scorer),
    )


class Enrolled(NamedTuple):
    name: str
    # Name keys.
    keeper: str
    claimed_by: str | None


class Merging(NamedTuple):
    line: str
    taker: str
    # The name keys of those who answer for each.
    giver_is: str
    taker_is: str
    given: bool
    taken: bool


class RosterStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def find(self, key: str) -> Enrolled | None:
        sql = "SELECT name, keeper, claimed_by FROM roster WHERE key = ?"
        return next(map(Enrolled._make, await self._database.rows(sql, key)), None)

    async def kept_by(self, keeper: str) -> int:
        sql = "SELECT count(*) FROM roster WHERE keeper = ?"
        return int((await self._database.rows(sql, keeper))[0][0])

    async def names(self, keeper: str, most: int) -> list[RosterName]:
        """That person's own come first."""
        rows = await self._database.rows(
            "SELECT roster.name, keepers.name, coalesce(claimants.name, '') FROM roster"
            " JOIN people AS keepers ON keepers.key = keeper"
            " LEFT JOIN people AS claimants ON claimants.key = claimed_by"
            " ORDER BY keeper != ?, roster.key LIMIT ?",
            keeper,
            most,
        )
        return [{"name": name, "keeper": by, "claimed_by": own} for name, by, own in rows]

    async def enrol(self, names: Sequence[str], keeper: str) -> None:
        await self._database.write([(_ENROL, (name_key(name), name, keeper)) for name in names])

    async def has_results(self, line: str) -> bool:
        sql = "SELECT 1 FROM results WHERE player = ? LIMIT 1"
        return bool(await self._database.rows(sql, line))

    async def merges(self, person: str) -> list[Merging]:
        """Those in which the person answers for either line."""
        rows = await self._database.rows(
            "SELECT * FROM (SELECT line, taker,"
            " coalesce(givers.keeper, substr(line, 1, instr(line, '/') - 1)) AS giver_is,"
            " coalesce(takers.keeper, taker) AS taker_is, given, taken FROM merges"
            " LEFT JOIN roster AS givers ON line GLOB '/*' AND givers.key = substr(line, 2)"
            " LEFT JOIN roster AS takers ON taker GLOB '/*' AND takers.key = substr(taker, 2)"
            ") WHERE ? IN (giver_is, taker_is)",
            person,
        )
        return list(map(Merging._make, rows))

    async def takers(self, lines: Sequence[str]) -> dict[str, str]:
        """For those of the lines that have been merged, the name that they now count under."""
        rows = await self._database.rows(
            f"SELECT line, {name_of('taker')} FROM merges"
            " WHERE given AND taken AND line IN (SELECT value FROM json_each(?))",
            json.dumps(lines),
        )
        return dict(rows)

    async def agree(self, line: str, taker: str, given: bool, taken: bool) -> None:
        """Note one side's consent, or both, and merge the lines if none is now lacking."""
        is_claim = f"?1 GLOB '/*' AND ?2 NOT GLOB '/*' AND {_IS_DONE}"
        statements = [
            f"UPDATE results SET player = ?2, name = {name_of('?2')} WHERE player = ?1"
            f" AND {_IS_DONE}",
            showing_to_players(f"SELECT table_id FROM results WHERE player = ?2 AND {_IS_DONE}"),
            f"UPDATE roster SET claimed_by = ?2 WHERE key = substr(?1, 2) AND {is_claim}",
            # To claim a name from its keeper is to accept the keeper's scoring.
            "INSERT OR REPLACE INTO merges SELECT keeper || ?1, ?2, 1, 1 FROM roster"
            f" WHERE key = substr(?1, 2) AND {is_claim}",
            f"DELETE FROM roster WHERE '/' || key = ?1 AND ?2 GLOB '/*' AND {_IS_DONE}",
            f"DELETE FROM merges WHERE (taker = ?1 OR line = ?1 AND (taker != ?2 OR ?1 GLOB '/*'))"
            f" AND {_IS_DONE}",
        ]
        consent = [
            # A line is on offer to one name at a time.
            ("DELETE FROM merges WHERE line = ?1 AND taker != ?2 AND given AND ?3", (given,)),
            (
                "INSERT INTO merges VALUES (?1, ?2, ?3, ?4) ON CONFLICT (line, taker)"
                " DO UPDATE SET given = given OR ?3, taken = taken OR ?4",
                (given, taken),
            ),
        ]
        await self._database.write(
            [(sql, (line, taker, *more)) for sql, more in consent]
            + [(sql, (line, taker)) for sql in statements]
        )

    async def refuse(self, line: str, taker: str) -> None:
        sql = "DELETE FROM merges WHERE line = ? AND taker = ?"
        await self._database.write([(sql, (line, taker))])
