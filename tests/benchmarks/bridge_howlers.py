"""Hunts for howlers opposite a straying partner: python -m tests.benchmarks.bridge_howlers"""

import argparse
from collections import Counter

from pubprotocol.cards import SUITS
from pubprotocol.players import SKILLS
from pubserver.robots.bridge.bidding import explain_call
from tests.server.robots.bridge.bidding.auctions import boards
from tests.server.robots.bridge.bidding.howlers import hunt


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--skill", choices=SKILLS, default="intermediate")
    parser.add_argument("--deals", type=int, default=5000)
    parser.add_argument("--seed", default="howlers")
    parser.add_argument("--show", type=int, default=5, help="examples of each kind")
    asked = parser.parse_args()
    found, calls = Counter(), 0
    for board in boards(asked.seed, asked.deals):
        for view, call, howlers in hunt(board, asked.skill):
            calls += 1
            found.update(howlers)
            for howler in howlers:
                if found[howler] <= asked.show:
                    held = view.private["hand"]
                    hand = ".".join("".join(c[1] for c in held if c[0] == suit) for suit in SUITS)
                    table = f"{view.public['score'][0]} below, {view.options.ns_card}"
                    words = explain_call(view, call)[:40]
                    print(f"{howler}: {' '.join(view.public['calls'])} | {hand} | {call}", end=" ")
                    print(f"({words}) {table}")
    print(f"{asked.deals} auctions, {calls} calls by the robot, howlers: {dict(found) or 'none'}")


if __name__ == "__main__":
    main()
