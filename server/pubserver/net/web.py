"""The browser client's door: its files at `/`, and the protocol at `/ws` for its own pages."""

import gzip
import hashlib
import re
import socket
from collections.abc import Iterable
from http import HTTPStatus
from importlib.resources import files
from ipaddress import ip_address
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from pydantic_core import to_json
from websockets.asyncio.server import ServerConnection
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from pubprotocol.facts import facts

_KINDS = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}
_GUARDS = {
    "Content-Security-Policy": (
        "default-src 'self'; frame-ancestors 'none'; base-uri 'none'; form-action 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Resource-Policy": "same-origin",
    # Asked for each time, so that no page mixes two versions' modules.
    "Cache-Control": "no-cache",
    "Connection": "close",
}
_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9._-]+))(?::\d{1,5})?")
_OTHER_HOST = b"The pub does not go by that name. Its landlord can list it in web_hosts.\n"


class Page(NamedTuple):
    kind: str
    body: bytes
    zipped: bytes
    tag: str


def pages() -> dict[str, Page]:
    """By path. They are read once, so no request's path ever reaches the disk."""
    root = Path(str(files("pubweb")))
    bodies = {
        f"/{path.relative_to(root).as_posix()}": path.read_bytes()
        for path in root.rglob("*")
        if path.suffix in _KINDS
    }
    bodies["/facts.js"] = b"export default %b;" % to_json(facts())
    return {
        path.removesuffix(".html").removesuffix("index"): Page(
            _KINDS[Path(path).suffix],
            body,
            gzip.compress(body),
            f'W/"{hashlib.sha256(body).hexdigest()[:20]}"',
        )
        for path, body in bodies.items()
    }


class WebDoor:
    def __init__(self, names: Iterable[str], secure: bool, url: str = "") -> None:
        """`names` are the landlord's, beside the box's own. `url` is that of a proxy in front."""
        own = socket.gethostname()
        usual = ("localhost", own, f"{own.partition('.')[0]}.local", urlsplit(url).hostname or "")
        self._names = {name.lower().rstrip(".") for name in (*usual, *names)} - {""}
        self._scheme = "https" if secure else "http"
        self._url = url
        self._pages = pages()

    def answer(self, _: ServerConnection, request: Request) -> Response | None:
        """None goes on to the websocket handshake."""
        headers, path = request.headers, request.path.partition("?")[0]
        host = ",".join(headers.get_all("Host")).lower()
        # Another site could otherwise point a name of its own at the pub, and be its origin.
        if not self._is_own(host):
            return _response(HTTPStatus.MISDIRECTED_REQUEST, _OTHER_HOST)
        if request.method != "GET":
            return _response(HTTPStatus.METHOD_NOT_ALLOWED, b"Only GET.\n", Allow="GET")
        if path == "/ws":
            origin = ",".join(headers.get_all("Origin")).lower()
            if origin and origin in (f"{self._scheme}://{host}", self._url):
                return None
            return _response(HTTPStatus.FORBIDDEN, b"Only the pub's own pages may connect.\n")
        if (page := self._pages.get(path)) is None:
            return _response(HTTPStatus.NOT_FOUND, b"There is no such page.\n")
        about = {"ETag": page.tag, "Vary": "Accept-Encoding"}
        if page.tag in headers.get_all("If-None-Match"):
            return Response(304, "Not Modified", Headers(_GUARDS | about))
        if "gzip" in ",".join(headers.get_all("Accept-Encoding")):
            about["Content-Encoding"] = "gzip"
            return _response(HTTPStatus.OK, page.zipped, page.kind, **about)
        return _response(HTTPStatus.OK, page.body, page.kind, **about)

    def _is_own(self, host: str) -> bool:
        if not (parts := _HOST.fullmatch(host)):
            return False
        name = parts[1] or parts[2]
        try:
            ip_address(name)
        except ValueError:
            return name.rstrip(".") in self._names
        return True


def _response(status: HTTPStatus, body: bytes, kind: str = "text/plain", **more: str) -> Response:
    described = {"Content-Type": kind, "Content-Length": str(len(body))}
    return Response(status.value, status.phrase, Headers(_GUARDS | described | more), body)


def address_for_phones(own: Iterable[str]) -> str:
    """Of the machine's IPv4 addresses, the likeliest to be on the Wi-Fi. Phones know no names."""
    usable = [a for a in own if not (ip_address(a).is_loopback or ip_address(a).is_link_local)]
    # Containers' bridges are mostly in 172.16/12, and virtual machines' in the two named.
    last = ("172.", "192.168.122.", "192.168.56.")
    usable.sort(key=lambda a: (a.startswith(last), not a.startswith("192.168.")))
    return usable[0] if usable else "localhost"
