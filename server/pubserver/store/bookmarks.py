"""Storing where a long game's hands end, so that a review need not replay it all."""

from collections.abc import Awaitable, Iterator, Sequence

from pubserver.games.match import Bookmark, Progress
from pubserver.store.database import Database, Statement


class BookmarkStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def around(self, table: int, hand: int) -> tuple[list[Bookmark], int]:
        """Those that a review of the hand can use, and the journal's length, at one moment."""
        rows = await self._database.rows(
            "WITH own AS NOT MATERIALIZED (SELECT * FROM bookmarks WHERE table_id = ?1),"
            " last(n) AS (SELECT max(hand) FROM own)"
            " SELECT length, hand, sequence, final, players, carried"
            " FROM (SELECT max(sequence) AS length FROM journal WHERE table_id = ?1)"
            " LEFT JOIN own ON hand IN ("
            "  VALUES (?2 - 2), (?2) UNION SELECT min(hand) FROM own"
            "  UNION SELECT n - column1 FROM last, (VALUES (0), (1), (2), (3))"
            " ) ORDER BY hand",
            table,
            hand,
        )
        return [Bookmark(*row[1:]) for row in rows if row[1]], rows[0][0] or 0

    def fill_in(self, table: int, bookmarks: Sequence[Bookmark], length: int) -> Awaitable[None]:
        """For a game stored without them. Not if it has gone on since: that may be a correction."""
        sql = (
            "INSERT OR IGNORE INTO bookmarks SELECT ?1, ?3, ?4, ?5, ?6, ?7"
            " WHERE ?2 = (SELECT max(sequence) FROM journal WHERE table_id = ?1)"
        )
        return self._database.write([(sql, (table, length, *mark)) for mark in bookmarks])


def keeping_up(table: int, progress: Progress) -> Iterator[Statement]:
    """To be stored with the step's entry."""
    match, step = progress.match, progress.step
    if step.reopens:
        standing = match.hands - step.closes_hand
        yield "DELETE FROM bookmarks WHERE table_id = ? AND hand > ?", (table, standing)
    if step.closes_hand and (bookmark := match.bookmark(match.hands)):
        yield "REPLACE INTO bookmarks VALUES (?, ?, ?, ?, ?, ?)", (table, *bookmark)
