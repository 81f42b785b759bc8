from functools import partial
from random import Random

import pytest

from tests.end_to_end.evening import PATIENCE, Evening
from tests.server.house.pub import Pub


@pytest.fixture(autouse=True)
def patient_clients(monkeypatch):
    """A busy machine must not pass for a pub that does not answer."""
    monkeypatch.setattr("pubclient.link.finding._SHORT_WAIT", PATIENCE)


@pytest.fixture(autouse=True)
def repeatable_robots(monkeypatch):
    monkeypatch.setattr("pubserver.robots.jobs.Random", partial(Random, 0))


@pytest.fixture
async def evening(tmp_path):
    async with Evening(tmp_path) as evening:
        yield evening


@pytest.fixture
async def pub(tmp_path):
    async with Pub(tmp_path) as pub:
        yield pub
