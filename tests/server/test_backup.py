import pytest

from pubprotocol.refusal import Refusal
from pubserver.backup import back_up
from pubserver.net.tls import own_certificate
from pubserver.store.store import DATABASE_FILE
from tests.server.house.pub import Pub
from tests.server.store.files import snapshot


@pytest.fixture
async def data(tmp_path):
    (tmp_path / "data").mkdir()
    async with Pub(tmp_path / "data") as pub:
        await pub.table_of("ann", "bob", game="darts")
    return pub.directory


async def test_a_stopped_pub_with_no_certificate_is_copied_into_an_empty_directory(data, tmp_path):
    (tmp_path / "copy").mkdir()
    assert "certificate" not in back_up(data, tmp_path / "copy").split(" to ")[0]
    async with Pub(tmp_path / "copy") as pub:
        assert len(await pub.store.tables.unfinished("bob")) == 1


@pytest.mark.parametrize("destination", [".", DATABASE_FILE])
def test_a_backup_overwrites_nothing(data, destination):
    before = snapshot(data)
    with pytest.raises(Refusal, match="new or empty"):
        back_up(data, data / destination)
    assert snapshot(data) == before


def test_a_directory_with_no_pub_is_not_backed_up_as_an_empty_one(tmp_path):
    with pytest.raises(Refusal, match="holds no pub"):
        back_up(tmp_path / "typo", tmp_path / "copy")
    assert not list(tmp_path.iterdir())


def test_a_damaged_database_makes_no_backup(data, tmp_path):
    own_certificate(data)
    with (data / DATABASE_FILE).open("r+b") as file:
        file.seek(8192)
        file.write(b"\xff" * 4096)
    with pytest.raises(Refusal, match="Cannot copy"):
        back_up(data, tmp_path / "copy")
    assert not list((tmp_path / "copy").iterdir())
