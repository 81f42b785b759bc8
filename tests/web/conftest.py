import os

import pytest

from tests.web.phones import CHROMIUM, phones_at_a_pub


@pytest.fixture
def settings():
    """The pub's. A test changes them by `@pytest.mark.parametrize("settings", ...)`."""
    return {}


@pytest.fixture
async def phones(tmp_path, settings):
    if not CHROMIUM:
        give_up = pytest.fail if os.environ.get("TEST_NEEDS_BROWSER") else pytest.skip
        give_up("The browser client's tests need chromium on the PATH.")
    async with phones_at_a_pub(tmp_path, **settings) as phones:
        yield phones
