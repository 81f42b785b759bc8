"""Coming in and going out: the first to use a name owns it."""

import hashlib
import hmac
import time

from pubprotocol.messages import PROTOCOL_VERSION
from pubprotocol.messages.client import Hello
from pubprotocol.messages.server import Welcome
from pubprotocol.names import check_person_name, name_key
from pubprotocol.refusal import Refusal
from pubserver.games.registry import GAMES
from pubserver.house.house import House
from pubserver.house.visitor import Line, Visitor


async def admit(house: House, line: Line, hello: Hello) -> Visitor:
    if hello.protocol != PROTOCOL_VERSION:
        raise Refusal(
            "version",
            f"This pub speaks protocol {PROTOCOL_VERSION} and your client speaks "
            f"{hello.protocol}. Upgrade pubgames on the older one.",
        )
    secret = house.policy.secret
    if secret and not hmac.compare_digest(_hashed(hello.secret), _hashed(secret)):
        raise Refusal("private", "This pub is private.")
    check_person_name(hello.name)
    key, token_hash, people = name_key(hello.name), _hashed(hello.token), house.store.people
    person = await people.find(key)
    if person is None:
        await people.register(key, hello.name, token_hash, time.time())
        person = await people.find(key)
    if person is None or token_hash not in person.token_hashes:
        raise Refusal(
            "name_taken", f"Someone else is called {hello.name} here. Pick another with --name."
        )
    games = tuple(game for game in GAMES if game in hello.games)
    visitor = Visitor(line, key, person.name, games)
    house.visitors.setdefault(key, []).append(visitor)
    visitor.send(Welcome(protocol=PROTOCOL_VERSION, name=person.name, games=list(GAMES)))
    return visitor


def see_out(house: House, visitor: Visitor) -> None:
    """The connection has closed. Any seat is kept."""
    visitor.dismissed = True
    connections = house.visitors[visitor.person]
    connections.remove(visitor)
    if not connections:
        del house.visitors[visitor.person]
    if visitor.room:
        visitor.room.release(visitor)


def _hashed(token: str) -> bytes:
    # Tokens are long and random, so a slow hash would add nothing.
    return hashlib.sha256(token.encode()).digest()
