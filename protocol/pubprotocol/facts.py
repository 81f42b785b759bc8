"""What never changes about each game, for a client that cannot import it from here."""

from typing import Any

from pubprotocol.bridge import rules as bridge
from pubprotocol.catalogue import GAME_TYPES
from pubprotocol.dartboard import BEDS, NUMBERS, RING_WIRES
from pubprotocol.darts import rules as darts
from pubprotocol.darts.moves import PERFECT, RELEASE_RANGE
from pubprotocol.darts.views import CAN_GO_OUT, CRICKET_NUMBERS
from pubprotocol.fortyfives import rules as fortyfives
from pubprotocol.fortyfives.options import GREEN_SPAN
from pubprotocol.fortyfives.ranks import TRUMP_ORDER

_RULES = {"bridge": bridge.RULES, "darts": darts.RULES, "45s": fortyfives.RULES}


def facts() -> dict[str, Any]:
    """`client/pubweb/facts.d.ts` gives its shape."""
    games = {
        game: {
            "title": types.options.title,
            "defaults": types.options.read({}).model_dump(),
            "rules": _RULES[game],
        }
        for game, types in GAME_TYPES.items()
    }
    board = {
        "numbers": NUMBERS,
        "wires": RING_WIRES,
        "beds": [str(bed) for bed in BEDS],
        "cricket": CRICKET_NUMBERS,
        "canGoOut": CAN_GO_OUT,
        "perfect": PERFECT,
        "releaseRange": RELEASE_RANGE,
    }
    return {"games": games, "trumpOrder": TRUMP_ORDER, "greenSpan": GREEN_SPAN, "darts": board}
