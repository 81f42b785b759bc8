"""How well the bridge robots bid: python -m tests.benchmarks.bridge_bidding --help"""

import argparse
import json
import time
from functools import cache
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median

import numpy as np

from pubprotocol.bridge.hands import write_hands
from pubprotocol.bridge.moves import STRAINS
from pubprotocol.players import SKILLS
from pubserver.games.bridge.board import Board
from pubserver.games.bridge.comparison import imps
from pubserver.games.bridge.prepared import PreparedDeal
from pubserver.games.bridge.scoring import north_south_score
from pubserver.robots.bridge import solver
from pubserver.robots.bridge.bidding.judgement import tricks
from pubserver.robots.bridge.bidding.valuation import holdings_of
from pubserver.robots.bridge.robot import ROBOT
from pubserver.robots.registry import seat_view
from tests.benchmarks.bridge_records import interval, real_tables
from tests.scripts import new_match
from tests.server.robots.bridge.bidding.auctions import boards

TUNING_SEED, TUNING_DEALS = "tuning", 1400
HIDDEN_UNITS, STEPS, DECAY = 12, 1200, 2e-3


class Tables:
    """Double-dummy tables, which take a third of a second each and so may be kept in a file."""

    def __init__(self, path):
        self._path = path
        lines = path.read_text().splitlines() if path and path.exists() else []
        self._known = dict(map(json.loads, lines))

    def of(self, board):
        hands = write_hands(board.hands)
        if hands not in self._known:
            self._known[hands] = solver.makeable(board.hands)
            if self._path:
                with self._path.open("a") as file:
                    print(json.dumps([hands, self._known[hands]]), file=file)
        return self._known[hands]


def bid(board, skills, times):
    """The contract reached at a real table, each call being the robot's advice."""
    deal = PreparedDeal(board.hands, dealer=board.dealer, vulnerable=board.vulnerable)
    match, chance = new_match("bridge", {"scoring": "duplicate", "boards": 1}, deals=[str(deal)])
    random = Random(board.number)
    while match.state.deal.phase == "auction":
        seat, started = match.actors[0], time.process_time()
        call = ROBOT.advise(seat_view(match, seat), skills[seat % 2], random)
        times[skills[seat % 2]].append(time.process_time() - started)
        match = match.play(seat, call, chance).match
    return match.state.deal.contract


def real_boards(count):
    """The deals in PUB_CORPUS, with their own dealers and vulnerabilities."""
    records = [tables[0] for tables in real_tables()[:count]]
    return [Board(r.dealer, r.vulnerable, r.hands, n) for n, r in enumerate(records, 1)]


def measure(task, deals, skills, tables):
    print(f"{len(deals)} deals")
    times = {skill: [] for skill in SKILLS}

    @cache
    def score(board, *skills):
        contract = bid(board, skills, times)
        if contract is None:
            return 0
        taken = tables.of(board)[contract.strain][contract.declarer]
        return north_south_score(contract, taken, board.vulnerable)

    if task == "par":
        pars = {b: solver.par(tables.of(b), b.dealer, b.vulnerable).score for b in deals}
        for skill in skills:
            gaps = [abs(imps(score(board, skill, skill) - pars[board])) for board in deals]
            print(f"{skill}: {interval(gaps)} IMPs from par", flush=True)
    else:
        for weak, strong in pairwise(skills):
            won = [imps(score(b, strong, weak) - score(b, weak, strong)) for b in deals]
            print(f"{strong} against {weak}: {interval(won)} IMPs a board", flush=True)
    if spent := times["expert"]:
        print(f"expert's call: median {median(spent):.3f} s, longest {max(spent):.2f} s")


def examples(deals, tables, strains):
    layouts = np.array([[holdings_of(board.hands[seat]) for board in deals] for seat in range(4)])
    cases = [(strain, seat) for strain in strains for seat in range(4)]
    known = np.concatenate([tricks.features(layouts, *case) for case in cases])
    taken = np.array([tables.of(board)[strain][seat] for strain, seat in cases for board in deals])
    # Contracts that nobody would bid teach nothing that matters.
    return known[taken >= 4], taken[taken >= 4]


def fitted(known, taken):
    """A linear term and one hidden layer, by Adam. The first feature that never varies is 1."""
    constant = known.std(0).argmin()
    scaling = np.diag(1 / np.maximum(known.std(0), 0.3))
    scaling[constant] = -known.mean(0) * scaling.diagonal()
    scaling[constant, constant] = 1
    scaled, random = known @ scaling, np.random.default_rng(0)
    layers = [
        np.linalg.solve(scaled.T @ scaled + np.eye(len(scaling)), scaled.T @ taken),
        random.normal(0, 0.1, (len(scaling), HIDDEN_UNITS)),
        random.normal(0, 0.1, HIDDEN_UNITS),
    ]
    speeds, sizes = [0, 0, 0], [0, 0, 0]
    for step in range(STEPS):
        some = random.integers(len(taken), size=1024)
        rows, hidden = scaled[some], np.tanh(scaled[some] @ layers[1])
        error = (rows @ layers[0] + hidden @ layers[2] - taken[some]) / len(some)
        slopes = [
            rows.T @ error,
            rows.T @ (np.outer(error, layers[2]) * (1 - hidden**2)) + 4 * DECAY * layers[1],
            hidden.T @ error + DECAY * layers[2],
        ]
        for index, slope in enumerate(slopes):
            speeds[index] = 0.9 * speeds[index] + 0.1 * slope
            sizes[index] = 0.99 * sizes[index] + 0.01 * slope**2
            rate = 0.02 * (1 - step / STEPS)
            layers[index] -= rate * speeds[index] / (np.sqrt(sizes[index]) + 1e-8)
    return [scaling @ layers[0], scaling @ layers[1], layers[2]]


def fit(tables):
    """Writes the weights of the Expert's trick estimate, from the tuning deals alone."""
    deals, weights = boards(TUNING_SEED, TUNING_DEALS), {}
    for name, strains in (("suit", STRAINS[:4]), ("notrump", "N")):
        direct, inner, outer = fitted(*examples(deals[200:], tables, strains))
        known, taken = examples(deals[:200], tables, strains)
        error = (known @ direct + np.tanh(known @ inner) @ outer - taken).std()
        print(f"{name}: typically {error:.2f} tricks out, on deals left out of the fit")
        weights[name] = [np.round(layer, 4).tolist() for layer in (direct, inner, outer)]
    tricks.WEIGHTS.write_text(json.dumps(weights) + "\n")


def main():
    parser = argparse.ArgumentParser(description="How well the bridge robots bid.")
    parser.add_argument("task", nargs="?", default="par", choices=("par", "matches", "fit"))
    parser.add_argument("--deals", type=int, default=600)
    parser.add_argument("--seed", default="held out")
    parser.add_argument("--corpus", action="store_true", help="bid the real deals in PUB_CORPUS")
    parser.add_argument("--skills", nargs="+", choices=SKILLS, default=SKILLS)
    parser.add_argument("--cache", type=Path, help="a file to keep double-dummy tables in")
    asked = parser.parse_args()
    if asked.task == "fit":
        fit(Tables(asked.cache))
    else:
        deals = real_boards(asked.deals) if asked.corpus else boards(asked.seed, asked.deals)
        measure(asked.task, deals, asked.skills, Tables(asked.cache))


if __name__ == "__main__":
    main()
