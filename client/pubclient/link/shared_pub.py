"""Coming in at a pub on the network."""

from collections.abc import Mapping
from contextlib import suppress
from ssl import SSLError

from pubclient.link.certificates import Presented, meet
from pubclient.link.connection import Connection, Unrecognised, open_connection
from pubclient.link.finding import Ask
from pubclient.link.identity import Identity
from pubprotocol.messages import LONGEST_CODE
from pubprotocol.messages.lobby_requests import Hello
from pubprotocol.refusal import Refusal

# Stands in a hello until it is known which pub will hear it.
NO_TOKEN = "-" * 16


class SharedPub:
    """A `Dial`. It asks questions only the first time, before there is a screen."""

    def __init__(
        self, url: str, identity: Identity, hello: Hello, ask: Ask, by_default: bool = False
    ) -> None:
        """`by_default` means that the name in the hello is only the login name."""
        self._by_default = by_default
        self._url = url
        self._identity = identity
        self._hello = hello
        self._ask = ask
        self._entered = False

    async def __call__(self) -> Connection:
        try:
            connection = await self._greet(self._hello)
        except Refusal as refusal:
            if refusal.code != "door_code" or self._entered:
                raise
            code = (await self._ask(f"{refusal.reason}\nDoor code: ")).strip()[:LONGEST_CODE]
            if not code:
                raise
            connection = await self._greet(self._hello.model_copy(update={"door_code": code}))
        if not self._entered:
            self._entered = True
            self._identity.remember(self._url)
        return connection

    def token(self, device_token: str) -> str:
        return device_token

    def headers(self) -> Mapping[str, str]:
        return {}

    async def _greet(self, hello: Hello) -> Connection:
        # A regular needs no handshake to learn who is there, unless that has changed.
        with suppress(Unrecognised, SSLError):
            if expected := self._identity.expected_at(self._url):
                return await self._greet_as(expected, hello)
        return await self._greet_as(await meet(self._url), hello)

    async def _greet_as(self, presented: Presented, hello: Hello) -> Connection:
        token = self.token(self._identity.token_for(self._url, presented))
        connection = await open_connection(self._url, presented.tls, self.headers())
        paired = self._identity.paired_name(presented.pub) if self._by_default else None
        await connection.greet(
            hello.model_copy(update={"token": token, "name": paired or hello.name})
        )
        if hello.pairing_code and self._by_default:
            self._identity.keep_paired_name(presented.pub, connection.welcome.name)
        return connection
