"""What the prompt says on a player's turn."""

from pubclient.screens.darts.meter import Meter
from pubclient.screens.darts.scene import Standing
from pubclient.screens.darts.words import aim_name
from pubclient.shell.screen import Prompt
from pubprotocol.dartboard import Point, bed_at
from pubprotocol.darts.moves import point_of
from pubprotocol.darts.notation import read_spot
from pubprotocol.darts.options import DartsOptions
from pubprotocol.refusal import Refusal

_HOW_TO_THROW = {
    "meter": "Space starts the meter",
    "flick": "drag up and let go to throw",
    "steady": "Enter = throw at {}",
}


def throw_prompt(draft: str, aim: Point, meter: Meter | None, style: str) -> Prompt:
    if draft.strip():
        try:
            return Prompt("Aim", f"Enter = aim at {aim_name(point_of(read_spot(draft)))}", True)
        except Refusal:
            return Prompt("Aim", "20, D16, T19, 25, bull or x,y", True)
    if meter:
        needle = "vx" if meter.vx is None else "vy"
        return Prompt("Throw", f"Space stops {needle} in the middle · Backspace aims again", True)
    how = _HOW_TO_THROW.get(style, _HOW_TO_THROW["meter"]).format(bed_at(aim))
    return Prompt("Aim", f"a bed, arrows or a click · {how}", True)


def how_to_chalk(options: DartsOptions, on_the_board: bool, cross: Point | None) -> str:
    if on_the_board and cross:
        return f"Space = {bed_at(cross).label}"
    if options.entry == "visits":
        return (
            "click each dart, or type the total" if on_the_board else "the visit's total, or bust"
        )
    return "click each dart, or type t20 5 1" if on_the_board else "type the darts, as t20 5 1"


def typed_prompt(aim: Point) -> Prompt:
    """For a line-by-line client, which has no board to click and no meter to watch."""
    return Prompt("Throw", f"/throw throws at {aim_name(aim)} · /throw BED at another", True)


def who_won_prompt(standing: Standing) -> Prompt:
    players = [f"{seat} {name}" for seat, name in enumerate(standing.names, 1)]
    return Prompt("Nearest the bull?", " · ".join(players), True)
