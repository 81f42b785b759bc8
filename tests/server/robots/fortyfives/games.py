"""Asking the 45s robots."""

from random import Random

from pubserver.robots.fortyfives.robot import ROBOT
from pubserver.robots.registry import seat_view
from tests.scripts import new_match
from tests.server.games.fortyfives.tables import Table

HOUSE_RULES = dict.fromkeys(("kitty", "dealer_hold", "thirty_for_sixty", "must_bid"), True)
TABLES = [
    {"players": players, "sides": sides} | rules
    for players, sides in ((2, 2), (3, 3), (4, 2), (4, 4), (5, 5), (6, 2), (6, 3), (6, 6))
    for rules in ({}, HOUSE_RULES)
]


def table_of(*hands, players=4, **settings):
    return Table((*hands, *[""] * (players - len(hands))), **settings)


def move_in(match, skill, seed=0):
    return ROBOT.choose(seat_view(match, match.actors[0]), skill, Random(seed))


def choice(table, skill="intermediate"):
    return move_in(table.match, skill)


def erratic_hand(settings, seed=0):
    """Each position of a hand in which half of the moves are made at random."""
    match, chance = new_match("45s", settings, seed=f"{settings}/{seed}")
    random = Random(f"{settings}/{seed}")
    while not match.state.sheet:
        yield match
        deal = match.state.deal
        if random.random() < 0.5:
            move = move_in(match, "intermediate")
        elif deal.legal:
            move = random.choice(deal.legal)
        else:
            kept = random.sample(deal.hands[deal.turn], random.randint(deal.options.fewest_kept, 5))
            move = "keep " + " ".join(kept)
        match = match.play(deal.turn, move, chance).match
