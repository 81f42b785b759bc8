"""Random deals, played through our rules and through OpenSpiel's at once."""

from random import Random

import pytest

from pubprotocol.bridge.hands import shuffled
from pubprotocol.bridge.moves import BIDS
from pubserver.games.bridge.prepared import PreparedDeal
from tests.scripts import new_match

pyspiel = pytest.importorskip("pyspiel")

# In the order of OpenSpiel's action numbers.
ACTIONS = [*(suit + rank for rank in "23456789TJQKA" for suit in "CDHS"), "P", "X", "XX", *BIDS]


def random_move(legal, random):
    if "P" not in legal:
        return random.choice(legal)
    return "P" if random.random() < 0.5 else random.choice(legal[: random.choice((3, 8, 40))])


@pytest.mark.parametrize("vulnerable", [(False, False), (True, False), (False, True), (True, True)])
def test_every_legal_move_every_turn_and_the_score_agree(vulnerable):
    theirs = pyspiel.load_game(
        "bridge",
        {"use_double_dummy_result": False, "dealer_vul": vulnerable[0]}
        | {"non_dealer_vul": vulnerable[1]},
    )
    for seed in range(100):
        random = Random(f"{vulnerable}/{seed}")
        hands, state = shuffled(random), theirs.new_initial_state()
        for dealt in range(52):
            state.apply_action(ACTIONS.index(hands[dealt % 4][dealt // 4]))
        deal = str(PreparedDeal(hands, dealer=0, vulnerable=vulnerable))
        match, chance = new_match("bridge", {"scoring": "duplicate", "boards": 1}, deals=[deal])
        while not state.is_terminal():
            assert match.actors == (state.current_player(),), seed
            legal = match.game.legal(match.state, match.actors[0])
            assert sorted(legal) == sorted(ACTIONS[n] for n in state.legal_actions()), seed
            move = random_move(legal, random)
            state.apply_action(ACTIONS.index(move))
            match = match.play(match.actors[0], move, chance).match
        north_south, east_west = match.outcome.scores
        assert (match.over, north_south - east_west) == (True, state.returns()[0]), seed
