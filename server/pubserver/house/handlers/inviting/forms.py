"""The new-table form, for a client that lacks the options' models."""

from pubprotocol.forms import form_for
from pubprotocol.messages.client import AskForm
from pubserver.games.registry import find_game
from pubserver.house.house import House
from pubserver.house.presence.rooms import Visitor


async def form(house: House, visitor: Visitor, request: AskForm) -> None:
    visitor.send(form_for(find_game(request.game).options_type, request.options))
