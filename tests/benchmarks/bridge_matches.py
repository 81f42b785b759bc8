"""A seat-swapped match: each random board is bid and played twice, with the sides changed over.

python -m tests.benchmarks.bridge_matches expert intermediate [--boards 200] [--seed 1]
"""

import argparse
from random import Random

from pubprotocol.bridge.hands import shuffled
from pubserver.games.bridge.prepared import PreparedDeal
from pubserver.games.bridge.scoring import imps
from pubserver.robots.bridge.robot import ROBOT
from pubserver.robots.registry import seat_view
from tests.benchmarks.bridge_records import SKILLS, interval, one_board


def north_south_score(deal, skills, seed):
    match, chance = one_board(deal)
    while not match.over:
        seat = match.actors[0]
        generator = Random(f"{seed}/{match.sequence}")
        move = ROBOT.choose(seat_view(match, seat), skills[seat % 2], generator)
        match = match.play(seat, move, chance).match
    ours, theirs = match.game.outcome(match.state).scores
    return ours - theirs


def swing(skills, number, seed):
    """IMPs to the first skill."""
    deal = PreparedDeal(shuffled(Random(f"board/{seed}")), number)
    return imps(north_south_score(deal, skills, seed) - north_south_score(deal, skills[::-1], seed))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("skills", nargs=2, choices=SKILLS)
    parser.add_argument("--boards", type=int, default=200)
    parser.add_argument("--seed", default="1")
    arguments = parser.parse_args()
    numbers = range(1, arguments.boards + 1)
    swings = [swing(arguments.skills, number, f"{arguments.seed}/{number}") for number in numbers]
    print(f"{' v '.join(arguments.skills)}, {len(swings)} boards: {interval(swings)} IMPs a board")


if __name__ == "__main__":
    main()
