"""A stored game as a file: a game script, or one of that game's own formats."""

import json
from collections.abc import Iterator, Sequence
from datetime import date

from pubprotocol.names import is_robot_name
from pubprotocol.refusal import Refusal
from pubprotocol.text import clean, listed, quoted
from pubserver.games.game import AnyGame
from pubserver.games.match import Progress
from pubserver.records.registry import GAME_FILES, SHEETS
from pubserver.records.script import END, StandIn
from pubserver.records.standing import StoredGame, finished_steps

SCRIPT = "script"


def export(
    stored: StoredGame,
    names: Sequence[str],
    form: str = SCRIPT,
    day: date | None = None,
    number: int = 0,
) -> str:
    """The file's text, up to the end of the last finished hand."""
    game, form = stored.rules, form.lower()
    formats = [SCRIPT, *(GAME_FILES[game.name].formats if game.name in GAME_FILES else ())]
    sheets = SHEETS.get(game.name, {})
    formats += sheets
    if form not in formats:
        raise Refusal(
            "bad_format",
            f"{game.options_type.title} cannot be written as {quoted(form)}. "
            f"Try {listed(formats, 'or')}.",
        )
    steps, names = finished_steps(stored), [clean(name) for name in names]
    if form == SCRIPT:
        return _script(steps, names)
    if form in sheets:
        return sheets[form](form, steps, names, day, number)
    return GAME_FILES[game.name].write(form, steps, names, day)


def _script(steps: Sequence[Progress], names: Sequence[str]) -> str:
    first = steps[0].match
    # The shuffle after the last finished hand is the one still in play.
    chances = (chance for progress in steps[:-1] for chance in progress.entry.chances)
    deals = [chance for chance in chances if _is_deal(first.game, chance)]
    seats = [
        {"name": name, "skill": player.skill} | ({"style": player.style} if player.style else {})
        for name, player in zip(names, first.players, strict=True)
    ]
    script: dict[str, object] = {
        "game": first.game.name,
        "options": first.options.settings(),
        "seats": seats,
    }
    if first.game.rules_version > 1:
        script["rules_version"] = first.game.rules_version
    moves = list(_moves(steps, names))
    return json.dumps(script | ({"deals": deals} if deals else {}) | {"moves": moves}) + "\n"


def _moves(steps: Sequence[Progress], names: Sequence[str]) -> Iterator[str]:
    robots = [is_robot_name(name) for name in names]
    for progress in steps:
        match, entry = progress.match, progress.entry
        for seat, player in enumerate(match.players):
            if player.robot != robots[seat]:
                robots[seat] = player.robot
                yield str(StandIn(seat, player.robot))
        if entry.kind == "end":
            yield END
        elif entry.kind == "move":
            thrown = (f" @{drawn}" for drawn in entry.chances if not _is_deal(match.game, drawn))
            yield entry.text + "".join(thrown)


def _is_deal(game: AnyGame, chance: str) -> bool:
    try:
        game.check_deal(chance)
    except Refusal:
        return False
    return True
