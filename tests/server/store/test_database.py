import asyncio
import shutil
import sqlite3
from contextlib import closing

import pytest

from pubprotocol.refusal import Refusal
from pubserver.store import schema
from pubserver.store.database import Database
from pubserver.store.schema import MIGRATIONS, UnusableDatabase
from tests.server.store.files import snapshot


@pytest.fixture
async def database(tmp_path):
    database = Database(tmp_path / "db")
    yield database
    await database.close()


def adding(key, name="name"):
    return ("INSERT INTO people VALUES (?, ?, ?, ?)", (key, name, 0, 0))


async def keys(database):
    return [key for (key,) in await database.rows("SELECT key FROM people ORDER BY key")]


async def test_a_commit_waits_for_the_disk(database):
    settings = [database._writer.execute(f"PRAGMA {n}") for n in ("journal_mode", "synchronous")]
    assert [setting.fetchone() for setting in settings] == [("wal",), (2,)]
    assert database._writer.execute("PRAGMA fullfsync").fetchone() == (1,)


async def test_a_bad_write_is_undone_whole_and_spares_its_group(database):
    batches = [["a"], ["b"], ["c", "a"], ["d"]]
    writes = [database.write([adding(key) for key in batch]) for batch in batches]
    outcomes = await asyncio.gather(*writes, return_exceptions=True)
    assert [outcome and outcome.code for outcome in outcomes] == [None, None, "storage", None]
    assert await keys(database) == ["a", "b", "d"]
    assert not database.failing


@pytest.mark.parametrize(("writes", "rests"), [(1, 0), (4, 0), (20, 1)])
async def test_only_a_busy_pub_waits_for_more_to_commit(database, monkeypatch, writes, rests):
    rested, sleep = [], asyncio.sleep
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: rested.append(seconds) or sleep(0))
    await asyncio.gather(*(database.write([adding(str(key))]) for key in range(writes)))
    await database.write([adding("last")])
    assert len(rested) == rests
    assert len(await keys(database)) == writes + 1


async def test_writes_that_come_together_share_a_commit_and_keep_their_order(database):
    run, names = [], [f"{number:03}" for number in range(220)]
    database._writer.set_trace_callback(run.append)
    batches = [[adding(name)] for name in names]
    batches.insert(170, [("DELETE FROM people", ())])
    await asyncio.gather(*map(database.write, batches))
    assert " ".join(sql.split()[0] for sql in run) == "BEGIN INSERT INSERT DELETE INSERT COMMIT"
    assert await keys(database) == names[170:]


async def test_a_full_database_says_so_once_and_recovers_by_itself(database, caplog):
    [(pages,)] = await database.rows("PRAGMA page_count")
    await database.write([(f"PRAGMA max_page_count = {pages}", ())])
    for _ in range(3):
        with pytest.raises(Refusal, match="disk is full"):
            await database.write([adding("a"), adding("b", "x" * 20_000)])
        assert not await database.can_write()
    assert (await keys(database), len(caplog.records)) == ([], 1)
    database._writer.execute("PRAGMA max_page_count = 1000000")
    assert await database.can_write()
    await database.write([adding("b", "x" * 20_000)])
    assert await keys(database) == ["b"]


async def test_migrations_run_in_order_once_and_keep_what_was_there(tmp_path, monkeypatch):
    old = Database(tmp_path / "db")
    await old.write([adding("ann")])
    await old.close()
    later = ("ALTER TABLE people ADD pints DEFAULT 1", "UPDATE people SET pints = pints + 1")
    monkeypatch.setattr(schema, "MIGRATIONS", MIGRATIONS + later)
    for _ in range(2):
        new = Database(tmp_path / "db")
        assert await new.rows("SELECT key, pints FROM people") == [("ann", 2)]
        assert await new.rows("PRAGMA user_version") == [(len(MIGRATIONS) + 2,)]
        await new.close()


async def test_a_migration_that_fails_leaves_the_version_before_it(tmp_path, monkeypatch):
    old = Database(tmp_path / "db")
    await old.write([adding("ann")])
    await old.close()
    with monkeypatch.context() as patch:
        patch.setattr(schema, "MIGRATIONS", (*MIGRATIONS, "DELETE FROM people; DROP TABLE absent"))
        with pytest.raises(UnusableDatabase, match="no such table"):
            Database(tmp_path / "db")
    old = Database(tmp_path / "db")
    assert await keys(old) == ["ann"]
    await old.close()


@pytest.mark.parametrize("crashed", [False, True])
async def test_a_later_versions_database_is_left_exactly_as_it_is(tmp_path, crashed):
    stopped, killed = tmp_path / "stopped", tmp_path / "killed"
    stopped.mkdir()
    with closing(sqlite3.connect(stopped / "db", isolation_level=None)) as later:
        later.executescript("PRAGMA journal_mode = WAL; CREATE TABLE t (x); PRAGMA user_version=99")
        shutil.copytree(stopped, killed)
    directory = killed if crashed else stopped
    before = snapshot(directory)
    assert ("db-wal" in before) == crashed
    with pytest.raises(UnusableDatabase, match="version 99"):
        Database(directory / "db")
    assert snapshot(directory) == before


async def test_a_file_that_is_no_database_is_left_as_it_is(tmp_path):
    (tmp_path / "db").write_text("my shopping list\n" * 100)
    before = snapshot(tmp_path)
    with pytest.raises(UnusableDatabase, match="not a database"):
        Database(tmp_path / "db")
    assert snapshot(tmp_path) == before
