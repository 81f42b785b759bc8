"""Each game's types on the wire."""

from typing import Any, NamedTuple

from pubprotocol.bridge.moves import BridgeMove
from pubprotocol.bridge.options import BridgeOptions
from pubprotocol.bridge.views import BridgePrivate, BridgePublic, Findings
from pubprotocol.darts.moves import DartsMove
from pubprotocol.darts.options import DartsOptions
from pubprotocol.darts.views import DartsPrivate, DartsPublic
from pubprotocol.fortyfives.moves import FortyFivesMove
from pubprotocol.fortyfives.options import FortyFivesOptions
from pubprotocol.fortyfives.views import FortyFivesPrivate, FortyFivesPublic
from pubprotocol.options import GameOptions


class GameTypes(NamedTuple):
    # What the names of its types start with.
    prefix: str
    options: type[GameOptions]
    move: Any
    public: Any
    private: Any
    # Of a post-mortem, if the game has one.
    findings: Any = None


AnyMove = BridgeMove | DartsMove | FortyFivesMove

GAME_TYPES = {
    types.options.game: types
    for types in (
        GameTypes("Bridge", BridgeOptions, BridgeMove, BridgePublic, BridgePrivate, Findings),
        GameTypes("Darts", DartsOptions, DartsMove, DartsPublic, DartsPrivate),
        GameTypes(
            "FortyFives", FortyFivesOptions, FortyFivesMove, FortyFivesPublic, FortyFivesPrivate
        ),
    )
}
