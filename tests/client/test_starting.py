import subprocess
import sys

from pubprotocol.catalogue import GAME_TYPES
from tests.end_to_end.evening import Evening, clean_environment
from tests.end_to_end.real_terminal import RealTerminal

_A_LONG_COMMAND = """
import asyncio, gc
from pubclient import cli

async def run(context):
    print(gc.isenabled())
    while not gc.isenabled():
        await asyncio.sleep(0)
    print(gc.isenabled())

cli.run, cli._STARTING_SECONDS = run, 0
cli.main()
"""
_LISTING_ITS_MODULES = """
import pathlib, sys
from pubclient import cli

cli.main()
pathlib.Path("modules").write_text(" ".join(sys.modules))
"""
_NOT_FOR_THE_LOBBY = {
    "argparse",
    "cryptography",
    "filelock",
    "pubclient.screens.events.screen",
    "pubclient.screens.form",
    "pubclient.screens.game",
    "pubclient.screens.records.fetching",
    "pubprotocol.bridge",
    "pubprotocol.darts",
    "pubprotocol.fortyfives",
    "pubprotocol.messages.answers",
    "pubprotocol.messages.client",
    "pubprotocol.messages.event_requests",
    "zeroconf",
}


def test_garbage_is_collected_again_once_the_client_has_started():
    ran = subprocess.run([sys.executable, "-c", _A_LONG_COMMAND], capture_output=True, timeout=120)
    assert ran.stdout.split() == [b"False", b"True"]


async def test_a_regular_reaches_the_lobby_without_importing_what_lies_beyond(tmp_path):
    async with Evening(tmp_path) as evening:
        environment = clean_environment(home=tmp_path / "home", server=evening.pub.url, name="ann")
        command = [sys.executable, "-c", _LISTING_ITS_MODULES]
        for _visit in ("first", "second"):
            async with RealTerminal(command, environment, tmp_path) as ann:
                await ann.sees(*(f"New    {types.options.title} " for types in GAME_TYPES.values()))
                ann.press("\x03")
                assert await ann.ends() == 0
    modules = set((tmp_path / "modules").read_text().split())
    assert "pubclient.screens.lobby" in modules
    assert not modules & _NOT_FOR_THE_LOBBY
