"""Robots in real worker processes, which are made to crash, overrun or think for ever."""

import asyncio
import os
import signal

import pytest

from pubprotocol.messages.client import Guest, Invite, Say, Type
from pubprotocol.messages.server import Typing
from pubserver.robots.registry import robot_for
from pubserver.workers import Crashed, Overloaded, Workers
from tests.processes import has_ended
from tests.server.house.pub import Pub, until
from tests.server.troubles import crash, hang


class Troubled:
    """A real pool, whose next jobs are swapped for troubles."""

    def __init__(self, pool):
        self.pool, self.troubles, self.finished = pool, [], 0

    async def run(self, seconds, *job):
        result = await self.pool.run(*self.troubles.pop() if self.troubles else (120, *job))
        self.finished += 1
        return result

    def stop(self):
        self.pool.stop()


@pytest.fixture
def workers():
    workers = Workers(searchers=1)
    workers.quick, workers.deep = Troubled(workers.quick), Troubled(workers.deep)
    yield workers
    workers.stop()


@pytest.mark.parametrize("trouble", ["crash", "overrun", "exception", "nonsense"])
async def test_a_worker_in_trouble_costs_one_rule_of_thumb_move(
    tmp_path, workers, monkeypatch, trouble
):
    robot, by_thumb = robot_for("45s"), []
    quick_move = robot.quick_move
    monkeypatch.setattr(robot, "quick_move", lambda view: by_thumb.append(1) or quick_move(view))
    job = {
        "crash": (120, crash),
        "overrun": (0.05, hang, tmp_path / "thinking"),
        "exception": (120, divmod, 1, 0),
        "nonsense": (120, str, "no such move"),
    }
    workers.quick.troubles.append(job[trouble])
    async with Pub(tmp_path, workers) as pub:
        [ann] = await pub.table_of("ann", game="45s", players=4)
        await pub.play(1)
        journal = await pub.store.tables.journal(ann.table.table)
    by_robots = [entry for entry in journal if entry.seat not in (None, *ann.table.mine)]
    assert len(by_robots) >= 3
    assert len(by_thumb) == 1
    assert workers.quick.finished == len(by_robots) - (trouble != "nonsense")
    assert ann.acting_seats


async def test_a_worker_that_overruns_is_killed_and_replaced(tmp_path, workers):
    pool = workers.records
    first = await pool.run(120, os.getpid)
    assert not has_ended(first)
    with pytest.raises(Overloaded):
        await pool.run(0.05, hang, tmp_path / "thinking")
    await until(lambda: has_ended(first))
    assert await pool.run(120, os.getpid) != first


@pytest.mark.parametrize("noticed", [False, True])
async def test_a_worker_that_died_idle_costs_the_next_job_nothing(workers, noticed):
    first = await workers.records.run(120, os.getpid)
    os.kill(first, signal.SIGKILL)
    if noticed:
        await until(lambda: has_ended(first))
    assert await workers.records.run(120, os.getpid) != first


async def test_the_log_tells_a_crash_from_overload(tmp_path, workers, caplog):
    pool, thinking = workers.quick.pool, tmp_path / "thinking"
    with pytest.raises(Crashed):
        await pool.run(120, crash)
    with pytest.raises(Overloaded):
        await pool.run(0.05, hang, tmp_path / "overrunning")
    busy = asyncio.create_task(pool.run(120, hang, thinking))
    await until(thinking.exists)
    with pytest.raises(Overloaded):
        await pool.run(0.05, os.getpid)
    busy.cancel()
    assert caplog.messages == [
        "Crash: the worker process for 'crash' died.",
        "Overload: 'hang' was stopped for taking too long.",
        "Overload: no worker was free for 'getpid' in 0.05 s.",
    ]


async def test_thinking_robots_hold_up_no_other_table_and_no_talk(tmp_path, workers):
    thinking = tmp_path / "thinking"
    workers.deep.troubles += [(600, hang, thinking)] * 8
    async with Pub(tmp_path, workers) as pub:
        ann, bob = await pub.table_of("ann", "bob", game="darts")
        cat = await pub.enter("cat")
        hosts = [await pub.enter(f"host{number}") for number in range(8)]
        for host, skill in [*((host, "expert") for host in hosts), (cat, "beginner")]:
            await host.request(Invite(guests=[Guest(name="COMP", skill=skill)], game="darts"))
            for _ in range(3):
                await host.request(host.a_move("20 0 16"))
        await until(lambda: thinking.exists() and not workers.deep.troubles)

        # One expert never stops thinking, and seven wait behind it.
        await ann.request(ann.a_move("T20 0 16"))
        await ann.request(Type(text="ni"))
        await hosts[0].request(Say(text="take your time"))
        await until(lambda: cat.view.public["thrown"] == 6)
        assert (bob.view.public["thrown"], bob.last(Typing).text) == (1, "ni")
        assert hosts[0].talk[-1] == "take your time"
        assert [host.view.public["thrown"] for host in hosts] == [3] * 8
