"""A stored game as a file: a game script, or one of that game's own formats."""

import json
from collections.abc import Iterable, Sequence
from datetime import date

from pubprotocol.options import GameOptions
from pubprotocol.refusal import Refusal
from pubprotocol.text import clean, listed, quoted
from pubserver.games.game import AnyGame
from pubserver.games.match import Entry, Progress, UndoPoint, replay
from pubserver.records.registry import GAME_FILES

SCRIPT = "script"


def export_formats(game: AnyGame) -> tuple[str, ...]:
    return (SCRIPT, *(GAME_FILES[game.name].formats if game.name in GAME_FILES else ()))


def export(
    game: AnyGame,
    options: GameOptions,
    names: Sequence[str],
    entries: Iterable[Entry],
    form: str = SCRIPT,
    day: date | None = None,
) -> str:
    """The file's text, up to the end of the last finished hand."""
    form, formats = form.lower(), export_formats(game)
    if form not in formats:
        raise Refusal(
            "bad_format",
            f"{options.title} cannot be written as {quoted(form)}. "
            f"Try {listed(list(formats), 'or')}.",
        )
    steps = _standing_steps(game, options, entries)
    while steps and not steps[-1].step.closes_hand:
        steps.pop()
    if not steps:
        raise Refusal("nothing_to_export", "No hand or leg of this game is finished yet.")
    names = [clean(name) for name in names]
    if form == SCRIPT:
        return _script(steps, names)
    return GAME_FILES[game.name].write(form, steps, names, day)


def _standing_steps(
    game: AnyGame, options: GameOptions, entries: Iterable[Entry]
) -> list[Progress]:
    """The game as if nothing had ever been taken back."""
    steps: list[Progress] = []
    undo_points: dict[int, UndoPoint] = {}
    for progress in replay(game, options, entries):
        entry = progress.entry
        if entry.kind == "undo" and entry.seat is not None:
            while steps[-1].entry.sequence >= undo_points[entry.seat].sequence:
                steps.pop()
        elif entry.kind == "move" and game.interrupts(steps[-1].match.state, entry.text):
            # A correction that the rules handle themselves shows by a return to an earlier state.
            state = progress.match.state
            earlier = (at for at in reversed(range(len(steps))) if steps[at].match.state == state)
            if (at := next(earlier, None)) is None:
                steps.append(progress)
            else:
                del steps[at + 1 :]
        else:
            steps.append(progress)
        undo_points = progress.match.undo_points
    return steps


def _script(steps: Sequence[Progress], names: Sequence[str]) -> str:
    first = steps[0].match
    deals: list[str] = []
    moves: list[str] = []
    for progress in steps:
        entry, thrown = progress.entry, ""
        for chance in entry.chances:
            if not _is_deal(first.game, chance):
                thrown += f" @{chance}"
            elif progress is not steps[-1]:
                # The shuffle after the last finished hand is the one still in play.
                deals.append(chance)
        if entry.kind in ("move", "end"):
            moves.append("end" if entry.kind == "end" else entry.text + thrown)
    seats = [
        {"name": name, "skill": player.skill} | ({"style": player.style} if player.style else {})
        for name, player in zip(names, first.players, strict=True)
    ]
    script = {"game": first.game.name, "options": first.options.settings(), "seats": seats}
    return json.dumps(script | ({"deals": deals} if deals else {}) | {"moves": moves}) + "\n"


def _is_deal(game: AnyGame, chance: str) -> bool:
    try:
        game.check_deal(chance)
    except Refusal:
        return False
    return True
