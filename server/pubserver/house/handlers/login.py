"""Coming in and going out: the first to use a name owns it."""

import hashlib
import hmac
import time

from pubprotocol.editions import LATER_EDITIONS
from pubprotocol.messages import EVENTS, NEW_ROWS, PROTOCOL_VERSION
from pubprotocol.messages.answers import PairingCode
from pubprotocol.messages.client import Pair
from pubprotocol.messages.lobby_requests import Hello
from pubprotocol.messages.server import Welcome
from pubprotocol.names import check_person_name, likenesses, name_key
from pubprotocol.refusal import Refusal
from pubserver.games.registry import GAMES
from pubserver.house.handlers import preferences
from pubserver.house.house import House
from pubserver.house.presence.rooms import Line, Visitor
from pubserver.store.people import Person

BARRED = "The landlord has barred you from this pub."
_UNDERSTOOD = ["action", "defaults", "roster", "link", "form", EVENTS, NEW_ROWS, *LATER_EDITIONS]
_PAIRING_SECONDS = 10 * 60


async def admit(house: House, line: Line, hello: Hello, address: str = "") -> Visitor:
    """`address` is where the connection comes from, to which wrong guesses are charged."""
    if hello.protocol != PROTOCOL_VERSION:
        raise Refusal(
            "version",
            f"This pub speaks protocol {PROTOCOL_VERSION} and your client speaks "
            f"{hello.protocol}. Upgrade pubgames on the older one.",
        )
    if house.policy.secret and not _matches(hello.secret, house.policy.secret):
        raise Refusal("private", "This pub is private.")
    if hello.pairing_code:
        key = _holder_of(house, hello.pairing_code, address)
    else:
        check_person_name(hello.name)
        key = name_key(hello.name)
    async with house.name_locks.holding(key):
        if hello.pairing_code:
            await _pair(house, hello, address)
        person = await house.store.people.find(key)
        if person is None or _hashed(hello.token) not in person.devices:
            person = await _register(house, hello, address)
        if person.banned:
            raise Refusal("banned", BARRED)
        known = (*GAMES, *LATER_EDITIONS, EVENTS, NEW_ROWS)
        games = tuple(game for game in known if game in hello.games)
        own_manners = await preferences.on_arrival(house, key, hello.machine)
        visitor = Visitor(line, key, person.name, games, own_manners, hello.instance)
        house.visitors.add(visitor)
    visitor.send(
        Welcome(
            protocol=PROTOCOL_VERSION, name=person.name, games=list(GAMES), understands=_UNDERSTOOD
        )
    )
    return visitor


def see_out(house: House, visitor: Visitor) -> None:
    """The connection has closed. Any seat is kept."""
    visitor.dismissed = True
    house.visitors.remove(visitor)
    if visitor.room:
        visitor.room.release(visitor)
    house.person_changed(visitor.person)


async def hello_again(house: House, visitor: Visitor, request: Hello) -> None:
    raise Refusal("already_greeted", "You have already said hello.")


async def offer_pairing(house: House, visitor: Visitor, request: Pair) -> None:
    code = house.pairing_codes.issue(visitor.person, _PAIRING_SECONDS)
    visitor.send(PairingCode(code=code, seconds=_PAIRING_SECONDS))


def _holder_of(house: House, pairing_code: str, address: str) -> str:
    house.quotas.check_turn_to_guess(address)
    key = house.pairing_codes.holder(pairing_code)
    if key is None:
        house.quotas.count_wrong_guess(address)
        raise Refusal("wrong_pairing_code", "That pairing code is wrong, used or too old.")
    return key


async def _pair(house: House, hello: Hello, address: str) -> None:
    # Another device may have used the code while this one waited for the name's lock.
    key = _holder_of(house, hello.pairing_code, address)
    await house.store.people.add_device(key, _hashed(hello.token))
    house.pairing_codes.withdraw(key)
    for visitor in house.visitors.of(key):
        visitor.tell(f"Another device can now play as {visitor.name}.")


async def _register(house: House, hello: Hello, address: str) -> Person:
    people, device = house.store.people, _hashed(hello.token)
    known_as = await people.using(device)
    if any(person.banned for person in known_as):
        raise Refusal("banned", BARRED)
    if house.policy.door_code and not known_as:
        _check_door_code(house, hello.door_code, address)
    key, alike = name_key(hello.name), likenesses(hello.name)
    if await people.find(key) is None:
        house.quotas.count_new_name(address)
    await people.register(key, hello.name, alike, device, time.time())
    person = await people.find(key)
    if person is None:
        other = (await people.resembling(alike))[0].name
        raise Refusal(
            "name_taken",
            f"{hello.name} looks too like {other}, who is known here. Pick another with --name.",
        )
    if not person.devices:
        raise Refusal(
            "name_taken",
            f"The name {person.name} has been reset. If it is yours, ask the landlord for the "
            "code, and type: pubclient pair CODE",
        )
    if device not in person.devices:
        raise Refusal(
            "name_taken",
            f"Someone else is called {person.name} here. Pick another with --name. "
            "If it is you, type `pubclient pair` on the device that you used before.",
        )
    return person


def _check_door_code(house: House, offered: str, address: str) -> None:
    if not offered:
        raise Refusal("door_code", "This pub asks newcomers for its door code.")
    house.quotas.check_turn_to_guess(address)
    if not _matches(offered.strip(), house.policy.door_code.strip()):
        house.quotas.count_wrong_guess(address)
        raise Refusal("wrong_door_code", "That is not the door code.")


def _matches(offered: str, wanted: str) -> bool:
    return hmac.compare_digest(_hashed(offered), _hashed(wanted))


def _hashed(token: str) -> bytes:
    # Tokens are long and random, so a slow hash would add nothing.
    return hashlib.sha256(token.encode()).digest()
