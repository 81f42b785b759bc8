"""Learning who is at an address, before anything is sent there."""

import asyncio
import ssl
from typing import NamedTuple
from urllib.parse import urlsplit

from pubclient.link.addresses import as_typed
from pubclient.link.connection import CONNECT_SECONDS, Unreachable, no_pub_at
from pubprotocol.fingerprints import fingerprint_of
from pubprotocol.refusal import Refusal


class Presented(NamedTuple):
    # What tokens are kept under: `key:FINGERPRINT`, `name:HOST:PORT`, or a `ws://` URL.
    pub: str
    # Lets a connection be made to that pub alone.
    tls: ssl.SSLContext | None = None
    fingerprint: str = ""
    # In PEM, if it signs itself.
    certificate: str = ""


async def knock(url: str, seconds: float) -> None:
    """Raises Unreachable if nothing answers. It does not ask who is there."""
    if not url.startswith("ws://"):
        await _shake_hands(url, _accepting_anyone(), seconds)


async def meet(url: str, seconds: float = CONNECT_SECONDS) -> Presented:
    """A certificate that signs itself is known by its key, and any other by its verified name."""
    if url.startswith("ws://"):
        return Presented(url)
    certificate = await _shake_hands(url, _accepting_anyone(), seconds)
    if _signs_itself(certificate):
        return pinned(f"key:{fingerprint_of(certificate)}", ssl.DER_cert_to_PEM_cert(certificate))
    verifying = ssl.create_default_context()
    verified = await _shake_hands(url, verifying, seconds)
    return Presented(f"name:{url.removeprefix('wss://')}", verifying, fingerprint_of(verified))


def pinned(pub: str, certificate: str) -> Presented:
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    tls.check_hostname = False
    tls.load_verify_locations(cadata=certificate)
    return Presented(pub, tls, pub.removeprefix("key:"), certificate)


async def _shake_hands(url: str, context: ssl.SSLContext, seconds: float) -> bytes:
    parts, loop = urlsplit(url), asyncio.get_running_loop()
    try:
        async with asyncio.timeout(seconds):
            transport, _ = await loop.create_connection(
                asyncio.Protocol, parts.hostname or "", parts.port or 0, ssl=context
            )
    except ssl.SSLCertVerificationError as error:
        raise Refusal(
            "bad_certificate",
            f"The certificate at {as_typed(url)} does not check out: {error.verify_message}. "
            "Nothing was sent. Use the name that it was issued for, or tell the landlord.",
        ) from None
    except (ssl.SSLError, ConnectionResetError):
        # A pub that is just closing looks the same, so it is worth trying again.
        raise Unreachable(
            "no_tls",
            f"What answers at {as_typed(url)} does not use TLS. If it is a pub, and you trust "
            f"the network, add: --server ws://{parts.netloc}",
        ) from None
    except OSError:
        raise no_pub_at(url) from None
    certificate: bytes = transport.get_extra_info("ssl_object").getpeercert(binary_form=True)
    transport.abort()
    return certificate


def _accepting_anyone() -> ssl.SSLContext:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE
    return context


def _signs_itself(certificate: bytes) -> bool:
    from cryptography.x509 import load_der_x509_certificate

    parsed = load_der_x509_certificate(certificate)
    return parsed.issuer == parsed.subject
