"""Helpers for tests that play games through the referee or a bare match."""

import os
from pathlib import Path

import pytest

from pubprotocol.players import Player
from pubserver.games.chance import fresh_chance
from pubserver.games.match import Match
from pubserver.games.registry import find_game
from pubserver.records.script import Script
from pubserver.referee import judge


def verdict(game, moves=(), **script):
    return judge(Script(game=game, moves=list(moves), **script))


def new_match(game, options=None, *, players=None, deals=(), seed=0):
    """A started match, and the chance to pass to its `play`."""
    rules = find_game(game)
    options = rules.options_type.read(options or {})
    chance = fresh_chance(deals, seed)
    players = players or [Player()] * options.players
    return Match.start(rules, options, players, chance).match, chance


def corpus(folder):
    """A folder of real match records, which are kept outside the project."""
    if "PUB_CORPUS" not in os.environ:
        pytest.skip("PUB_CORPUS names no folder of real records")
    return Path(os.environ["PUB_CORPUS"]) / folder
