"""`PUB_SIMULATIONS=200` runs that many seeds of each game instead of a few."""

import logging
import os

import pytest

from pubserver.games.registry import GAMES
from tests.server.house.simulation import OPTIONS, simulate

SEEDS = range(int(os.environ.get("PUB_SIMULATIONS", 2)))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", GAMES)
async def test_no_move_is_lost_or_doubled_and_no_secret_leaves(tmp_path, caplog, game, seed):
    tally = await simulate(tmp_path, game, seed, steps=600)
    assert not [record for record in caplog.records if record.levelno >= logging.ERROR]
    assert tally["move"] > 50
    assert tally["stale"]
    assert tally["crash"] + tally["storage"]


@pytest.mark.parametrize("game", GAMES)
def test_no_option_that_the_crowd_asks_for_would_be_refused(game):
    for options in OPTIONS[game]:
        assert GAMES[game].options_type.read(options).game == game
