"""The games that this client can draw. A game's parts are imported only when they are needed."""

from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING

from pubprotocol.messages.server import TableInfo
from pubprotocol.refusal import Refusal
from pubprotocol.text import listed

if TYPE_CHECKING:
    from pubprotocol.options import GameOptions

# By each game's name on the wire, the package with its `screen.SCREEN` and `rules.RULES`.
GAMES = {
    "bridge": "pubclient.screens.bridge",
    "darts": "pubclient.screens.darts",
    "45s": "pubclient.screens.fortyfives",
}


def read_game(word: str) -> str:
    """Empty if none is named."""
    if word and word.lower() not in GAMES:
        raise Refusal("unknown_game", f"The games are {listed(list(GAMES))}.")
    return word.lower()


def title_of(game: str) -> str:
    """As its options have it, but without importing them."""
    return game.capitalize()


def rules_of(game: str) -> Sequence[str]:
    """Paragraphs for F1. One that starts with `# ` is a heading."""
    rules: Sequence[str] = import_module(f"{GAMES[game]}.rules").RULES
    return rules


def options_type_for(game: str) -> type["GameOptions"]:
    from pubprotocol.catalogue import GAME_TYPES

    return GAME_TYPES[game].options


def options_of(table: TableInfo) -> "GameOptions":
    """Without any option from a later version."""
    model = options_type_for(table.game)
    known = {key: value for key, value in table.options.items() if key in model.model_fields}
    return model.model_validate(known)
