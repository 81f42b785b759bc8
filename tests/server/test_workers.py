"""Robots in real worker processes, which are made to crash, overrun or think for ever."""

import asyncio
import os
import signal

import pytest

from pubprotocol.messages.client import Guest, Invite
from pubprotocol.messages.lobby_requests import Say, Type
from pubprotocol.messages.server import Typing
from pubserver.robots.bridge import solver
from pubserver.robots.registry import robot_for
from pubserver.workers import Crashed, Overloaded, WorkerPool, Workers
from tests.processes import has_ended
from tests.server.house.pub import Pub, until
from tests.server.troubles import crash, hang


class Troubled:
    """A real pool, whose next jobs are swapped for troubles."""

    def __init__(self, pool):
        self.pool, self.troubles, self.finished = pool, [], 0

    async def run(self, seconds, *job, **manner):
        if self.troubles:
            return await self.pool.run(*self.troubles.pop())
        result = await self.pool.run(120, *job, **manner)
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
    assert workers.quick.finished == len(by_robots) - 1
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


@pytest.mark.skipif(not solver.available(), reason="only the solver's searches are long")
async def test_searches_hold_up_no_other_table_no_short_work_and_no_talk(tmp_path, workers):
    thinking = tmp_path / "thinking"
    workers.deep.troubles += [(600, hang, thinking)] * 8
    async with Pub(tmp_path, workers) as pub:
        ann, bob = await pub.table_of("ann", "bob", game="darts")
        cat = await pub.enter("cat")
        hosts = [await pub.enter(f"host{number}") for number in range(8)]
        experts = [Guest(name="COMP", skill="expert")] * 3
        for host in hosts:
            await host.request(Invite(guests=experts, game="bridge"))
            await host.request(host.a_move("P"))
        await until(lambda: thinking.exists() and not workers.deep.troubles)

        # One Expert never stops thinking, and seven wait behind it.
        await cat.request(Invite(guests=experts[:1], game="darts"))
        for _ in range(3):
            await cat.request(cat.a_move("20 0 16"))
        await ann.request(ann.a_move("T20 0 16"))
        await ann.request(Type(text="ni"))
        await hosts[0].request(Say(text="take your time"))
        await until(lambda: cat.view.public["thrown"] == 6)
        assert workers.quick.finished == 3
        assert (bob.view.public["thrown"], bob.last(Typing).text) == (1, "ni")
        assert hosts[0].talk[-1] == "take your time"
        assert [host.view.public["calls"] for host in hosts] == [["P"]] * 8


@pytest.fixture
def still_pool(monkeypatch):
    """One worker, in this process, and a clock that only the test moves."""

    async def inline(self, seconds, function, *arguments):
        await asyncio.sleep(0)
        return function(*arguments)

    monkeypatch.setattr("pubserver.workers._Worker.run", inline)
    pool = WorkerPool(1)
    pool.now = 0.0
    monkeypatch.setattr(asyncio.BaseEventLoop, "time", lambda loop: pool.now)
    return pool


async def test_a_persons_wait_comes_before_robots_alone(still_pool):
    done = []
    jobs = {"first": False, "robots": False, "more robots": False, "ann": True, "bob": True}
    await asyncio.gather(*(still_pool.run(6, done.append, job, awaited=jobs[job]) for job in jobs))
    assert done == ["first", "ann", "bob", "robots", "more robots"]


async def test_robots_alone_are_passed_over_only_for_a_while(still_pool):
    served = []

    def a_seconds_work(name):
        served.append(name)
        still_pool.now += 1

    async def person():
        for _ in range(10):
            await still_pool.run(6, a_seconds_work, "person")

    robots = still_pool.run(6, a_seconds_work, "robots", awaited=False)
    await asyncio.gather(person(), person(), robots)
    assert 4 <= served.index("robots") <= 6


async def test_a_search_thinks_less_the_more_people_wait_behind_it(still_pool):
    def effort(awaited=True):
        return still_pool.run(6, float, awaited=awaited, elastic=True)

    assert await effort() == await effort(awaited=False) == 1
    _, *efforts = await asyncio.gather(*(effort() for _ in range(20)))
    assert efforts == sorted(efforts)
    assert 0 < efforts[0] < 0.1
    assert efforts[-1] == 1
    _, for_a_person, for_robots, *_ = await asyncio.gather(
        effort(), effort(), *map(effort, [False] * 20)
    )
    assert for_a_person == 1
    assert for_robots < 0.1


async def test_a_search_that_starts_late_thinks_less(still_pool):
    slow = still_pool.run(6, setattr, still_pool, "now", 2.0)
    assert await asyncio.gather(slow, still_pool.run(6, float, elastic=True)) == [None, 0.25]


@pytest.mark.parametrize("turns", range(1, 8))
async def test_a_job_that_is_given_up_at_any_moment_loses_no_worker(still_pool, turns):
    first, second, third = (asyncio.create_task(still_pool.run(6, int, n)) for n in "123")
    for _ in range(turns):
        await asyncio.sleep(0)
    second.cancel()
    assert (await first, await third, await still_pool.run(6, int, "4")) == (1, 3, 4)
