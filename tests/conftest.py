import pytest

from tests.end_to_end.evening import Evening


@pytest.fixture
async def evening(tmp_path):
    async with Evening(tmp_path) as evening:
        yield evening
