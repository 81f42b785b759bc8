import pytest

from tests.server.house.pub import Pub


@pytest.fixture
async def pub(tmp_path):
    async with Pub(tmp_path) as pub:
        yield pub
