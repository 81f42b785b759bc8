"""Legs under review, and a lifetime's darts on the board."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress

from pubclient.screens.darts.heat_map import draw_heat_key, draw_heat_map
from pubclient.screens.records.extras import GameRecords
from pubclient.screens.records.hand import ReviewedHand
from pubclient.shell.canvas import Canvas
from pubprotocol.dartboard import Bed, bed_at
from pubprotocol.darts.notation import read_spot
from pubprotocol.refusal import Refusal
from pubprotocol.text import listed

_BEDS_NAMED = 5


class ReviewedLeg(ReviewedHand):
    noun = "leg"


class DartsRecords(GameRecords):
    hand_type = ReviewedLeg

    def draw_heat(self, canvas: Canvas, heat: Mapping[str, int]) -> int:
        taken = draw_heat_map(canvas.area(0, 0, canvas.width // 2, canvas.height), heat)
        draw_heat_key(canvas.area(taken + 1, canvas.height - 1, canvas.width, 1))
        return taken

    def describe_heat(self, heat: Mapping[str, int]) -> list[str]:
        beds: Counter[Bed] = Counter()
        for text, darts in heat.items():
            with suppress(Refusal):
                spot = read_spot(text)
                beds[spot if isinstance(spot, Bed) else bed_at(spot)] += darts
        commonest = [f"{bed} ({darts})" for bed, darts in beds.most_common(_BEDS_NAMED)]
        return [f"Hit most often: {listed(commonest)}."] if commonest else []


RECORDS = DartsRecords()
