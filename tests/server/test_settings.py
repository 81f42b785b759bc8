import os
import re

import pytest

from pubprotocol.refusal import Refusal
from pubserver.settings import load_settings, unknown_variables


@pytest.fixture
def file(tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith("PUB_")]:
        monkeypatch.delenv(name)
    return tmp_path / "pub.toml"


def test_flags_outrank_variables_which_outrank_the_file(file, monkeypatch):
    file.write_text('\ufeffport = 1\r\npatience = 1\r\nworkers = 7\r\ndata = "games"', "utf-8")
    monkeypatch.setenv("PUB_PORT", "2")
    monkeypatch.setenv("PUB_PATIENCE", "2")
    monkeypatch.setenv("PUB_PROXIES", "127.0.0.1, 192.0.2.0/24")
    settings = load_settings({"port": "3"}, file)
    assert (settings.port, settings.patience, settings.workers) == (3, 2, 7)
    assert settings.data == file.parent / "games"
    assert list(map(str, settings.proxies)) == ["127.0.0.1/32", "192.0.2.0/24"]


@pytest.mark.parametrize(
    ("contents", "said"),
    [
        (b"prot = 1", "'prot' is not a setting. Did you mean port?"),
        (b"port = 70000", "pub.toml. 'port': Input should be less than"),
        (b"port = ", "is not valid TOML"),
        ("port = 1".encode("utf-16"), "must be saved as UTF-8"),
        (b'key = "k.pem"', "key needs a cert"),
    ],
)
def test_a_fault_in_the_file_is_named(file, contents, said):
    file.write_bytes(contents)
    with pytest.raises(Refusal, match=re.escape(said)):
        load_settings({}, file)


def test_a_missing_file_is_named(file):
    with pytest.raises(Refusal, match=r"Cannot read .*pub\.toml"):
        load_settings({}, file)


def test_a_bad_variable_is_named_without_its_value(file, monkeypatch):
    monkeypatch.setenv("PUB_DOOR_CODE", "sesame" * 50)
    with pytest.raises(Refusal, match=r"in the environment\. 'door_code'") as refused:
        load_settings({}, None)
    assert "sesame" not in refused.value.reason


def test_a_misspelt_variable_is_warned_of(file, monkeypatch):
    monkeypatch.setenv("PUB_DOORCODE", "sesame")
    monkeypatch.setenv("PUB_SERVER", "box")
    [warning] = unknown_variables()
    assert warning == "PUB_DOORCODE is not a setting, and is ignored. Did you mean door_code?"
