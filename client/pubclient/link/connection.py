"""One websocket to a pub, from the hello to the close."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Mapping
from ssl import SSLContext, SSLError
from typing import TypeVar

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from pubclient.link.addresses import as_typed
from pubclient.link.older_pubs import check_understood, fitted
from pubclient.link.sheets import WholeSheets
from pubprotocol.messages.codec import encode, read_server_message
from pubprotocol.messages.lobby_requests import Hello
from pubprotocol.messages.requests import Request
from pubprotocol.messages.server import Goodbye, Refused, Report, TableInfo, Welcome
from pubprotocol.refusal import Refusal

ReportT = TypeVar("ReportT", bound=Report)

CONNECT_SECONDS = 10
_LARGEST_MESSAGE = 32 * 2**20
_ANSWER_SECONDS = 30


class Unreachable(Refusal):
    """The pub is not there now, but may be later."""


class Unrecognised(Unreachable):
    """Something answers, but not with the TLS that was expected."""


class Connection:
    welcome: Welcome

    def __init__(self, socket: ClientConnection, url: str) -> None:
        self.url = url
        self._socket = socket
        self._game = ""
        self._sheets = WholeSheets()
        self._unread: deque[Report] = deque()

    async def greet(self, hello: Hello) -> None:
        try:
            self.welcome = await self.ask(hello, Welcome)
        except BaseException:
            await self.close()
            raise

    async def send(self, request: Request) -> None:
        if not isinstance(request, Hello):
            request = fitted(request, self.welcome.understands)
        try:
            await self._socket.send(encode(request), text=True)
        except ConnectionClosed:
            raise _lost() from None

    async def receive(self) -> Report:
        return self._unread.popleft() if self._unread else await self._next()

    async def ask(self, request: Request, answer: type[ReportT]) -> ReportT:
        """Send, and wait for a report of that type. `receive` still gets all but refusals."""
        if not isinstance(request, Hello):
            check_understood(request, self.welcome.understands)
        await self.send(request)
        try:
            async with asyncio.timeout(_ANSWER_SECONDS):
                while True:
                    message = await self._next()
                    if isinstance(message, Refused | Goodbye):
                        passing = isinstance(message, Goodbye) and message.reconnect
                        raise (Unreachable if passing else Refusal)(message.code, message.reason)
                    self._unread.append(message)
                    if isinstance(message, answer):
                        return message
        except TimeoutError:
            raise Unreachable("no_answer", "The pub does not answer.") from None

    def passed_over(self, kind: type[ReportT]) -> list[ReportT]:
        """Those that came while an answer was awaited."""
        return [message for message in self._unread if isinstance(message, kind)]

    async def close(self) -> None:
        await self._socket.close()

    async def _next(self) -> Report:
        """A malformed message comes as a refusal, so that the person is told of it."""
        while True:
            try:
                message = read_server_message(await self._socket.recv(decode=False), self._game)
                message = message and self._sheets.completed(message)
            except ConnectionClosed:
                raise _lost() from None
            except Refusal as refusal:
                return Refused(code=refusal.code, reason=refusal.reason)
            if isinstance(message, TableInfo):
                self._game = message.game
            if message:
                return message


# Makes a greeted connection, each time that it is called.
Dial = Callable[[], Awaitable[Connection]]


class _Connect(connect):
    def process_redirect(self, exc: Exception) -> Exception:
        """Never follow one: the token that comes next is for this pub alone."""
        return exc


async def open_connection(
    url: str, tls: SSLContext | None = None, headers: Mapping[str, str] | None = None
) -> Connection:
    try:
        socket = await _Connect(
            url,
            ssl=tls,
            additional_headers=headers,
            open_timeout=CONNECT_SECONDS,
            # The library would take one from the environment, even for loopback.
            proxy=None,
            compression=None,
            max_size=_LARGEST_MESSAGE,
            ping_interval=10,
            close_timeout=1,
        )
    except (SSLError, ConnectionResetError):
        raise no_pub_at(url, Unrecognised) from None
    except (OSError, WebSocketException):
        raise no_pub_at(url) from None
    return Connection(socket, url)


def no_pub_at(url: str, kind: type[Unreachable] = Unreachable) -> Unreachable:
    return kind("no_pub", f"No pub answers at {as_typed(url)}. Is pubserver running there?")


def _lost() -> Unreachable:
    return Unreachable("lost", "The connection to the pub was lost.")
