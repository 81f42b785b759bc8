"""How strong the 45s robots are, with every deal played both ways.

python -m tests.benchmarks.fortyfives_strength play expert random --pairs 1000
python -m tests.benchmarks.fortyfives_strength games expert intermediate --pairs 400
"""

import argparse
from random import Random
from statistics import mean, stdev
from time import process_time

from pubprotocol.players import SKILLS
from pubserver.robots.fortyfives.robot import ROBOT
from pubserver.robots.registry import seat_view
from tests.scripts import new_match

# A game between poor bidders may never end, and then goes to the side that leads.
MOST_HANDS = 60


class Contest:
    """One player on one side, and its rival on all the others."""

    def __init__(self, player, rival, settings):
        self.player, self.rival, self.settings = player, rival, settings
        self.seconds = []

    def move(self, match, side, seed):
        # A generator for each move, so that one player's sampling never changes another's luck.
        generator = Random(f"{seed}/{side}/{match.sequence}")
        view = seat_view(match, match.actors[0])
        skill = self.player if match.options.side_of(view.seat) == side else self.rival
        if skill == "random":
            return generator.choice(view.private["legal"])
        started = process_time()
        move = ROBOT.choose(view, skill, generator)
        if skill == self.player:
            self.seconds.append(process_time() - started)
        return move

    def play(self, seed):
        """The player's net score and net points taken, from Intermediate's contract and draws."""
        start, chance = new_match("45s", self.settings, seed=seed)
        nets = []
        while start.state.deal.phase != "play":
            view = seat_view(start, start.actors[0])
            start = start.play(view.seat, ROBOT.quick_move(view), chance).match
        for side in range(start.options.sides):
            match = start
            while not match.state.sheet:
                match = match.play(match.actors[0], self.move(match, side, seed), chance).match
            nets.append([net(match.state.scores, side), net(match.state.last["took"], side)])
        return [mean(column) for column in zip(*nets, strict=True)]

    def games(self, seed):
        """The percentage of games that the player wins, over the same deals from each side."""
        start, chance = new_match("45s", self.settings, seed=seed)
        wins = []
        for side in range(start.options.sides):
            match = start
            while not match.over and len(match.state.sheet) < MOST_HANDS:
                match = match.play(match.actors[0], self.move(match, side, seed), chance).match
            winners = (match if match.over else match.end().match).outcome.winners
            wins.append(100 * (side in winners) / len(winners))
        return [mean(wins)]


def net(points, side):
    return points[side] - mean(theirs for other, theirs in enumerate(points) if other != side)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=("play", "games"))
    parser.add_argument("player", choices=SKILLS)
    parser.add_argument("rival", choices=(*SKILLS, "random"))
    parser.add_argument("--pairs", type=int, default=200, help="deals, each played from every side")
    parser.add_argument("--seed", default="report", help="tune on any other")
    parser.add_argument("-o", dest="settings", action="append", default=[], metavar="KEY=VALUE")
    given = parser.parse_args()
    if (given.measure, given.rival) == ("games", "random"):
        parser.error("random play is a rival in card play only")

    contest = Contest(given.player, given.rival, dict(s.split("=") for s in given.settings))
    results = [getattr(contest, given.measure)(f"{given.seed}/{n}") for n in range(given.pairs)]
    labels = ["% of games"] if given.measure == "games" else ["net score", "net points taken"]
    for label, column in zip(labels, zip(*results, strict=True), strict=True):
        middle, margin = mean(column), 1.96 * stdev(column) / len(column) ** 0.5
        print(f"{label}: {middle:.2f} (95%: {middle - margin:.2f} to {middle + margin:.2f})")
    print(
        f"{given.player}: {1000 * mean(contest.seconds):.1f} ms a move, "
        f"{1000 * max(contest.seconds):.0f} at most; {process_time():.0f} s of CPU in all"
    )


if __name__ == "__main__":
    main()
