"""Fits how much each of Expert's clues counts, and prints the robots' `expert/weights.py`.

PUB_CORPUS=... python -m tests.benchmarks.bridge_weights

A conditional logit: among random layouts, the true one should be the likeliest. It learns from the
tuning deals as people bid and played them, and from random deals as the robots bid them.
"""

import sys
from collections import defaultdict
from itertools import chain
from random import Random

import numpy as np

from pubserver.robots.bridge.expert.auction_clues import auction_clues
from pubserver.robots.bridge.expert.layouts import Layouts, packed
from pubserver.robots.bridge.expert.play_clues import play_clues
from pubserver.robots.bridge.play.position import Position
from pubserver.robots.bridge.robot import ROBOT
from pubserver.robots.registry import seat_view
from tests.benchmarks.bridge_records import after_auction, for_tuning
from tests.scripts import new_match

LAYOUTS, ROBOT_DEALS, CARDS_A_TABLE = 600, 700, 8
# Pulls a weight towards nothing, so that a rare clue counts for little.
SHRINKAGE = 2.0


def peoples_positions(generator):
    for record in for_tuning():
        match, chance = after_auction(record)
        cards = range(min(len(record.plays), 36))
        chosen = generator.sample(cards, min(CARDS_A_TABLE, len(cards) // 3))
        for index in cards:
            if index in chosen:
                yield match
            match = match.play(match.actors[0], record.plays[index], chance).match


def robots_positions():
    for seed in range(ROBOT_DEALS):
        match, chance = new_match("bridge", {"scoring": "duplicate", "boards": 1}, seed=f"w{seed}")
        while not match.over and len(match.state.deal.plays) < 3:
            if match.state.deal.plays:
                yield match
            seat = match.actors[0]
            skill = "expert" if seed % 2 and match.state.deal.phase == "auction" else "intermediate"
            move = ROBOT.with_effort(0.2).advise(seat_view(match, seat), skill, Random(seed))
            match = match.play(seat, move, chance).match


def example(match, generator, *, with_play):
    """The names of the clues, and their amounts in each layout less those in the true one."""
    view = seat_view(match, match.actors[0])
    layouts = Layouts.dealt(Position.of(view), LAYOUTS, generator)
    layouts.packed[:, 0] = [packed(hand) for hand in match.state.deal.hands]
    totals = defaultdict(float)
    for name, amounts in chain(
        auction_clues(layouts, view), play_clues(layouts) if with_play else ()
    ):
        totals[name] += amounts.astype(float) - amounts[0]
    names = [name for name in totals if totals[name].any()]
    return names, np.array([totals[name] for name in names], np.float32)


def fit(examples):
    """By Newton's method. Also gives the mean log-odds gained over a blind guess."""
    names = sorted({name for used, _ in examples for name in used})
    columns = [np.array([names.index(name) for name in used]) for used, _ in examples]
    weights = np.zeros(len(names))
    for step in range(9):
        slope, curve, gain = SHRINKAGE * weights, SHRINKAGE * np.eye(len(names)), 0
        for used, (_, amounts) in zip(columns, examples, strict=True):
            odds = np.exp(weights[used] @ amounts)
            shares = odds / odds.sum()
            mean = amounts @ shares
            slope[used] += mean
            curve[np.ix_(used, used)] += (amounts * shares) @ amounts.T - np.outer(mean, mean)
            gain -= np.log(odds.mean())
        weights -= np.linalg.solve(curve, slope) * min(1, 0.4 + 0.2 * step)
    return dict(zip(names, weights, strict=True)), gain / len(examples)


def main():
    generator = Random(1)
    examples = [example(m, generator, with_play=True) for m in peoples_positions(generator)]
    examples += [example(m, generator, with_play=False) for m in robots_positions()]
    weights, gain = fit([found for found in examples if found[0]])
    print(f"{len(examples)} positions, {gain:.2f} nats gained", file=sys.stderr)
    print('"""What one unit of each clue adds to the log-odds of a layout.\n')
    print('Written by `python -m tests.benchmarks.bridge_weights`.\n"""\n\nWEIGHTS = {')
    for name, weight in weights.items():
        print(f'    "{name}": {weight:.3f},')
    print("}")


if __name__ == "__main__":
    main()
