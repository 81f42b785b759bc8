"""Talk, in whichever room the speaker is."""

from pubprotocol.messages.lobby_requests import Say, Type
from pubprotocol.refusal import Refusal
from pubserver.house.house import House
from pubserver.house.presence.rooms import Room, Visitor


async def typing(house: House, visitor: Visitor, request: Type) -> None:
    _room_of(visitor).type(visitor, request.text)


async def say(house: House, visitor: Visitor, request: Say) -> None:
    hall = house.events.of(visitor)
    room = hall if hall and hall.is_between_games(visitor) else _room_of(visitor)
    room.say(visitor, request.text)


def _room_of(visitor: Visitor) -> Room:
    if visitor.room is None:
        raise Refusal("no_room", "There is nobody here to hear you.")
    return visitor.room
