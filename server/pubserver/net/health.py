"""`/healthz`, on the pub's own port."""

from http import HTTPStatus

from websockets.asyncio.server import ServerConnection
from websockets.http11 import Request, Response

from pubserver.house.house import House


async def answer_health_check(
    house: House, socket: ServerConnection, request: Request
) -> Response | None:
    """None for any other path, which goes on to the websocket handshake."""
    if request.path.partition("?")[0] != "/healthz":
        return None
    if not await house.store.is_working():
        return socket.respond(HTTPStatus.SERVICE_UNAVAILABLE, "the database is failing\n")
    return socket.respond(HTTPStatus.OK, "ok\n")
