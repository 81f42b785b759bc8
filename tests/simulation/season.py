"""Night after night, for the benchmark."""

import hashlib
import sys
import time
from collections import Counter
from itertools import count

from tests.simulation.night import Failure, simulate

_FIGURES = ("restarts", "steps", "requests", "frames", "moves", "events finished", "drops")
_FIGURES += ("duplicated sends", "failed commits", "failed reads", "dead workers")
_MOST_FAILURES = 10


def season(restarts, first_seed=0):
    tally, failed, digest, began = Counter(), [], hashlib.sha256(), time.process_time()
    for seed in count(first_seed):
        try:
            outcome = simulate(seed)
            tally += outcome.tally
            digest.update(outcome.digest.encode())
        except Failure as failure:
            print(failure, file=sys.stderr, flush=True)
            failed.append(seed)
        if tally["restarts"] >= restarts or len(failed) >= _MOST_FAILURES:
            break
    return {name.replace(" ", "_"): tally[name] for name in _FIGURES} | {
        "seeds": seed + 1 - first_seed,
        "failed_seeds": failed,
        "digest": digest.hexdigest()[:16],
        "cpu_seconds": round(time.process_time() - began),
    }
