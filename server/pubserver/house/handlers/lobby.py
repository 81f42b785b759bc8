"""Going to the lobby, looking in, and waiting to be rung."""

from pubprotocol.messages.client import Listen, Survey
from pubprotocol.messages.lobby_requests import EnterLobby
from pubserver.house.handlers.history import roster
from pubserver.house.house import House
from pubserver.house.presence.rooms import Visitor


async def enter(house: House, visitor: Visitor, request: EnterLobby) -> None:
    await house.lobby.enter(visitor)
    await roster.remind(house, visitor)


async def survey(house: House, visitor: Visitor, request: Survey) -> None:
    await house.lobby.show_once(visitor)


async def listen(house: House, visitor: Visitor, request: Listen) -> None:
    visitor.listening = True
