"""The games that this client can draw. Each is imported only when it is needed."""

from importlib import import_module
from typing import TYPE_CHECKING, Any, cast

from pubprotocol.messages.server import TableInfo
from pubprotocol.options import GameOptions
from pubprotocol.refusal import Refusal
from pubprotocol.text import listed

if TYPE_CHECKING:
    from pubclient.screens.game import GameScreen

# Each game's name on the wire, and its package here, whose `screen` module has a `SCREEN`.
GAMES = {
    "bridge": "bridge",
    "darts": "darts",
    "45s": "fortyfives",
}


def read_game(word: str) -> str:
    """Empty if none is named."""
    if word and word.lower() not in GAMES:
        raise Refusal("unknown_game", f"The games are {listed(list(GAMES))}.")
    return word.lower()


def screen_for(game: str) -> "type[GameScreen[Any, Any, Any]]":
    module = import_module(f"pubclient.screens.{GAMES[game]}.screen")
    return cast("type[GameScreen[Any, Any, Any]]", module.SCREEN)


def options_type_for(game: str) -> type[GameOptions]:
    options_type: type[GameOptions] = screen_for(game).options_type
    return options_type


def options_of(table: TableInfo) -> GameOptions:
    """Without any option from a later version."""
    model = options_type_for(table.game)
    known = {key: value for key, value in table.options.items() if key in model.model_fields}
    return model.model_validate(known)
