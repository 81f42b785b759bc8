"""A quick batch of seeds. `python -m tests.simulation --restarts N` runs more."""

import json
import os
import subprocess
import sys
from collections import Counter
from functools import cache
from typing import get_args

import pytest

from pubprotocol.events.options import KINDS
from pubprotocol.events.orders import Order
from pubserver.games.registry import GAMES
from tests.compatibility.released import FIRST_RELEASE
from tests.deploy.requirements import ROOT
from tests.simulation.crowd import REQUESTS
from tests.simulation.faults import FAULTS
from tests.simulation.first_release import FIELDS_THEN
from tests.simulation.habits import OPTIONS_THEN
from tests.simulation.night import Failure, simulate

MOST_SEEDS = 24
WANTED = {
    *(f"new sent {kind}" for kind in REQUESTS),
    *(f"old sent {kind}" for kind in FIELDS_THEN),
    *(f"ordered {order.model_fields['kind'].default}" for order in get_args(Order)),
    *(f"finished {what}" for what in (*GAMES, *KINDS)),
    *("drops", "duplicated sends", "failed commits", "failed reads", "dead workers", "restarts"),
}

night = cache(simulate)


def in_another_process(hash_seed, *arguments):
    return subprocess.run(
        [sys.executable, "-m", "tests.simulation", *map(str, arguments)],
        cwd=ROOT,
        env=os.environ | {"PYTHONHASHSEED": str(hash_seed)},
        capture_output=True,
        text=True,
    )


@cache
def first_failure(name):
    fault = FAULTS[name]
    for seed in range(fault.seed, fault.seed + MOST_SEEDS):
        try:
            with fault.put_in():
                simulate(seed)
        except Failure as failure:
            return seed, str(failure)
    pytest.fail("The fault was not found.")


def test_the_pub_survives_every_request_and_every_kind_of_trouble_the_same_way_twice():
    tally = Counter()
    for seed in range(MOST_SEEDS):
        tally += night(seed).tally
        if set(tally) >= WANTED:
            break
    assert not WANTED - set(tally), "Give each new request a method in habits.py."
    assert in_another_process(1, "--seed", 0).stdout.strip() == night(0).digest
    assert night(0).digest != night(1).digest


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_that_is_put_in_on_purpose_is_caught(name):
    assert f"{FAULTS[name].caught_as}: " in first_failure(name)[1]


def test_a_failure_names_its_seed_and_replays_exactly_in_another_process():
    seed, said = first_failure("lost")
    assert f"python -m tests.simulation --seed {seed}" in said
    assert said in in_another_process(2, "--seed", seed, "--fault", "lost").stderr


def test_the_old_clients_say_just_what_the_first_release_could():
    if not (ROOT / ".git").exists():
        pytest.skip("this copy of the source has no history")
    show = ["git", "show", f"{FIRST_RELEASE}:docs/protocol.schema.json"]
    types = json.loads(subprocess.check_output(show, cwd=ROOT))["$defs"]
    requests = (types[one["$ref"].split("/")[-1]] for one in types["ClientMessage"]["oneOf"])
    then = {r["properties"]["type"]["const"]: set(r["properties"]) for r in requests}
    assert then == {kind: {"type", *fields.split()} for kind, fields in FIELDS_THEN.items()}
    for game, offered in OPTIONS_THEN.items():
        known = types[GAMES[game].options_type.__name__]["properties"]
        assert all(set(options) <= set(known) for options in offered)
