"""The Unix socket for the landlord's commands: one line of JSON each way."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, chdir, closing, suppress
from pathlib import Path

from pydantic import BaseModel

from pubprotocol.refusal import Refusal

log = logging.getLogger(__name__)

SOCKET_FILE = "landlord.sock"
_LONGEST_SOCKET_PATH = 100
_PATIENCE_SECONDS = 30


class _Order(BaseModel):
    command: str
    argument: str = ""


class _Outcome(BaseModel):
    # A refusal's code, if it was refused.
    code: str = ""
    text: str


@asynccontextmanager
async def taking_orders(
    data: Path, obey: Callable[[str, str], Awaitable[str]]
) -> AsyncIterator[None]:
    """The caller must have sole use of the directory, so a socket found there is a stale one."""

    async def answer(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with closing(writer), suppress(ConnectionError):
            try:
                order = await _read_order(reader)
                outcome = _Outcome(text=await obey(order.command, order.argument))
            except Refusal as refusal:
                outcome = _Outcome(code=refusal.code, text=refusal.reason)
            writer.write(outcome.model_dump_json().encode() + b"\n")
            await writer.drain()

    path = data / SOCKET_FILE
    try:
        server = await asyncio.start_unix_server(answer, sock=_bound(path))
    except OSError as error:
        # Some file systems cannot hold a socket. The games need none.
        log.warning("The landlord's commands are off: cannot make %s (%s).", path, error)
        yield
        return
    try:
        yield
    finally:
        server.close()
        path.unlink(missing_ok=True)


def give_order(data: Path, command: str, argument: str) -> str:
    """What the running pub answers. Raises a Refusal if it refuses or cannot be reached."""
    try:
        with _unix_socket() as line:
            line.settimeout(_PATIENCE_SECONDS)
            _reach(line.connect, data / SOCKET_FILE)
            line.sendall(_Order(command=command, argument=argument).model_dump_json().encode())
            line.sendall(b"\n")
            with line.makefile("rb") as replies:
                outcome = _Outcome.model_validate_json(replies.readline())
    except (FileNotFoundError, ConnectionRefusedError):
        reason = f"No pub is running on {data}. If it keeps its games elsewhere, give --data."
        raise Refusal("no_pub", reason) from None
    except PermissionError:
        raise Refusal("not_landlord", "Only the user who runs the pub can do that.") from None
    except (OSError, ValueError) as error:
        cause = error if isinstance(error, OSError) else "its log may say why"
        raise Refusal("no_answer", f"The pub on {data} did not answer: {cause}.") from None
    if outcome.code:
        raise Refusal(outcome.code, outcome.text)
    return outcome.text


async def _read_order(reader: asyncio.StreamReader) -> _Order:
    try:
        return _Order.model_validate_json(await reader.readline())
    except ValueError:
        raise Refusal("malformed", "That command is too long, or cannot be read.") from None


def _bound(path: Path) -> socket.socket:
    path.unlink(missing_ok=True)
    listener = _unix_socket()
    try:
        _reach(listener.bind, path)
        # Nobody can connect until it listens, so it is never open to others.
        path.chmod(0o600)
    except OSError:
        listener.close()
        raise
    return listener


def _unix_socket() -> socket.socket:
    if not hasattr(socket, "AF_UNIX"):
        raise OSError("this system has no Unix sockets")
    return socket.socket(socket.AF_UNIX)


def _reach(bind_or_connect: Callable[[str], None], path: Path) -> None:
    """A socket's address holds about a hundred bytes, which a deep directory would overrun."""
    if len(bytes(path)) <= _LONGEST_SOCKET_PATH:
        bind_or_connect(str(path))
    else:
        with chdir(path.parent):
            bind_or_connect(path.name)
