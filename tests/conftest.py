import pytest

from tests.end_to_end.evening import Evening
from tests.server.house.pub import Pub


@pytest.fixture
async def evening(tmp_path):
    async with Evening(tmp_path) as evening:
        yield evening


@pytest.fixture
async def pub(tmp_path):
    async with Pub(tmp_path) as pub:
        yield pub
