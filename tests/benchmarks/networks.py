"""Fitting the bridge robots' two small networks, which share their first layers."""

import json

import numpy as np

FIRST, SECOND, THIRD = 96, 48, 64
AT_ONCE, RATE = 256, 3e-3


def kept_in(path, count, example):
    """`example(number)` for each number, since solving is slow."""
    known = [json.loads(line) for line in path.read_text().splitlines()] if path.exists() else []
    with path.open("a") as file:
        for number in range(len(known), count):
            known.append(example(number))
            print(json.dumps(known[-1]), file=file, flush=True)
    return known[:count]


def first_slopes(known, first, second, weights, at_whole, at_second=0):
    """Carries the slopes at the outputs of `tricks.summed_up` back to its weights."""
    at_suits = np.repeat(at_whole[:, None, :SECOND], 4, axis=1)
    at_suits[:, 0] += at_whole[:, SECOND:] * known[:, 0, :1]
    at_second = (at_second + at_suits.reshape(second.shape)) * (second > 0)
    at_first = at_second @ weights["second"].T * (first > 0)
    return {"first": known.reshape(len(first), -1).T @ at_first, "second": first.T @ at_second}


def fitted(known, wanted, later_shapes, slopes, passes, decay):
    """By Adam, with weight decay."""
    random = np.random.default_rng(0)
    shapes = {"first": (known.shape[-1], FIRST), "second": (FIRST, SECOND), **later_shapes}
    weights = {
        name: random.normal(0, shape[0] ** -0.5 / (9 if shape[1] <= 2 else 1), shape).astype("f")
        for name, shape in shapes.items()
    }
    speeds, sizes = dict.fromkeys(shapes, 0), dict.fromkeys(shapes, 0)
    steps = passes * len(wanted) // AT_ONCE
    for step in range(steps):
        some = random.integers(len(wanted), size=AT_ONCE)
        rate = RATE * min(step / 200, 1 - step / steps)
        for name, slope in slopes(known[some], wanted[some], weights).items():
            speeds[name] = 0.9 * speeds[name] + 0.1 * slope
            sizes[name] = 0.99 * sizes[name] + 0.01 * slope**2 + 1e-16
            weights[name] -= rate * (speeds[name] / np.sqrt(sizes[name]) + decay * weights[name])
            # Arithmetic on numbers that have all but vanished is very slow.
            weights[name][abs(weights[name]) < 1e-9] = 0
    return weights


def save(path, weights):
    np.savez_compressed(path, **{name: layer.astype(np.float16) for name, layer in weights.items()})
