"""The real `pubclient` process, with the private pub that it starts."""

import asyncio
import json
import signal
import sys

import pytest

from pubclient.link.connection import open_connection
from pubprotocol.refusal import Refusal
from tests.end_to_end.evening import PATIENCE, clean_environment
from tests.end_to_end.real_terminal import RealTerminal
from tests.server.house.pub import hello, until

PUBCLIENT = (sys.executable, "-m", "pubclient")


def playing(home, *words):
    environment = clean_environment(home=home, name="ann", no_mdns=1, robot_pace=0)
    return RealTerminal([*PUBCLIENT, *words], environment)


async def test_play_deals_at_once_offers_to_resume_and_leaves_no_server_behind(tmp_path):
    published = tmp_path / "solo" / "address.json"
    async with playing(tmp_path, "play", "bridge") as first:
        await first.sees("Bid>")
        hand = first.screen.display[15]
        assert published.stat().st_mode & 0o777 == 0o600
        stranger = await open_connection(
            f"ws://127.0.0.1:{json.loads(published.read_text())['port']}"
        )
        with pytest.raises(Refusal, match="private"):
            await stranger.greet(hello("eve"))
        first.press("\x03")
        assert await first.ends() == 0
        assert first.is_restored
        assert b"To go back to it:  pubclient --solo" in first.raw
    async with playing(tmp_path, "play") as second:
        await second.sees("You have an unfinished game of rubber bridge")
        second.press("\r")
        await second.sees("Bid>", hand)
    await until(lambda: not published.exists())


@pytest.mark.parametrize("way_out", [signal.SIGTERM, signal.SIGHUP])
async def test_a_signal_restores_the_terminal(evening, tmp_path, way_out):
    async with playing(tmp_path, "--server", evening.pub.url) as terminal:
        await terminal.sees("Lobby>")
        terminal.process.send_signal(way_out)
        await terminal.ends()
        assert terminal.is_restored
        assert b"Traceback" not in terminal.raw


async def test_a_port_in_use_is_named(evening, tmp_path):
    second = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "pubserver", "--host", "127.0.0.1", "--no-mdns"),
        env=clean_environment(port=evening.pub.port, data=tmp_path / "second"),
        stderr=asyncio.subprocess.PIPE,
    )
    _, said = await asyncio.wait_for(second.communicate(), PATIENCE)
    assert second.returncode == 1
    assert said.decode().startswith(f"pubserver: Port {evening.pub.port} is in use.")
