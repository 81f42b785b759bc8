import subprocess
import sys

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


def test_garbage_is_collected_again_once_the_client_has_started():
    ran = subprocess.run([sys.executable, "-c", _A_LONG_COMMAND], capture_output=True, timeout=120)
    assert ran.stdout.split() == [b"False", b"True"]
