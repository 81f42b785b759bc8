"""Runs one seed, or seeds in a row until the pub has restarted so many times."""

import argparse
import json
from contextlib import nullcontext

from tests.simulation.faults import FAULTS
from tests.simulation.night import simulate
from tests.simulation.season import season

parser = argparse.ArgumentParser(prog="python -m tests.simulation", description=__doc__)
parser.add_argument("--seed", type=int, default=0, help="the only one, or the first")
parser.add_argument("--restarts", type=int, help="go on to further seeds until so many")
parser.add_argument("--trace", action="store_true", help="print each request, frame and commit")
parser.add_argument("--fault", choices=FAULTS, help="put this into the pub on purpose")
arguments = parser.parse_args()
with FAULTS[arguments.fault].put_in() if arguments.fault else nullcontext():
    if arguments.restarts:
        figures = season(arguments.restarts, arguments.seed)
        print(json.dumps(figures))
        raise SystemExit(bool(figures["failed_seeds"]))
    print(simulate(arguments.seed, print if arguments.trace else None).digest)
