"""The games that this pub offers."""

from pubprotocol.refusal import Refusal
from pubprotocol.text import listed, quoted
from pubserver.games.bridge.game import Bridge
from pubserver.games.darts.game import Darts
from pubserver.games.fortyfives.game import FortyFives
from pubserver.games.game import AnyGame

_OFFERED: list[AnyGame] = [
    Bridge(),
    Darts(),
    FortyFives(),
]

GAMES = {game.name: game for game in _OFFERED}
DEFAULT_GAME = _OFFERED[0].name


def find_game(name: str) -> AnyGame:
    game = GAMES.get(name.lower())
    if game is None:
        offered = listed(list(GAMES), "or")
        raise Refusal("unknown_game", f"There is no game called {quoted(name)}. Try {offered}.")
    return game
