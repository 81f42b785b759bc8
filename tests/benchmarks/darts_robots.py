"""How well the darts robots play: python -m tests.benchmarks.darts_robots [PART] [GAMES]

PART is `tactics` for Cricket at equal scatter, or `later` for the last four variants.
"""

import sys
import time
from itertools import pairwise
from random import Random
from statistics import mean, stdev
from unittest.mock import patch

from pubprotocol.darts.options import DartsOptions
from pubprotocol.players import SKILLS, Player
from pubserver.games.darts import flight
from pubserver.games.match import Match
from pubserver.games.registry import GAMES
from pubserver.robots.darts.robot import ROBOT
from pubserver.robots.darts.x01 import Plan
from pubserver.robots.registry import seat_view

BEST_POSSIBLE_501 = 16.21
VARIANTS = (
    {"variant": "clock"},
    {"variant": "clock", "multiple": True},
    {"variant": "slider"},
    {"variant": "slider", "multiple": True, "safety": False},
    {"variant": "301"},
    {"variant": "501"},
    {"variant": "cricket"},
    {"variant": "cricket", "cutthroat": True},
)


def played(settings, arms, random, *, bounce_outs=True):
    """A finished match. `arms` holds the skill of each seat."""

    def chance(game, state, drawn):
        if bounce_outs:
            return game.draw(state, random)
        return str(flight.landing(state.in_flight, state.players[state.turn], 0, random))

    options = DartsOptions.read({**settings, "players": len(arms)})
    players = [Player(True, skill) for skill in arms]
    match = Match.start(GAMES["darts"], options, players, chance).match
    while not match.over:
        [seat] = match.actors
        aim = ROBOT.choose(seat_view(match, seat), arms[seat], random)
        match = match.play(seat, aim, chance).match
    return match


def win_rate(settings, arms, games):
    """Of the second-named, who throws first in every other game."""
    random, wins = Random(f"{settings}{arms}"), 0
    for game in range(games):
        order = 1 if game % 2 else -1
        match = played(settings, arms[::order], random)
        wins += match.outcome.winners == (game % 2,)
    return wins / games


def darts_for_501(legs):
    random = Random(501)
    matches = (
        played({"variant": "501"}, ["expert"], random, bounce_outs=False) for _ in range(legs)
    )
    darts = [match.state.position.thrown for match in matches]
    return mean(darts), stdev(darts) / legs**0.5


def main(games=400):
    began = time.process_time()
    expected = Plan(flight.ROBOT_SCATTER["expert"], True).darts_needed(501)
    print(f"Expert's plan: {time.process_time() - began:.2f} CPU s, expects {expected:.2f} darts")
    darts, error = darts_for_501(10 * games)
    print(f"501 in {darts:.2f} +- {error:.2f} darts, {darts / BEST_POSSIBLE_501:.3f} of the best")
    rates = []
    for settings in VARIANTS:
        rates += [win_rate(settings, pair, games) for pair in pairwise(SKILLS)]
        print(f"{settings}: intermediate {rates[-2]:.1%}, expert {rates[-1]:.1%}", flush=True)
    return darts <= 1.01 * BEST_POSSIBLE_501 and min(rates) >= 0.85 and tactics() >= 0.56


def tactics(games=2000):
    with patch.dict(flight.ROBOT_SCATTER, intermediate=flight.ROBOT_SCATTER["expert"]):
        rate = win_rate({"variant": "cricket"}, SKILLS[1:], games)
    print(f"Cricket: expert's tactics against intermediate's, same arm, {rate:.1%} of {games}")
    return rate


def later_games(games=200):
    for variant in ("shanghai", "halveit", "bobs27", "killer"):
        low, high = (win_rate({"variant": variant}, pair, games) for pair in pairwise(SKILLS))
        print(f"{variant}: intermediate {low:.1%}, expert {high:.1%}", flush=True)
    return True


if __name__ == "__main__":
    measure = {"tactics": tactics, "later": later_games}.get("".join(sys.argv[1:2]), main)
    sys.exit(not measure(*map(int, filter(str.isdecimal, sys.argv[1:]))))
