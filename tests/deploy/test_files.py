import json
import re
import shlex
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
import trustme
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from pubserver.house.guards.limits import Limits
from pubserver.robots.bridge import solver_setup
from pubserver.settings import Settings
from tests.deploy.requirements import ROOT, declared
from tests.end_to_end.evening import clean_environment
from tests.end_to_end.real_terminal import RealTerminal

DEPLOY = ROOT / "deploy"
BIN = Path(sys.executable).parent
UNITS = ("pubserver", "pubgateway", "publisten")


def installed_here(unit, directory):
    """The unit's text, with its paths moved to this checkout and a scratch directory."""
    text = (DEPLOY / f"{unit}.service").read_text()
    moves = {
        "/opt/pubgames/bin": BIN,
        "%h/.local/bin": BIN,
        "/etc/pubgames": DEPLOY,
        "/var/lib": directory,
    }
    for usual, here in moves.items():
        text = text.replace(usual, str(here))
    return text


def running(unit, directory, *flags, **settings):
    text = installed_here(unit, directory)
    own = dict(re.findall(r"^Environment=(\w+)=(.*)$", text, re.MULTILINE))
    command = shlex.split(re.search(r"^ExecStart=(.*)$", text, re.MULTILINE)[1])
    return RealTerminal([*command, *flags], own | clean_environment(no_mdns=1, **settings))


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="systemd is not installed")
def test_systemd_finds_no_fault_in_the_units(tmp_path):
    paths = [tmp_path / f"{unit}.service" for unit in UNITS]
    for path in paths:
        path.write_text(installed_here(path.stem, tmp_path))
    (tmp_path / "pubserver.service.d").mkdir()
    shutil.copy(DEPLOY / "pubserver-tls.conf", tmp_path / "pubserver.service.d/tls.conf")
    done = subprocess.run(["systemd-analyze", "verify", *paths], capture_output=True, text=True)
    # An unknown key is only a warning, so the exit status is not enough.
    complaints = [line for line in done.stderr.splitlines() if any(u in line for u in UNITS)]
    assert (done.returncode, complaints) == (0, [])


async def test_the_units_command_lines_and_the_health_check_run(tmp_path):
    def health(port):
        check = [sys.executable, DEPLOY / "healthcheck.py"]
        return subprocess.run(
            check, env=clean_environment(port=port), capture_output=True
        ).returncode

    async with running("pubserver", tmp_path, host="127.0.0.1", port=0) as pub:
        await pub.sees("Fingerprint")
        address, port = re.search(r"wss://(\S+:(\d+))", pub.text).groups()
        async with (
            running("pubgateway", tmp_path, "--host=127.0.0.1", "--port=0", server=address) as door,
            running("publisten", tmp_path, server=address, home=tmp_path, name="ann") as listener,
        ):
            await door.sees("Host key")
            await listener.sees("Listening for invitations to ann")
        assert health(port) == 0
        assert (tmp_path / "pubgames/pub.sqlite3").exists()
        pub.process.terminate()
        assert await pub.ends() == 0
    assert health(port) == 1


async def test_the_drop_in_gives_the_pub_its_certificate_and_key_as_credentials(tmp_path):
    text, issued = (DEPLOY / "pubserver-tls.conf").read_text(), trustme.CA().issue_cert("pub.test")
    files = {"fullchain.pem": issued.cert_chain_pems[0], "privkey.pem": issued.private_key_pem}
    for name, source in re.findall(r"(?m)^LoadCredential=(.*):(.*)$", text):
        files[Path(source).name].write_to_path(tmp_path / name)
    named = re.findall(r"(?m)^Environment=PUB_(\w+)=%d/(.*)$", text)
    settings = {setting.lower(): tmp_path / name for setting, name in named}
    async with running("pubserver", tmp_path, host="127.0.0.1", port=0, **settings) as pub:
        await pub.sees("wss://pub.test:")


def test_the_sample_configuration_shows_every_setting_with_a_good_value():
    sample = tomllib.loads(re.sub(r"(?m)^#(?=\w)", "", (DEPLOY / "pub.toml").read_text()))
    assert set(sample) >= set(Settings.model_fields) - set(Limits.model_fields)
    assert Settings(**sample).metrics_port == 9420


def test_the_constraints_pin_every_dependency_within_its_range():
    pins = dict(re.findall(r"(?m)^(\S+)==(\S+)$", (DEPLOY / "constraints.txt").read_text()))
    for wanted in map(Requirement, declared("solver")):
        assert pins[canonicalize_name(wanted.name)] in wanted.specifier


def test_libraries_whose_private_parts_are_used_are_capped_and_asyncssh_is_recent():
    ranges = {wanted.name: wanted.specifier for wanted in map(Requirement, declared("solver"))}
    beyond = {"websockets": "18", "prompt_toolkit": "3.1", "endplay": "0.6", "asyncssh": "2.24.0"}
    assert not [name for name, version in beyond.items() if version in ranges[name]]
    assert Requirement(solver_setup.REQUIREMENT).specifier == ranges["endplay"]


def test_the_containerfile_copies_only_what_exists():
    copies = re.findall(r"(?m)^COPY (.*) \S+$", (DEPLOY / "Containerfile").read_text())
    assert {(ROOT / path).exists() for line in copies for path in line.split()} == {True}


@pytest.mark.skipif(not shutil.which("docker-compose"), reason="Compose is not installed")
def test_compose_reads_its_file_and_keeps_the_games_in_the_documented_volume():
    reading = ["docker-compose", "-f", DEPLOY / "compose.yaml", "config", "--format", "json"]
    project = json.loads(subprocess.run(reading, capture_output=True, check=True).stdout)
    [mount] = project["services"]["pub"]["volumes"]
    assert f"ENV PUB_DATA={mount['target']}\n" in (DEPLOY / "Containerfile").read_text()
    volume = project["volumes"][mount["source"]]["name"]
    assert f"`{volume}`" in (ROOT / "docs/running.md").read_text()
