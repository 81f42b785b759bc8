"""The database's layout, and bringing an older one up to date."""

import sqlite3

# Parts of the second step.
_ADD_NEW_RESULT = """
        INSERT INTO standings
        SELECT value, new.player, new.game, new.kind, new.name, 1, new.won
        FROM json_each(new.viewers) WHERE true
        ON CONFLICT (viewer, player, game, kind)
        DO UPDATE SET name = new.name, games = games + 1, wins = wins + new.won;
        INSERT INTO totals
        SELECT who.value, new.player, new.game, new.kind, n.key GLOB 'heat/*', n.key, n.value
        FROM json_each(new.viewers) AS who, json_each(new.counts) AS n WHERE true
        ON CONFLICT (viewer, player, game, kind, heat, key)
        DO UPDATE SET count = count + excluded.count;
"""
_WITHDRAW_OLD_RESULT = """
        UPDATE standings SET games = games - 1, wins = wins - old.won
        WHERE viewer IN (SELECT value FROM json_each(old.viewers))
        AND (player, game, kind) = (old.player, old.game, old.kind);
        INSERT INTO totals
        SELECT who.value, old.player, old.game, old.kind, n.key GLOB 'heat/*', n.key, -n.value
        FROM json_each(old.viewers) AS who, json_each(old.counts) AS n WHERE true
        ON CONFLICT (viewer, player, game, kind, heat, key)
        DO UPDATE SET count = count + excluded.count;
        DELETE FROM standings WHERE viewer IN (SELECT value FROM json_each(old.viewers))
        AND player = old.player AND games = 0;
        DELETE FROM totals WHERE viewer IN (SELECT value FROM json_each(old.viewers))
        AND player = old.player AND count = 0;
"""

# Entry N takes the database from version N to N + 1. A released entry never changes.
MIGRATIONS: tuple[str, ...] = (
    """
    CREATE TABLE people (
        key TEXT PRIMARY KEY,
        name TEXT NOT NULL,
        created REAL NOT NULL,
        banned INTEGER NOT NULL DEFAULT 0
    ) WITHOUT ROWID;

    CREATE TABLE manners (
        person TEXT PRIMARY KEY,
        manners TEXT NOT NULL
    ) WITHOUT ROWID;

    -- What each name looks like, so that no later name can pass for it.
    CREATE TABLE likenesses (
        likeness TEXT PRIMARY KEY,
        person TEXT NOT NULL
    ) WITHOUT ROWID;

    CREATE TABLE devices (
        person TEXT NOT NULL,
        token_hash BLOB NOT NULL,
        PRIMARY KEY (person, token_hash)
    ) WITHOUT ROWID;
    CREATE INDEX devices_by_token ON devices (token_hash);

    CREATE TABLE tables (
        id INTEGER PRIMARY KEY,
        record TEXT NOT NULL
    );

    -- Finds a person's tables. It is derived from the records.
    CREATE TABLE seats (
        table_id INTEGER NOT NULL,
        person TEXT NOT NULL,
        status TEXT NOT NULL,
        PRIMARY KEY (table_id, person)
    ) WITHOUT ROWID;
    CREATE INDEX seats_by_person ON seats (person, status, table_id);

    CREATE TABLE journal (
        table_id INTEGER NOT NULL,
        sequence INTEGER NOT NULL,
        kind TEXT NOT NULL,
        seat INTEGER,
        text TEXT NOT NULL,
        chances TEXT NOT NULL,
        move_id TEXT NOT NULL,
        PRIMARY KEY (table_id, sequence)
    ) WITHOUT ROWID;

    -- Written to learn whether a disk that was full has room again.
    CREATE TABLE trial (id INTEGER PRIMARY KEY, filler BLOB NOT NULL);

    -- Each person's part in each finished game. `counts` is a JSON object of whole numbers.
    CREATE TABLE results (
        table_id INTEGER NOT NULL,
        player TEXT NOT NULL,
        name TEXT NOT NULL,
        game TEXT NOT NULL,
        kind TEXT NOT NULL,
        finished REAL NOT NULL,
        won INTEGER NOT NULL,
        counts TEXT NOT NULL
    );
    CREATE INDEX results_by_table ON results (table_id);
    CREATE INDEX results_by_player ON results (player, game, kind, finished);

    -- The sums of the results, kept by the two triggers, so that no query adds up a lifetime.
    CREATE TABLE standings (
        player TEXT NOT NULL,
        game TEXT NOT NULL,
        kind TEXT NOT NULL,
        name TEXT NOT NULL,
        games INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        PRIMARY KEY (player, game, kind)
    ) WITHOUT ROWID;

    CREATE TABLE totals (
        player TEXT NOT NULL,
        game TEXT NOT NULL,
        kind TEXT NOT NULL,
        heat INTEGER NOT NULL,
        key TEXT NOT NULL,
        count INTEGER NOT NULL,
        PRIMARY KEY (player, game, kind, heat, key)
    ) WITHOUT ROWID;

    CREATE TRIGGER result_added AFTER INSERT ON results BEGIN
        INSERT INTO standings VALUES (new.player, new.game, new.kind, new.name, 1, new.won)
        ON CONFLICT (player, game, kind)
        DO UPDATE SET name = new.name, games = games + 1, wins = wins + new.won;
        INSERT INTO totals
        SELECT new.player, new.game, new.kind, key GLOB 'heat/*', key, value
        FROM json_each(new.counts) WHERE true
        ON CONFLICT (player, game, kind, heat, key) DO UPDATE SET count = count + excluded.count;
    END;

    CREATE TRIGGER result_withdrawn AFTER DELETE ON results BEGIN
        UPDATE standings SET games = games - 1, wins = wins - old.won
        WHERE (player, game, kind) = (old.player, old.game, old.kind);
        INSERT INTO totals
        SELECT old.player, old.game, old.kind, key GLOB 'heat/*', key, -value
        FROM json_each(old.counts) WHERE true
        ON CONFLICT (player, game, kind, heat, key) DO UPDATE SET count = count + excluded.count;
        DELETE FROM standings WHERE player = old.player AND games = 0;
        DELETE FROM totals WHERE player = old.player AND count = 0;
    END;
    """,
    f"""
    -- Who may count each result: '' for everyone, or else the people who played at its table.
    ALTER TABLE results ADD viewers TEXT NOT NULL DEFAULT '[]';
    UPDATE results SET viewers = (
        SELECT CASE WHEN json_extract(record, '$.open') THEN '[""]' ELSE (
            SELECT json_group_array(DISTINCT json_extract(value, '$.owner'))
            FROM json_each(record, '$.seats')
            WHERE json_extract(value, '$.tenure') IN ('seated', 'left')
        ) END FROM tables WHERE id = table_id
    ) WHERE table_id IN (SELECT id FROM tables WHERE json_valid(record));

    DROP TRIGGER result_added;
    DROP TRIGGER result_withdrawn;
    DROP TABLE standings;
    DROP TABLE totals;

    -- The sums of the results for each viewer, so that no query adds up a lifetime.
    CREATE TABLE standings (
        viewer TEXT NOT NULL,
        player TEXT NOT NULL,
        game TEXT NOT NULL,
        kind TEXT NOT NULL,
        name TEXT NOT NULL,
        games INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        PRIMARY KEY (viewer, player, game, kind)
    ) WITHOUT ROWID;

    CREATE TABLE totals (
        viewer TEXT NOT NULL,
        player TEXT NOT NULL,
        game TEXT NOT NULL,
        kind TEXT NOT NULL,
        heat INTEGER NOT NULL,
        key TEXT NOT NULL,
        count INTEGER NOT NULL,
        PRIMARY KEY (viewer, player, game, kind, heat, key)
    ) WITHOUT ROWID;

    CREATE TRIGGER result_added AFTER INSERT ON results BEGIN
        {_ADD_NEW_RESULT}
    END;

    CREATE TRIGGER result_withdrawn AFTER DELETE ON results BEGIN
        {_WITHDRAW_OLD_RESULT}
    END;

    CREATE TEMP TABLE recounted AS SELECT * FROM results ORDER BY rowid;
    DELETE FROM results;
    DELETE FROM totals;
    INSERT INTO results SELECT * FROM recounted;
    DROP TABLE recounted;

    -- The name on the seat. `player` and `name` change when one line is merged into another.
    ALTER TABLE results ADD seated_as TEXT NOT NULL DEFAULT '';
    UPDATE results SET seated_as = name;
    CREATE INDEX results_by_player_and_table ON results (player, table_id);

    CREATE TRIGGER result_changed AFTER UPDATE ON results BEGIN
        {_WITHDRAW_OLD_RESULT}
        {_ADD_NEW_RESULT}
    END;

    -- Unlike games of darts are kept apart, and a game with no opponent is marked.
    UPDATE results SET (kind, counts) = (
        SELECT results.kind || '/' || CASE
            WHEN variant = 'x01' THEN json_extract(settings, '$.start')
                || iif(json_extract(settings, '$.double_in'), ' double in', '')
                || iif(json_extract(settings, '$.double_out'), '', ' straight out')
            WHEN json_extract(settings, '$.cutthroat') THEN 'cut-throat'
            ELSE variant END,
            iif(json_extract(settings, '$.players') = 1, json_set(counts, '$.unopposed', 1), counts)
        FROM (
            SELECT json_extract(record, '$.settings') AS settings,
                json_extract(record, '$.settings.variant') AS variant
            FROM tables WHERE id = table_id
        )
    ) WHERE game = 'darts' AND table_id IN (
        SELECT id FROM tables
        WHERE iif(json_valid(record), json_extract(record, '$.settings.variant'), NULL) NOT NULL
    );

    -- Players who need no device. Their results are under '/' and their key, until it is claimed.
    CREATE TABLE roster (
        key TEXT PRIMARY KEY,
        name TEXT NOT NULL,
        keeper TEXT NOT NULL,
        claimed_by TEXT
    ) WITHOUT ROWID;

    -- Once it is both given and taken, a line's results count for the taker.
    CREATE TABLE merges (
        line TEXT NOT NULL,
        taker TEXT NOT NULL,
        given INTEGER NOT NULL,
        taken INTEGER NOT NULL,
        PRIMARY KEY (line, taker)
    ) WITHOUT ROWID;
    CREATE INDEX merges_by_taker ON merges (taker);

    CREATE TABLE events (id INTEGER PRIMARY KEY, live INTEGER NOT NULL);
    CREATE TABLE event_journal (
        id INTEGER PRIMARY KEY,
        event_id INTEGER NOT NULL,
        line TEXT NOT NULL
    );
    CREATE INDEX event_journal_by_event ON event_journal (event_id, id);

    -- Where a long game's hands end. It is derived from the journal, and may lack any game.
    CREATE TABLE bookmarks (
        table_id INTEGER NOT NULL,
        hand INTEGER NOT NULL,
        sequence INTEGER NOT NULL,
        final INTEGER NOT NULL,
        players TEXT NOT NULL,
        carried TEXT NOT NULL,
        PRIMARY KEY (table_id, hand)
    );
    """,
)


class UnusableDatabase(Exception):
    """The server must not start on this data directory. The message says why."""


def check_version(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise UnusableDatabase(
            f"The database is of version {version}, and this pubserver knows only up to "
            f"{len(MIGRATIONS)}. Upgrade pubgames."
        )
    return version


def migrate(connection: sqlite3.Connection) -> None:
    """Each step is one transaction, so a crash leaves a whole version."""
    for version in range(check_version(connection), len(MIGRATIONS)):
        connection.executescript(
            f"BEGIN; {MIGRATIONS[version]}; PRAGMA user_version = {version + 1}; COMMIT;"
        )
