"""What befalls a real server: signals, a disk that takes no more, a rival, and a restore."""

import asyncio
import sqlite3
import sys
from contextlib import closing, suppress
from urllib.error import HTTPError

import psutil
import pytest

from pubprotocol.messages.answers import Explanation
from pubprotocol.messages.client import Explain
from pubprotocol.messages.server import Refused
from pubserver.games.registry import GAMES
from pubserver.store.store import DATABASE_FILE
from tests.end_to_end.evening import Evening, PubProcess, clean_environment
from tests.end_to_end.test_operating import fetch
from tests.load.crowd import acknowledged, busy_pub, moves_made, play_on, stored_moves
from tests.load.kills import kill_repeatedly
from tests.load.wire import trusting_anyone
from tests.processes import has_ended
from tests.server.house.pub import until
from tests.server.net.sockets import Callers
from tests.server.store.files import snapshot


async def pubserver(*words):
    """The exit status, and everything that it printed."""
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "pubserver", *map(str, words)),
        env=clean_environment(host="127.0.0.1", port=0, no_mdns=1),
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    try:
        printed, _ = await asyncio.wait_for(process.communicate(), 120)
    finally:
        with suppress(ProcessLookupError):
            process.kill()
    return process.returncode, printed.decode()


async def test_nothing_acknowledged_is_lost_when_the_server_is_killed(tmp_path):
    tally = await kill_repeatedly(tmp_path, rounds=3, tables_a_game=1)
    assert tally["moves_in_flight"] > 0
    faults = ("moves_lost", "moves_doubled", "moves_refused", "games_set_back")
    assert {fault: tally[fault] for fault in faults} == dict.fromkeys(faults, 0)


async def test_sigterm_tells_everyone_and_leaves_nothing_behind(tmp_path, capfd):
    async with busy_pub(tmp_path) as (pub, parties), Callers(pub.port) as callers:
        [ann] = await callers.table_of("ann", game="45s")
        await ann.send(Explain(seat=ann.table.mine[0], subject="20"))
        await ann.next(Explanation | Refused)
        workers = psutil.Process(pub.process.pid).children()
        assert workers
        _, silent = await asyncio.open_connection("127.0.0.1", pub.port)
        for party in parties:
            party.play()
        await until(lambda: moves_made(parties) > 50)
        assert await pub.stop() == 0
        silent.close()

        goodbye = await ann.goodbye()
        assert (goodbye.code, goodbye.reconnect) == ("shutdown", True)
        for party in parties:
            await asyncio.gather(*(member.wire.wait_closed() for member in party.members))
            assert [complaint["code"] for complaint in party.complaints] == ["shutdown"] * 4
        await until(lambda: all(has_ended(worker.pid) for worker in workers))
    assert capfd.readouterr().err == ""
    assert not (tmp_path / f"{DATABASE_FILE}-wal").exists()
    assert acknowledged(parties) <= set(stored_moves(tmp_path))


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
async def test_a_disk_that_takes_no_more_refuses_moves_until_it_has_room(tmp_path):
    async with busy_pub(tmp_path) as (pub, parties):
        server, health = psutil.Process(pub.process.pid), f"http://{pub.address}/healthz"
        usual = server.rlimit(psutil.RLIMIT_FSIZE)
        # The system stops a write part of the way through a page.
        room = (tmp_path / f"{DATABASE_FILE}-wal").stat().st_size + 100_000
        server.rlimit(psutil.RLIMIT_FSIZE, (room, usual[1]))
        for party in parties:
            party.play()
        await until(lambda: all(party.complaints for party in parties))
        for party in parties:
            party.stop()
            [refusal] = party.complaints
            assert (refusal["code"], refusal["request"]) == ("storage", "move")
            assert "Nothing has changed" in refusal["reason"]
            assert party.furthest == party.acknowledged[-1][:2]
        assert set(stored_moves(tmp_path)) == acknowledged(parties)
        with pytest.raises(HTTPError, match="503"):
            await fetch(health)

        server.rlimit(psutil.RLIMIT_FSIZE, usual)
        assert await fetch(health) == "ok\n"
        for party in parties:
            party.look_again()
        await play_on(parties, 5)
        await pub.kill()
        await pub.start()
        assert set(stored_moves(tmp_path)) == acknowledged(parties)
        assert [len(party.complaints) for party in parties] == [1] * len(GAMES)


async def test_a_second_server_is_refused_and_touches_nothing(tmp_path):
    async with busy_pub(tmp_path) as (_, parties):
        before = snapshot(tmp_path)
        status, printed = await pubserver("--data", tmp_path)
        assert (status, "Another pubserver is using" in printed) == (1, True)
        assert snapshot(tmp_path) == before
        await play_on(parties, 3)
        assert len(stored_moves(tmp_path)) == 3 * len(GAMES)


async def test_a_database_from_a_later_version_is_refused_in_one_line(tmp_path):
    with closing(sqlite3.connect(tmp_path / DATABASE_FILE)) as database:
        database.execute("PRAGMA user_version = 99")
    before = snapshot(tmp_path)
    status, printed = await pubserver("--data", tmp_path)
    [line] = printed.splitlines()
    assert (status, "version 99" in line, "Upgrade" in line) == (1, True, True)
    assert snapshot(tmp_path) == before


async def test_a_backup_made_during_play_opens_with_every_game_in_it(tmp_path):
    tls = trusting_anyone()
    live, copy = tmp_path / "live", tmp_path / "the copy"
    async with busy_pub(live, tls=tls) as (pub, parties):
        await play_on(parties, 10)
        before, tables = acknowledged(parties), [party.table for party in parties]
        for party in parties:
            party.play()
        status, printed = await pubserver("backup", copy, "--data", live)
        assert (status, f"pubserver --data '{copy}'" in printed) == (0, True)
        for party in parties:
            await party.rest()
            assert not party.complaints
    assert {path.name for path in copy.iterdir()} == {DATABASE_FILE, "certificate.pem"}
    assert not any(path.stat().st_mode & 0o077 for path in (copy, *copy.iterdir()))
    assert before < set(stored_moves(copy)) <= acknowledged(parties)

    restored = PubProcess(copy, **pub.settings)
    await restored.start()
    try:
        for party, table in zip(parties, tables, strict=True):
            party.furthest = (table, 0)
            assert await party.come_back(restored.url, tls) > (table, 10)
        kept = len(stored_moves(copy))
        await play_on(parties, 3)
        assert len(stored_moves(copy)) == kept + 3 * len(GAMES)
    finally:
        for party in parties:
            party.leave()
        await restored.stop()


async def test_a_client_takes_a_restored_pub_for_the_one_that_it_knows(tmp_path):
    async with Evening(tmp_path) as evening:
        [ann] = await evening.table_of("ann", "COMP", "COMP", "COMP")
        assert (await pubserver("--data", evening.pub.data, "backup", tmp_path / "copy"))[0] == 0
        await evening.pub.kill()
        await ann.until(lambda: not ann.session.link.online)
        evening.pub.data = tmp_path / "copy"
        await evening.pub.start()
        await ann.until(lambda: ann.session.link.online)
        await ann.quit()
        await evening.run("ann").sees("F3 sheet")
