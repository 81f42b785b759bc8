"""A pub's address, as typed and as a URL."""

from urllib.parse import urlsplit

from pubprotocol.messages import DEFAULT_PORT
from pubprotocol.refusal import Refusal
from pubprotocol.text import quoted

_URL_PORTS = {"ws": 80, "wss": 443}


def url_of(address: str) -> str:
    """One spelling for each place, with its port. Only a `ws://` URL goes without TLS."""
    is_url = "://" in address
    try:
        parts = urlsplit(address if is_url else f"wss://{address}")
        host, port = parts.hostname or "", parts.port
        host.encode("idna")
    except ValueError:
        raise _unreadable(address) from None
    if parts.scheme not in _URL_PORTS or not host or parts.username or " " in address:
        raise _unreadable(address)
    port = port or (_URL_PORTS[parts.scheme] if is_url else DEFAULT_PORT)
    host = f"[{host}]" if ":" in host else host
    return f"{parts.scheme}://{host}:{port}{parts.path.rstrip('/')}"


def as_typed(url: str) -> str:
    """The shortest way to name it to `--server`."""
    parts = urlsplit(url)
    if parts.scheme != "wss" or parts.path:
        return url
    return parts.netloc.removesuffix(f":{DEFAULT_PORT}")


def names_a_port(address: str) -> bool:
    return ":" in address.rpartition("]")[2]


def _unreadable(address: str) -> Refusal:
    return Refusal(
        "bad_address", f"{quoted(address)} is not a HOST, a HOST:PORT, or a ws:// or wss:// URL."
    )
