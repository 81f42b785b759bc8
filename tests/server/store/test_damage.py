import sqlite3
from contextlib import closing

import pytest

from pubprotocol.refusal import Refusal
from pubserver.backup import back_up
from pubserver.store.schema import UnusableDatabase
from pubserver.store.store import DATABASE_FILE, Store
from tests.server.house.pub import Pub
from tests.server.store.files import snapshot


@pytest.fixture
async def file(tmp_path):
    async with Pub(tmp_path) as pub:
        await pub.table_of("ann", "bob", "cat", "dan")
    return tmp_path / DATABASE_FILE


def zero_first_page_of(file, name):
    with closing(sqlite3.connect(f"{file.as_uri()}?immutable=1", uri=True)) as database:
        [(page,)] = database.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [name])
        [(size,)] = database.execute("PRAGMA page_size")
    with file.open("r+b") as damaged:
        damaged.seek((page - 1) * size)
        damaged.write(bytes(size))


@pytest.mark.parametrize("name", ["people", "devices_by_token", "journal", "seats", "totals"])
async def test_damage_anywhere_is_found_and_logged_once(file, name, monkeypatch, caplog):
    monkeypatch.setattr("pubserver.store.soundness._REST_FOR_EACH_SECOND", 0)
    monkeypatch.setattr("pubserver.store.soundness._LONGEST_WAIT_SECONDS", None)
    store = Store(file.parent)
    assert await store.is_working()
    zero_first_page_of(file, name)
    assert [await store.is_working() for _ in range(2)] == [False, False]
    await store.close()
    assert caplog.text.count("is damaged") == 1


@pytest.mark.parametrize(
    "loss", ["emptied", "emptied beside its log", "gone from its log", "foreign"]
)
async def test_a_lost_database_is_not_taken_for_a_new_pub(file, loss):
    file.write_bytes(b"")
    if "log" in loss:
        file.with_name(f"{file.name}-wal").write_bytes(b"the latest moves")
    if "gone" in loss:
        file.unlink()
    if loss == "foreign":
        with closing(sqlite3.connect(file)) as other:
            other.execute("CREATE TABLE recipes (name)")
    before = snapshot(file.parent)
    with pytest.raises(UnusableDatabase, match="Restore a backup"):
        Store(file.parent)
    assert snapshot(file.parent) == before


async def test_an_emptied_database_is_not_backed_up(file):
    file.write_bytes(b"")
    with pytest.raises(Refusal, match="damaged"):
        back_up(file.parent, file.parent / "copy")


async def test_a_first_start_that_was_killed_does_not_stop_the_second(tmp_path):
    (tmp_path / f"new-{DATABASE_FILE}").write_bytes(b"half a page")
    async with Pub(tmp_path) as pub:
        assert (await pub.enter("ann")).visitor.name == "ann"
