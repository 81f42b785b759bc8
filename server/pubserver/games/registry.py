"""The games that this pub offers, and the rules that it can replay."""

from pubprotocol.refusal import Refusal
from pubprotocol.text import listed, quoted
from pubserver.games.bridge.game import Bridge
from pubserver.games.darts.game import Darts
from pubserver.games.fortyfives.game import FortyFives
from pubserver.games.game import AnyGame

# Every version of every game, oldest first. A released one stays, for the games stored under it.
RULES: list[AnyGame] = [
    Bridge(),
    Darts(),
    FortyFives(),
]

GAMES = {game.name: game for game in RULES}
DEFAULT_GAME = RULES[0].name


def find_game(name: str) -> AnyGame:
    """The latest rules, for a new game."""
    game = GAMES.get(name.lower())
    if game is None:
        offered = listed(list(GAMES), "or")
        raise Refusal("unknown_game", f"There is no game called {quoted(name)}. Try {offered}.")
    return game


def rules_of(name: str, version: int) -> AnyGame:
    """Those that a stored game was played under. No other version will do."""
    latest = find_game(name)
    for game in RULES:
        if (game.name, game.rules_version) == (latest.name, version):
            return game
    title = latest.options_type.title
    raise Refusal("unreadable_game", f"This pub lacks version {version} of the rules of {title}.")
