"""Four robots play the contracts that people reached, and every card is checked double dummy.

PUB_CORPUS=... python -m tests.benchmarks.bridge_play [--skill expert] [--deals 300] [--tuning]
"""

import argparse
import sys
from random import Random
from statistics import median
from time import process_time
from typing import NamedTuple

from pubserver.games.bridge.tricks import open_trick
from pubserver.robots.bridge import solver
from pubserver.robots.bridge.robot import ROBOT
from pubserver.robots.registry import seat_view
from tests.benchmarks.bridge_records import (
    HELD_OUT,
    SKILLS,
    after_auction,
    for_tuning,
    held_out,
    interval,
)


class Played(NamedTuple):
    # Tricks lost.
    lead: int
    declarer: int
    defence: int
    # For each card that was not forced.
    seconds: list[float]


def tricks_by_card(deal):
    strain, trick = deal.contract.strain, open_trick(deal.plays)
    return solver.card_tricks(deal.hands, strain, deal.leaders[-1], trick)


def play(record, skill, seed, effort=1):
    match, chance = after_auction(record)
    robot = ROBOT.with_effort(effort)
    lost, seconds = dict.fromkeys(("lead", "declarer", "defence"), 0), []
    while not match.over:
        deal, seat = match.state.deal, match.actors[0]
        started = process_time()
        card = robot.advise(seat_view(match, seat), skill, Random(f"{seed}/{match.sequence}"))
        if len(deal.legal_cards) > 1:
            seconds.append(process_time() - started)
            tricks = tricks_by_card(deal)
            role = "declarer" if seat == record.declarer else "defence" if deal.plays else "lead"
            lost[role] += max(tricks.values()) - tricks[card]
        match = match.play(seat, card, chance).match
    return Played(**lost, seconds=seconds)


def report(deals):
    seconds = sorted(second for deal in deals for second in deal.seconds)
    return (
        f"{len(deals)} deals\n"
        f"Tricks that declarer loses: {interval([deal.declarer for deal in deals])}\n"
        f"Tricks that the defence loses: {interval([deal.defence for deal in deals])}\n"
        f"Leads that cost a trick, %: {interval([deal.lead > 0 for deal in deals], 100, 1)}\n"
        f"CPU seconds for each of {len(seconds)} unforced cards: median {median(seconds):.3f}, "
        f"99th percentile {seconds[len(seconds) * 99 // 100]:.2f}, most {seconds[-1]:.2f}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--skill", default="expert", choices=SKILLS)
    parser.add_argument("--deals", type=int, default=HELD_OUT)
    parser.add_argument("--effort", type=float, default=1, help="the share of a full search")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--tuning", action="store_true", help="use the deals that are not held out")
    arguments = parser.parse_args()
    deals = []
    for record in (for_tuning() if arguments.tuning else held_out())[: arguments.deals]:
        deals.append(
            play(record, arguments.skill, f"{arguments.seed}/{len(deals)}", arguments.effort)
        )
        if len(deals) % 25 == 0:
            print(report(deals), file=sys.stderr, flush=True)
    print(report(deals))


if __name__ == "__main__":
    main()
