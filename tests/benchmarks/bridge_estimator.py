"""Fits the Expert's estimate of tricks: python -m tests.benchmarks.bridge_estimator --help"""

import argparse
from pathlib import Path
from random import Random

import numpy as np

from pubprotocol.bridge.hands import shuffled
from pubprotocol.cards import SUITS
from pubserver.robots.bridge import solver
from pubserver.robots.bridge.bidding.judgement import tricks
from pubserver.robots.bridge.bidding.valuation import holdings_of
from tests.benchmarks.networks import SECOND, THIRD, first_slopes, fitted, kept_in, save

HELD_OUT, DECAY = 3000, 0.15
SHAPES = {"third": (2 * SECOND, THIRD), "last": (THIRD, 2), "direct": (2 * SECOND, 2)}


def points(cards):
    return sum("JQKA".find(card[1]) + 1 for card in cards)


def example(number):
    """A contract that North-South might play, solved for both declarers. Slams get extra share."""
    random = Random(f"estimator/{number}")
    is_notrump = number % 3 == 0
    least = random.choice((17, 20, 22, 24, 28) if is_notrump else (0, 0, 17, 20, 24, 27))
    while points((hands := shuffled(random))[0]) + points(hands[2]) < least:
        pass
    fits = sorted(SUITS, key=lambda suit: -sum(card[0] == suit for card in hands[0] + hands[2]))
    strain = "N" if is_notrump else random.choices(fits, (70, 22, 6, 2))[0]
    taken = [solver.declarer_tricks(hands, strain, declarer) for declarer in (0, 2)]
    return [holdings_of(hand) for hand in hands], strain, taken


def arrays(solved):
    """The features, and the tricks taken, for each example and declarer."""
    known, taken = [], []
    for strain in SUITS + "N":
        some = [each for each in solved if each[1] == strain]
        layouts = np.array([each[0] for each in some]).swapaxes(0, 1)
        for declarer in (0, 2):
            known.append(tricks.features(layouts, strain, declarer))
            taken += [each[2][declarer // 2] for each in some]
    return np.concatenate(known), np.array(taken, np.float32)


def slopes(known, taken, weights):
    """Of the surprise at the tricks taken, for each layer's weights."""
    first, second, whole, third, answer = tricks.layers(known, weights)
    scale = np.exp(answer[:, 1])
    upper = (np.where(taken == 13, 99, taken + 0.5) - answer[:, 0]) / scale
    lower = (taken - 0.5 - answer[:, 0]) / scale
    below, under = (0.5 + np.tanh(edge / 2) / 2 for edge in (upper, lower))
    high, low = below * (1 - below), under * (1 - under)
    chance = below - under
    # Far out in a tail the chance rounds to nothing, and the slope is known.
    is_far = chance < 1e-4
    chance = np.maximum(chance, 1e-4)
    by_middle = np.where(is_far, -np.sign(lower), (high - low) / chance) / scale
    by_scale = np.where(is_far, -5, (high * upper - low * lower) / chance)
    at_answer = np.column_stack([by_middle, by_scale]).astype(np.float32) / len(taken)
    at_third = at_answer @ weights["last"].T * (third > 0)
    at_whole = at_third @ weights["third"].T + at_answer @ weights["direct"].T
    return first_slopes(known, first, second, weights, at_whole) | {
        "third": whole.T @ at_third,
        "last": third.T @ at_answer,
        "direct": whole.T @ at_answer,
    }


def main():
    parser = argparse.ArgumentParser(description="Fits the Expert's estimate of tricks.")
    parser.add_argument("cache", type=Path, help="a file to keep the solved deals in")
    parser.add_argument("--deals", type=int, default=52_000)
    parser.add_argument("--passes", type=int, default=30)
    asked = parser.parse_args()
    solved = kept_in(asked.cache, asked.deals, example)
    weights = fitted(*arrays(solved[HELD_OUT:]), SHAPES, slopes, asked.passes, DECAY)
    save(tricks.WEIGHTS, weights)
    known, taken = arrays(solved[:HELD_OUT])
    errors = np.minimum(tricks.layers(known, weights)[-1][:, 0], 13) - taken
    for name, among in (("a suit", known[:, 0, 0] == 1), ("notrump", known[:, 0, 0] == 0)):
        print(f"In {name}: {np.sqrt(np.mean(errors[among] ** 2)):.2f} tricks out, on unseen deals")


if __name__ == "__main__":
    main()
