"""A pub and two people on a LAN of network namespaces. Only here is multicast sent."""

import secrets
import shutil
import subprocess
import sys
from contextlib import ExitStack

import pytest

from tests.end_to_end.evening import PATIENCE, clean_environment
from tests.end_to_end.real_terminal import RealTerminal

HOSTS = {"box": "192.0.2.1", "oak": "192.0.2.2", "elm": "192.0.2.3"}
# A busy machine must not pass for a LAN with no pub. Each wait ends with its answer.
PATIENTLY = f"""
from pubclient.link import discovery, finding
finding._SHORT_WAIT = discovery._FIRST_ANSWER_SECONDS = {PATIENCE}
discovery._DETAILS_MILLISECONDS = {PATIENCE * 1000}
"""


def ip(words):
    subprocess.run(["ip", *words.split()], check=True, capture_output=True)


@pytest.fixture
def lan():
    """Gives the words that run a command on one of the hosts. Nothing joins them to this one."""
    prefix = f"pub{secrets.token_hex(3)}"
    if not (shutil.which("ip") and shutil.which("unshare")):
        pytest.skip("ip or unshare is not installed")
    with ExitStack() as cleanup:
        try:
            subprocess.run(["unshare", "--uts", "true"], check=True, capture_output=True)
            for name in ("hub", *HOSTS):
                ip(f"netns add {prefix}{name}")
                cleanup.callback(ip, f"netns delete {prefix}{name}")
            hub = f"-n {prefix}hub link"
            ip(f"{hub} add hub type bridge mcast_snooping 0")
            ip(f"{hub} set hub up")
            for name, address in HOSTS.items():
                ip(f"{hub} add {name} type veth peer name eth0 netns {prefix}{name}")
                ip(f"{hub} set {name} master hub up")
                ip(f"-n {prefix}{name} address add {address}/24 dev eth0")
                for device in ("lo", "eth0"):
                    ip(f"-n {prefix}{name} link set {device} up")
        except subprocess.CalledProcessError:
            pytest.skip("network namespaces cannot be made here")

        def on(host, module, *words):
            run = f"import socket, {module}.cli as cli; socket.sethostname({host!r}); cli.main()"
            inside = ["ip", "netns", "exec", prefix + host, "unshare", "--uts"]
            return [*inside, sys.executable, "-c", PATIENTLY + run, *words]

        yield on


async def test_two_people_meet_by_mdns_and_a_friends_machine(lan, tmp_path):
    def person(login, host, *words):
        environment = clean_environment(home=tmp_path / login) | {"LOGNAME": login}
        return RealTerminal(lan(host, "pubclient", *words), environment)

    async with RealTerminal(
        lan("box", "pubserver"), clean_environment(data=tmp_path / "pub")
    ) as pub:
        await pub.sees("pubclient invite FRIEND@box")
        # Under another name, so that only his machine can lead to him.
        async with person("bob", "elm", "listen", "--name", "Robert") as listener:
            await listener.sees("Listening for invitations to Robert")
            async with person("ann", "oak", "invite", "bob@elm", "COMP", "COMP") as ann:
                await ann.sees("Robert", "ringing")
                await listener.sees("pubclient invite ann --name Robert")
                async with person("bob", "elm", "invite", "ann@oak", "--name", "Robert") as bob:
                    await bob.sees("East  Robert", "ann")
                    await ann.sees("Bid>", "Robert")
        pub.process.terminate()
        assert await pub.ends() == 0
