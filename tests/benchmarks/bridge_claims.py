"""How a robot answers the claims that people made, and the same claims made one trick too high.

Then the same for modest claims, made early in seeded deals, and for defenders' claims.

PUB_CORPUS=... python -m tests.benchmarks.bridge_claims [--tuning]
"""

import sys
from itertools import product
from random import Random
from time import process_time

from pubserver.games.bridge.tricks import open_trick
from pubserver.robots.bridge import solver
from pubserver.robots.bridge.robot import ROBOT
from pubserver.robots.registry import seat_view
from tests.benchmarks.bridge_records import after_auction, for_tuning, held_out
from tests.server.robots.bridge.tables import random_table

SEEDED_DEALS = 32


def where_play_stopped(records):
    """The tables whose record ends on declarer's turn, with the further tricks agreed."""
    for record in records:
        if record.tricks is None or not 4 <= len(record.plays) < 48:
            continue
        match, chance = after_auction(record)
        for card in record.plays:
            match = match.play(match.actors[0], card, chance).match
        if match.actors[0] == record.declarer:
            yield match, chance, record.tricks - match.state.deal.tricks[record.declarer % 2]


def answer(match, chance, tricks):
    """Whether it is accepted, and the seconds taken."""
    match = match.play(match.actors[0], f"F{tricks}", chance).match
    started = process_time()
    said = ROBOT.choose(seat_view(match, match.actors[0]), "expert", Random(0))
    return said == "Y", process_time() - started


def seeded_claims():
    """By the tricks claimed short of double dummy. One more than it gives is a false claim."""
    answers = {short: [] for short in (-1, 1, 2, 3)}
    for seed in range(SEEDED_DEALS):
        table = random_table(1000 + seed).play_to(1 + seed % 16)
        while table.deal.turn % 2:
            table.play_to(len(table.deal.plays) + 1)
        most = table.most_tricks()
        for short, given in answers.items():
            if 0 < most - short <= table.deal.tricks_left:
                given.append(answer(table.match, table.chance, most - short))
    for short, given in answers.items():
        accepted, longest = sum(yes for yes, _ in given), max(seconds for _, seconds in given)
        print(f"Double dummy {-short:+}: {accepted} of {len(given)} accepted, in {longest:.2f} s")


def defenders_claims():
    """By the tricks that a defender asks for beyond double dummy, in the last seven or so."""
    answers = {extra: [] for extra in (-2, -1, 0, 1)}
    for seed, extra in product(range(2 * SEEDED_DEALS), answers):
        table = random_table(2000 + seed).play_to(24 + seed % 20)
        while not table.deal.turn % 2:
            table.play_to(len(table.deal.plays) + 1)
        partner, tricks = (table.deal.turn + 2) % 4, table.most_tricks() + extra
        if 0 <= tricks <= table.deal.tricks_left:
            table.play(f"F{tricks}")
            answers[extra].append([table.answer_of(seat) == "Y" for seat in (2, partner)])
    for extra, given in answers.items():
        declarer, partner = map(sum, zip(*given, strict=True))
        print(f"Defence {extra:+}: of {len(given)}, declarer accepts {declarer}, partner {partner}")


def real_claims(records):
    true, false = [], []
    for match, chance, agreed in where_play_stopped(records):
        deal = match.state.deal
        trick = open_trick(deal.plays)
        most = solver.most_tricks(deal.hands, deal.contract.strain, deal.leaders[-1], trick)
        if 0 < agreed <= most:
            true.append(answer(match, chance, agreed))
        if most < deal.tricks_left:
            false.append(answer(match, chance, most + 1))
    print(f"Of {len(true)} claims that hold double dummy, accepted: {sum(yes for yes, _ in true)}")
    print(f"Of {len(false)} that do not, accepted: {sum(yes for yes, _ in false)}")
    print(f"Longest answer: {max(seconds for _, seconds in true + false):.2f} CPU seconds")


if __name__ == "__main__":
    real_claims(for_tuning() if "--tuning" in sys.argv else held_out())
    seeded_claims()
    defenders_claims()
