"""What a game adds to reviews and statistics, as `RECORDS` in a `records` module of its own."""

from collections.abc import Mapping
from importlib import import_module
from importlib.util import find_spec

from pubclient.screens.catalogue import GAMES
from pubclient.screens.records.hand import ReviewedHand
from pubclient.shell.canvas import Canvas


class GameRecords:
    hand_type: type[ReviewedHand] = ReviewedHand

    def draw_heat(self, canvas: Canvas, heat: Mapping[str, int]) -> int:
        """At the top left. Returns the columns taken."""
        return 0

    def describe_heat(self, heat: Mapping[str, int]) -> list[str]:
        return []


def records_for(game: str) -> GameRecords:
    if game not in GAMES or find_spec(module := f"{GAMES[game]}.records") is None:
        return GameRecords()
    records: GameRecords = import_module(module).RECORDS
    return records
