"""A pub of one's own, for playing with no server: joined if it runs, and started if not."""

import asyncio
import subprocess
import sys
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from pubclient.link.connection import Connection, Dial, Unreachable, open_connection
from pubclient.link.home import Home
from pubclient.link.identity import Identity
from pubprotocol.messages.lobby_requests import Hello
from pubprotocol.private_pub import ADDRESS_FILE, PrivateAddress
from pubprotocol.refusal import Refusal

_POLL_SECONDS = 0.03
_START_SECONDS = 60
# A start fails harmlessly while an earlier pub is still closing.
_MOST_STARTS = 4


def private_pub(home: Home, hello: Hello) -> Dial:
    directory = home.data / "solo"

    async def dial() -> Connection:
        own = hello.model_copy(update={"token": Identity(home).private_token()})
        child, starts = None, 0
        try:
            async with asyncio.timeout(_START_SECONDS):
                while (connection := await _join(directory, own)) is None:
                    if child is None or child.poll() is not None:
                        if starts == _MOST_STARTS:
                            raise _cannot_start(directory)
                        child, starts = _start(directory), starts + 1
                    await asyncio.sleep(_POLL_SECONDS)
        except TimeoutError:
            raise _cannot_start(directory) from None
        return connection

    return dial


async def _join(directory: Path, hello: Hello) -> Connection | None:
    try:
        address = PrivateAddress.model_validate_json((directory / ADDRESS_FILE).read_bytes())
        connection = await open_connection(f"ws://127.0.0.1:{address.port}")
        await connection.greet(hello.model_copy(update={"secret": address.secret}))
    # Windows denies access to the address while the pub is replacing it.
    except (FileNotFoundError, PermissionError, ValidationError, Unreachable):
        return None
    return connection


def _start(directory: Path) -> subprocess.Popen[bytes]:
    directory.mkdir(mode=0o700, parents=True, exist_ok=True)
    place = ["--host", "127.0.0.1", "--port", "0", "--data", str(directory.absolute())]
    with _log_of(directory).open("ab") as log:
        return subprocess.Popen(
            [sys.executable, "-P", "-m", "pubserver", "--private", *place],
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            **_apart_from_this_terminal(),
        )


def _apart_from_this_terminal() -> dict[str, Any]:
    """So that Ctrl-C here, or closing the window, leaves the pub to any other client."""
    if sys.platform == "win32":
        # A hidden console rather than none, or each of its workers would open a window.
        return {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW}
    return {"start_new_session": True}


def _log_of(directory: Path) -> Path:
    return directory / "pub.log"


def _cannot_start(directory: Path) -> Refusal:
    said = _log_of(directory).read_text(errors="replace").splitlines()[-1:]
    return Refusal("no_private_pub", " ".join(["Your own pub would not start.", *said]))
