"""Which pub is meant, when no server is named."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence

from pubclient.link.addresses import as_typed, names_a_port, url_of
from pubclient.link.certificates import knock, meet
from pubclient.link.connection import Unreachable
from pubprotocol.refusal import Refusal

# Puts a question to the person, and returns the answer: empty if there is nobody to ask.
Ask = Callable[[str], Awaitable[str]]

_SHORT_WAIT = 1.5


async def find_pub(
    hosts: Sequence[str], remembered: str | None, discover: bool, ask: Ask
) -> str | None:
    """A pub at one of the hosts, the one remembered, or one on the LAN. None if none is known."""
    if exact := next(filter(names_a_port, hosts), None):
        return url_of(exact)
    for candidates in ([url_of(host) for host in hosts], [remembered] if remembered else []):
        if url := await _first_to_answer(candidates):
            return url
    if discover and (url := await _on_the_lan(ask)):
        return url
    if remembered:
        raise Unreachable(
            "no_pub",
            f"Your usual pub, {as_typed(remembered)}, does not answer. Name another with "
            "--server HOST, or play alone: pubclient play, or pubclient --solo.",
        )
    return None


async def _first_to_answer(
    urls: Sequence[str], probe: Callable[[str, float], Awaitable[object]] = knock
) -> str | None:
    async def answers(url: str) -> bool:
        try:
            await probe(url, _SHORT_WAIT)
        except Unreachable as silence:
            if silence.code == "no_tls":
                raise
            return False
        return True

    distinct = list(dict.fromkeys(urls))
    answered = await asyncio.gather(*map(answers, distinct))
    return next((url for url, did in zip(distinct, answered, strict=True) if did), None)


async def _on_the_lan(ask: Ask) -> str | None:
    from pubclient.link.discovery import advertised_pubs

    pubs = await advertised_pubs()
    urls = await asyncio.gather(
        *(_first_to_answer(p.urls, meet) for p in pubs), return_exceptions=True
    )
    open_now = {url: p.label for p, url in zip(pubs, urls, strict=True) if isinstance(url, str)}
    return await choose(open_now, ask)


async def choose(labels: dict[str, str], ask: Ask) -> str | None:
    """Of the URLs, each with its pub's label."""
    if len(labels) < 2:
        return next(iter(labels), None)
    numbered = {str(number): url for number, url in enumerate(labels, 1)}
    menu = "".join(f"  {n}  {labels[url]}, at {as_typed(url)}\n" for n, url in numbered.items())
    answer = (await ask(f"There are several pubs:\n{menu}Which number? ")).strip()
    if answer not in numbered:
        raise Refusal("no_choice", "Choose a pub by its number, or name it with --server HOST.")
    return numbered[answer]
