"""Who a guest is to the pub, and the context that their command runs in."""

import hmac
import socket
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple
from urllib.parse import urlsplit

from pubclient.commands.context import Context
from pubclient.gateway.keyboard import GuestKeyboard
from pubclient.link.connection import Connection, Dial
from pubclient.link.home import Home
from pubclient.link.shared_pub import SharedPub
from pubclient.shell.preferences import Preferences
from pubclient.shell.session import Session
from pubprotocol.forwarding import ADDRESS_HEADER, SECRET_HEADER
from pubprotocol.messages.lobby_requests import Hello


class Gateway(NamedTuple):
    home: Home
    # The one pub that guests can reach.
    url: str
    # Shared with the pub, which then believes each guest's address.
    secret: str


class Guest(NamedTuple):
    name: str
    # What the token is derived from: a verified public key, or a return code. Empty until
    # a guest with no key has been given a code, or asked for one.
    credential: bytes
    address: str
    # For a guest with no key: what proves, on a later visit, that this name is theirs.
    return_code: str = ""


class _GuestsPub(SharedPub):
    def __init__(self, context: "GuestContext", hello: Hello) -> None:
        super().__init__(context.gateway.url, context.identity, hello, context.ask)
        self._guest, self._secret = context.guest, context.gateway.secret

    async def __call__(self) -> Connection:
        connection = await super().__call__()
        # The address is shown for passing on to friends, to whom loopback means nothing.
        parts = urlsplit(connection.url)
        if parts.hostname in ("localhost", "127.0.0.1", "::1"):
            connection.url = parts._replace(netloc=f"{socket.gethostname()}:{parts.port}").geturl()
        return connection

    def token(self, device_token: str) -> str:
        return hmac.digest(device_token.encode(), self._guest.credential, "sha256").hex()

    def headers(self) -> Mapping[str, str]:
        forwarded = {SECRET_HEADER: self._secret, ADDRESS_HEADER: self._guest.address}
        return forwarded if self._secret else {}


@dataclass(kw_only=True)
class GuestContext(Context):
    """Nothing in it comes from the gateway's environment, and nothing is stored for the guest."""

    gateway: Gateway
    guest: Guest
    keys: GuestKeyboard
    has_terminal: bool

    @property
    def name(self) -> str:
        return self.guest.name

    @property
    def full_screen(self) -> bool:
        return self.has_terminal and super().full_screen

    def hello(self) -> Hello:
        return super().hello().model_copy(update={"machine": ""})

    def way_back(self, dial: Dial) -> str:
        if code := self.guest.return_code:
            return f"To go back to it, come in as {self.name}, with the return code {code}."
        return "Come in again with the same name and key to go back to it."

    def renaming(self) -> str:
        return "Choose another before the @ of your ssh command."

    async def present(self, session: Session) -> None:
        if self.guest.return_code:
            # A dropped line leaves the last screen showing, and nothing that was printed before.
            session.reminder = f"return code {self.guest.return_code}"
        await super().present(session)

    def where_else(self, dial: Dial) -> str:
        return ""

    def preferences(self) -> Preferences:
        return Preferences()

    async def read_line(self) -> str | None:
        return await self.keys.read_line()

    async def shared_pub(self, hosts: Sequence[str] = (), pairing_code: str = "") -> Dial:
        return _GuestsPub(self, self.hello().model_copy(update={"pairing_code": pairing_code}))

    def private_pub(self) -> Dial:
        return _GuestsPub(self, self.hello())
