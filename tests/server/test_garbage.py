import asyncio
import gc
import weakref

import pytest

from pubserver import garbage
from tests.server.house.pub import until


class Circle:
    def __init__(self):
        self.itself = self


@pytest.fixture
async def collecting(monkeypatch):
    monkeypatch.setattr(garbage, "_SECONDS_BETWEEN_SWEEPS", 0.001)
    monkeypatch.setattr(garbage, "_GROWTH_BEFORE_A_FULL_ONE", 50_000)
    collector = asyncio.create_task(garbage.collect_little_and_often())
    await until(lambda: not gc.isenabled())
    yield
    collector.cancel()
    await until(gc.isenabled)
    gc.unfreeze()


async def test_young_garbage_is_collected_though_nothing_grows(collecting):
    young = weakref.ref(Circle())
    await until(lambda: young() is None)


async def test_old_garbage_waits_until_the_pub_has_grown(collecting):
    circle = Circle()
    old = weakref.ref(circle)
    gc.collect()
    del circle
    young = weakref.ref(Circle())
    await until(lambda: young() is None)
    assert old()
    newcomers = [[] for _ in range(60_000)]
    await until(lambda: newcomers and old() is None)
