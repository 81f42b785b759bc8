"""Random games as a table would have journalled them."""

from contextlib import suppress
from random import Random

from pubprotocol.players import Player
from pubprotocol.refusal import Refusal
from pubserver.games.match import Match
from pubserver.records.standing import StoredGame
from tests.scripts import new_match
from tests.server.games.test_playouts import PLAYOUTS

SETTINGS = [
    ("bridge", {}),
    ("bridge", {"scoring": "chicago", "laws": "modern"}),
    ("bridge", {"scoring": "duplicate", "boards": 3}),
    ("45s", {"players": 2}),
    ("45s", {"players": 4}),
    ("45s", {"players": 6}),
    ("darts", {"variant": "x01", "start": 61, "legs": 2, "diddle": True, "wobble": 4}),
    ("darts", {"variant": "x01", "start": 41, "legs": 3, "throw": "chalk", "diddle": True}),
    ("darts", {"variant": "cricket", "teams": True}),
    ("darts", {"variant": "slider", "players": 3, "throw": "chalk"}),
    ("darts", {"variant": "practice"}),
]


def random_game(game, settings, seed, moves=160, deals=()):
    """Played to its end or ended early, with undos and stand-ins on the way.

    Returns what is stored, the names, and the match as it finished.
    """
    random = Random(seed)
    empty, chance = new_match(game, settings, seed=seed, deals=deals)
    players = [Player(seat == 1, "expert") for seat in range(empty.options.players)]
    names = ["COMP" if player.robot else f"player{n}" for n, player in enumerate(players)]
    steps = [Match.start(empty.game, empty.options, players, chance)]
    while not (match := steps[-1].match).over:
        seat, luck = match.actors[0], random.random()
        if len(steps) >= moves:
            steps.append(match.end())
        elif luck < 0.02:
            first = players[0]._replace(robot=not match.players[0].robot)
            steps.append(match.reseat([first, *players[1:]]))
        elif luck < 0.06 and match.undo_points:
            steps.append(match.undo(random.choice(list(match.undo_points))))
        else:
            text = PLAYOUTS[game].move(match, match.game.legal(match.state, seat), random)
            with suppress(Refusal):
                steps.append(match.play(seat, text, chance))
    return (
        StoredGame(game, 1, match.options.settings(), [step.entry for step in steps]),
        names,
        match,
    )
