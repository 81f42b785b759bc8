"""Letting guests in. Any key will do, once it is proved; nothing but a session is granted."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import asyncssh

from pubclient.gateway.guest import Gateway, Guest
from pubclient.gateway.visit import Visit
from pubclient.link.home import write_privately
from pubprotocol.refusal import Refusal

_MOST_GUESTS = 200
_MOST_FROM_AN_ADDRESS = 20
_LOGIN_SECONDS = 60
_KEEPALIVE_SECONDS = 20
_PARTING_SECONDS = 10
# Keys come a few at a time.
_WINDOW_BYTES = 4096


class Caller(asyncssh.SSHServer):
    """One ssh connection. asyncssh refuses every kind of forwarding unless it is granted here."""

    def __init__(self, gateway: Gateway, callers: set["Caller"]) -> None:
        self._gateway, self._callers = gateway, callers
        self._offered: bytes | None = None
        self._guest: Guest | None = None
        self._visit: Visit | None = None

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection = conn
        self.address = (conn.get_extra_info("peername") or [""])[0].removeprefix("::ffff:")
        neighbours = sum(caller.address == self.address for caller in self._callers)
        if len(self._callers) >= _MOST_GUESTS or neighbours >= _MOST_FROM_AN_ADDRESS:
            conn.abort()
        else:
            self._callers.add(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self._callers.discard(self)

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        # Anyone can offer anyone's key. It is proved only if this very attempt succeeds.
        self._offered = key.public_data
        return True

    def kbdint_auth_supported(self) -> bool:
        return True

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        self._offered = None
        return True

    def auth_completed(self) -> None:
        if self._guest is None:
            login = self._connection.get_extra_info("username")
            self._guest = Guest(login, self._offered or b"", self.address)

    def session_requested(self) -> Visit | bool:
        if self._guest is None or self._visit:
            return False
        self._visit = Visit(self._gateway, self._guest)
        return self._visit

    async def show_out(self) -> None:
        if self._visit:
            await self._visit.cut_short("The ssh door is closing. Any seat of yours is kept.")
            # If we hang up first, OpenSSH drops what it has yet to print, the terminal's reset too.
            with suppress(TimeoutError):
                await asyncio.wait_for(self._connection.wait_closed(), _PARTING_SECONDS)
        self._connection.close()


def host_key(path: Path) -> asyncssh.SSHKey:
    """Made on the first run."""
    if not path.exists():
        key = asyncssh.generate_private_key("ssh-ed25519")
        write_privately(path, key.export_private_key().decode())
    try:
        return asyncssh.read_private_key(path)
    except asyncssh.KeyImportError:
        raise Refusal("bad_host_key", f"{path} is damaged. Restore it, or delete it.") from None


@asynccontextmanager
async def open_door(
    gateway: Gateway, key: asyncssh.SSHKey, host: str, port: int
) -> AsyncIterator[int]:
    """Yields the port. Raises an OSError if it cannot be had."""
    callers: set[Caller] = set()
    acceptor = await asyncssh.listen(
        host,
        port,
        server_factory=lambda: Caller(gateway, callers),
        server_host_keys=[key],
        config=None,
        gss_host=None,
        agent_forwarding=False,
        line_editor=False,
        compression_algs=None,
        errors="replace",
        window=_WINDOW_BYTES,
        max_pktsize=_WINDOW_BYTES,
        login_timeout=_LOGIN_SECONDS,
        keepalive_interval=_KEEPALIVE_SECONDS,
    )
    try:
        yield acceptor.get_port()
    finally:
        acceptor.close()
        await asyncio.gather(*(caller.show_out() for caller in callers))
