"""`pair`, `trust` and `forget`: this device's standing with a pub."""

from pubclient.commands.context import Context
from pubclient.commands.entering import connected
from pubclient.link.addresses import as_typed, url_of
from pubclient.link.certificates import meet
from pubprotocol.fingerprints import tidy_fingerprint
from pubprotocol.messages import LONGEST_CODE
from pubprotocol.messages.answers import PairingCode
from pubprotocol.messages.client import Pair
from pubprotocol.refusal import Refusal
from pubprotocol.text import counted


async def pair(context: Context) -> None:
    code = context.arguments.code[:LONGEST_CODE]
    dial = await context.shared_pub(pairing_code=code)
    if dial is None:
        raise Refusal("no_pub", "No pub is known. Name one with --server HOST.")
    async with connected(dial) as connection:
        name, place = connection.welcome.name, as_typed(connection.url)
        if code:
            context.say(f"This device can now play as {name} at {place}.")
        else:
            offer = await connection.ask(Pair(), PairingCode)
            context.say(f"On your other device, within {counted(offer.seconds // 60, 'minute')}:")
            context.say(f"  pubclient pair {offer.code} --server {place}")


async def trust(context: Context) -> None:
    url = _meant(context)
    presented = await meet(url)
    if not presented.tls or presented.fingerprint != tidy_fingerprint(
        context.arguments.fingerprint
    ):
        raise Refusal(
            "wrong_fingerprint",
            f"What answers at {as_typed(url)} does not have that fingerprint. Nothing has changed.",
        )
    context.identity.trust(url, presented)
    context.say(f"The fingerprint matches. {as_typed(url)} is trusted.")


async def forget(context: Context) -> None:
    url = _meant(context)
    if not context.identity.forget(url):
        raise Refusal("no_pub", f"No pub is remembered at {as_typed(url)}.")
    context.say(f"Whatever is at {as_typed(url)} will be met as a new pub.")


def _meant(context: Context) -> str:
    url = url_of(context.server) if context.server else context.identity.last_pub
    if url is None:
        raise Refusal("no_pub", "No pub is known. Name one with --server HOST.")
    return url
