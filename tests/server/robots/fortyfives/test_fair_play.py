from random import Random

import pytest
from msgspec.structs import replace

from pubprotocol.players import SKILLS
from pubserver.games.chance import fresh_chance
from tests.server.robots.fortyfives.games import TABLES, erratic_hand, move_in


def rearranged(match, random):
    """The same position, with every card that the seat to act has not seen put somewhere else."""
    deal = match.state.deal
    others = [seat for seat in range(deal.options.players) if seat != deal.turn]
    piles = [deal.stock, () if deal.trumps else deal.kitty]
    piles += [pile for seat in others for pile in (deal.hands[seat], deal.discards[seat])]
    unseen = [card for pile in piles for card in pile]
    swap = dict(zip(unseen, random.sample(unseen, len(unseen)), strict=True))

    def swapped(cards):
        return tuple(swap.get(card, card) for card in cards)

    deal = deal._replace(
        stock=swapped(deal.stock),
        kitty=swapped(deal.kitty),
        hands=tuple(map(swapped, deal.hands)),
        discards=tuple(map(swapped, deal.discards)),
    )
    return replace(match, state=match.state._replace(current=deal))


@pytest.mark.parametrize("settings", TABLES, ids=str)
def test_a_seeded_choice_is_legal_and_the_same_wherever_the_unseen_cards_lie(settings):
    random = Random(0)
    for match in erratic_hand(settings):
        other = rearranged(match, random)
        assert other.state != match.state
        for skill in SKILLS:
            move = move_in(match, skill, match.sequence)
            assert move == move_in(other, skill, match.sequence)
            assert match.play(match.actors[0], move, fresh_chance(seed=0)).step.move == move
