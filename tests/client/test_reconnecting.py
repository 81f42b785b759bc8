"""The waits between a client's attempts to come back, on a clock that only they move."""

import asyncio
from types import SimpleNamespace

import pytest

from pubclient.link import link
from pubclient.link.connection import Unreachable
from pubprotocol.messages.server import Goodbye, Welcome
from pubprotocol.refusal import Refusal


class ScriptedPub:
    """Each attempt meets the next fate: None for no answer, or the seconds until a drop."""

    welcome = Welcome(protocol=1, name="ann", games=[])

    def __init__(self, fates):
        self.fates = iter(fates)
        self.now = self.lasts = 0
        self.waits = []

    async def sleep(self, seconds):
        self.waits.append(seconds)
        self.now += seconds

    async def dial(self):
        self.lasts = next(self.fates, Goodbye(code="banned", reason="Out."))
        if self.lasts is None:
            raise Unreachable("no_pub", "No answer.")
        return self

    async def receive(self):
        if isinstance(self.lasts, Goodbye):
            return self.lasts
        self.now += self.lasts
        raise Unreachable("lost", "Dropped.")

    async def close(self):
        pass


@pytest.fixture
def waits_for(monkeypatch):
    async def waits_for(fates):
        pub = ScriptedPub(fates)
        monkeypatch.setattr(link, "time", SimpleNamespace(monotonic=lambda: pub.now))
        monkeypatch.setattr(
            link, "asyncio", SimpleNamespace(**vars(asyncio) | {"sleep": pub.sleep})
        )
        with pytest.raises(Refusal, match="Out"):
            await link.Link(pub.dial, pub).run(lambda message: None, lambda: None)
        return pub.waits

    return waits_for


@pytest.mark.parametrize(
    "fate",
    [None, 0, Goodbye(code="pub_full", reason="Full.", reconnect=True)],
    ids=["no answer", "accepted and closed at once", "told to come back"],
)
async def test_the_wait_doubles_up_to_five_seconds(waits_for, fate):
    waits = await waits_for([fate] * 8)
    for wait, usual in zip(waits, (0.2, 0.4, 0.8, 1.6, 3.2, 5, 5, 5, 5), strict=True):
        assert usual * 0.5 <= wait <= usual * 1.5


async def test_clients_that_were_dropped_together_do_not_come_back_together(waits_for):
    firsts = [(await waits_for([]))[0] for _ in range(50)]
    assert max(firsts) - min(firsts) > 0.1


async def test_a_connection_that_lasted_starts_the_waits_afresh(waits_for):
    *_, before, after = await waits_for([None] * 6 + [60])
    assert (before >= 2.5, after <= 0.3) == (True, True)
