"""A game's screen, imported when it is first needed, so that no other game delays it."""

from importlib import import_module
from typing import Any

from pubclient.screens.catalogue import GAMES
from pubclient.screens.game import GameScreen


def screen_for(game: str) -> type[GameScreen[Any, Any, Any]]:
    screen: type[GameScreen[Any, Any, Any]] = import_module(f"{GAMES[game]}.screen").SCREEN
    return screen
