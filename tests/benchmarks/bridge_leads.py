"""Fits the Expert's estimate of a lead's cost: python -m tests.benchmarks.bridge_leads --help"""

import argparse
from pathlib import Path
from random import Random

import numpy as np

from pubprotocol.bridge.hands import shuffled
from pubserver.games.bridge.auction import contract_of
from pubserver.games.bridge.board import Board, standard_conditions
from pubserver.robots.bridge import solver
from pubserver.robots.bridge.bidding.judgement import tricks
from pubserver.robots.bridge.bidding.valuation import holdings_of
from pubserver.robots.bridge.expert import lead_costs
from pubserver.robots.bridge.play.leads import opening_ideas
from pubserver.robots.bridge.play.position import Position
from tests.benchmarks.networks import SECOND, THIRD, first_slopes, fitted, kept_in, save
from tests.server.robots.bridge.bidding.auctions import auction

HELD_OUT, DECAY = 2000, 0.2
SHAPES = {"own": (SECOND, THIRD), "third": (2 * SECOND, THIRD), "last": (THIRD, 1)}
VOID, MOST_COST = -1, 3


def example(number):
    """The robots' contract, from either side: the hands from declarer's, and each lead's tricks."""
    board = Board(*standard_conditions(number + 1), shuffled(Random(f"lead/{number}")), number)
    contract, found = contract_of(board.dealer, auction(board)), []
    for leader in contract.defenders if contract else ():
        seen, silent = {leader: board.hands[leader]}, [""] * 4
        position = Position(contract, leader, seen, (), (leader,), 0, silent, silent, None)
        taken = solver.card_tricks(board.hands, contract.strain, leader)
        hands = [holdings_of(board.hands[(leader - 1 + seat) % 4]) for seat in range(4)]
        leads = {card[0]: taken[card] for _, card in opening_ideas(position)}
        found.append((hands, contract.strain, leads))
    return found


def arrays(deals):
    """The features, and the tricks that each suit's lead loses."""
    known, lost = [], []
    for strain in sorted({each[1] for deal in deals for each in deal}):
        some = [each for deal in deals for each in deal if each[1] == strain]
        layouts = np.array([hands for hands, _, _ in some]).swapaxes(0, 1)
        known.append(tricks.features(layouts, strain, 0))
        for _, _, taken in some:
            costs = {suit: max(taken.values()) - won for suit, won in taken.items()}
            lost.append([costs.get(suit, VOID) for suit in tricks.trumps_first(strain)])
    return np.concatenate(known), np.minimum(np.array(lost, np.float32), MOST_COST)


def slopes(known, lost, weights):
    """Of the surprise at the tricks lost, taken as a Poisson count."""
    first, second, whole, third, answer = lead_costs.layers(known, weights)
    by_mean = (lost != VOID) * (1 - lost / (np.logaddexp(0, answer) + 1e-4))
    at_answer = (by_mean / (1 + np.exp(-answer)) / len(lost)).astype(np.float32)
    at_third = at_answer[..., None] * weights["last"][:, 0] * (third > 0)
    at_own, at_shared = at_third.reshape(len(second), -1), at_third.sum(1)
    at_whole, at_second = at_shared @ weights["third"].T, at_own @ weights["own"].T
    return first_slopes(known, first, second, weights, at_whole, at_second) | {
        "own": second.T @ at_own,
        "third": whole.T @ at_shared,
        "last": third.reshape(len(second), -1).T @ at_answer.reshape(-1, 1),
    }


def main():
    parser = argparse.ArgumentParser(description="Fits the Expert's estimate of a lead's cost.")
    parser.add_argument("cache", type=Path, help="a file to keep the solved deals in")
    parser.add_argument("--deals", type=int, default=40_000)
    parser.add_argument("--passes", type=int, default=30)
    asked = parser.parse_args()
    solved = kept_in(asked.cache, asked.deals, example)
    weights = fitted(*arrays(solved[HELD_OUT:]), SHAPES, slopes, asked.passes, DECAY)
    save(lead_costs.WEIGHTS, weights)
    known, lost = arrays(solved[:HELD_OUT])
    errors = (np.logaddexp(0, lead_costs.layers(known, weights)[-1]) - lost)[lost != VOID]
    print(f"{np.sqrt(np.mean(errors**2)):.2f} tricks out on unseen deals", end=", ")
    print(f"where a guess at the mean is {lost[lost != VOID].std():.2f} out")


if __name__ == "__main__":
    main()
