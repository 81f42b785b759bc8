"""How well the bridge robots bid: python -m tests.benchmarks.bridge_bidding --help"""

import argparse
import json
import time
from functools import cache
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median

from pubprotocol.bridge.hands import write_hands
from pubprotocol.players import SKILLS
from pubserver.games.bridge.board import Board
from pubserver.games.bridge.prepared import PreparedDeal
from pubserver.games.bridge.scoring import imps, north_south_score
from pubserver.robots.bridge import solver
from pubserver.robots.bridge.robot import ROBOT
from pubserver.robots.registry import seat_view
from tests.benchmarks.bridge_records import interval, real_tables
from tests.scripts import new_match
from tests.server.robots.bridge.bidding.auctions import boards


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

    reached = cache(lambda board, *skills: bid(board, skills, times))

    def makes_a_slam(board, skill):
        contract = reached(board, skill, skill)
        if contract is None or contract.level < 6:
            return False
        return tables.of(board)[contract.strain][contract.declarer] >= contract.target

    def score(board, *skills):
        contract = reached(board, *skills)
        if contract is None:
            return 0
        taken = tables.of(board)[contract.strain][contract.declarer]
        return north_south_score(contract, taken, board.vulnerable)

    if task == "par":
        pars = {b: solver.par(tables.of(b), b.dealer, b.vulnerable) for b in deals}
        slams = [b for b in deals if any(c.level > 5 and not c.doubling for c in pars[b].contracts)]
        for skill in skills:
            gaps = [abs(imps(score(board, skill, skill) - pars[board].score)) for board in deals]
            made = sum(makes_a_slam(board, skill) for board in slams)
            print(f"{skill}: {interval(gaps)} IMPs from par, {made} of {len(slams)} par slams made")
    else:
        for weak, strong in pairwise(skills):
            won = [imps(score(b, strong, weak) - score(b, weak, strong)) for b in deals]
            print(f"{strong} against {weak}: {interval(won)} IMPs a board", flush=True)
    if spent := times["expert"]:
        print(f"expert's call: median {median(spent):.3f} s, longest {max(spent):.2f} s")


def main():
    parser = argparse.ArgumentParser(description="How well the bridge robots bid.")
    parser.add_argument("task", nargs="?", default="par", choices=("par", "matches"))
    parser.add_argument("--deals", type=int, default=600)
    parser.add_argument("--seed", default="held out")
    parser.add_argument("--corpus", action="store_true", help="bid the real deals in PUB_CORPUS")
    parser.add_argument("--skills", nargs="+", choices=SKILLS, default=SKILLS)
    parser.add_argument("--cache", type=Path, help="a file to keep double-dummy tables in")
    asked = parser.parse_args()
    deals = real_boards(asked.deals) if asked.corpus else boards(asked.seed, asked.deals)
    measure(asked.task, deals, asked.skills, Tables(asked.cache))


if __name__ == "__main__":
    main()
