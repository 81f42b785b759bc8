"""Fits the Expert's estimate of tricks: python -m tests.benchmarks.bridge_estimator --help"""

import argparse
import json
from pathlib import Path
from random import Random

import numpy as np

from pubprotocol.bridge.hands import shuffled
from pubprotocol.cards import SUITS
from pubserver.robots.bridge import solver
from pubserver.robots.bridge.bidding.judgement import tricks
from pubserver.robots.bridge.bidding.valuation import holdings_of

HELD_OUT = 3000
FIRST, SECOND, THIRD = 96, 48, 64
AT_ONCE, RATE, DECAY = 256, 3e-3, 0.15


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


def examples(path, count):
    known = [json.loads(line) for line in path.read_text().splitlines()] if path.exists() else []
    with path.open("a") as file:
        for number in range(len(known), count):
            known.append(example(number))
            print(json.dumps(known[-1]), file=file, flush=True)
    return known[:count]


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
    at_suits = np.repeat(at_whole[:, None, :SECOND], 4, axis=1)
    at_suits[:, 0] += at_whole[:, SECOND:] * known[:, 0, :1]
    at_second = at_suits.reshape(second.shape) * (second > 0)
    at_first = at_second @ weights["second"].T * (first > 0)
    return {
        "first": known.reshape(len(first), -1).T @ at_first,
        "second": first.T @ at_second,
        "third": whole.T @ at_third,
        "last": third.T @ at_answer,
        "direct": whole.T @ at_answer,
    }


def fitted(known, taken, passes):
    """By Adam, with weight decay."""
    random = np.random.default_rng(0)
    shapes = {"first": (known.shape[-1], FIRST), "second": (FIRST, SECOND)}
    shapes |= {"third": (2 * SECOND, THIRD), "last": (THIRD, 2), "direct": (2 * SECOND, 2)}
    weights = {
        name: random.normal(0, shape[0] ** -0.5 / (9 if shape[1] == 2 else 1), shape).astype("f")
        for name, shape in shapes.items()
    }
    speeds, sizes = dict.fromkeys(shapes, 0), dict.fromkeys(shapes, 0)
    steps = passes * len(taken) // AT_ONCE
    for step in range(steps):
        some = random.integers(len(taken), size=AT_ONCE)
        rate = RATE * min(step / 200, 1 - step / steps)
        for name, slope in slopes(known[some], taken[some], weights).items():
            speeds[name] = 0.9 * speeds[name] + 0.1 * slope
            sizes[name] = 0.99 * sizes[name] + 0.01 * slope**2 + 1e-16
            weights[name] -= rate * (speeds[name] / np.sqrt(sizes[name]) + DECAY * weights[name])
            # Arithmetic on numbers that have all but vanished is very slow.
            weights[name][abs(weights[name]) < 1e-9] = 0
    return weights


def main():
    parser = argparse.ArgumentParser(description="Fits the Expert's estimate of tricks.")
    parser.add_argument("cache", type=Path, help="a file to keep the solved deals in")
    parser.add_argument("--deals", type=int, default=52_000)
    parser.add_argument("--passes", type=int, default=30)
    asked = parser.parse_args()
    solved = examples(asked.cache, asked.deals)
    weights = fitted(*arrays(solved[HELD_OUT:]), asked.passes)
    np.savez_compressed(tricks.WEIGHTS, **{n: w.astype(np.float16) for n, w in weights.items()})
    known, taken = arrays(solved[:HELD_OUT])
    errors = np.minimum(tricks.layers(known, weights)[-1][:, 0], 13) - taken
    for name, among in (("a suit", known[:, 0, 0] == 1), ("notrump", known[:, 0, 0] == 0)):
        print(f"In {name}: {np.sqrt(np.mean(errors[among] ** 2)):.2f} tricks out, on unseen deals")


if __name__ == "__main__":
    main()
