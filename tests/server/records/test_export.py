import json

import pytest

from pubprotocol.bridge.hands import read_hands
from pubprotocol.refusal import Refusal
from pubserver.records.bridge.reading import read_records
from pubserver.records.export import export
from pubserver.records.script import read_script
from pubserver.records.standing import finished_steps
from pubserver.referee import judge
from tests.server.records.stored import SETTINGS, random_game

DUPLICATE = {"scoring": "duplicate", "boards": 6}


def finished_deals(stored):
    return [step.match.state.finished for step in finished_steps(stored) if step.step.closes_hand]


@pytest.mark.parametrize(("game", "settings"), SETTINGS)
def test_every_exported_game_replays_through_the_referee_to_the_same_result(game, settings):
    for seed in range(8):
        stored, names, match = random_game(game, settings, seed)
        found = judge(read_script(export(stored, names)))
        assert (found["refused"], found["over"]) == (None, True), seed
        assert (tuple(found["winners"]), tuple(found["scores"])) == match.outcome[1:], seed
        assert found.items() >= match.game.verdict(match.state).items(), seed


@pytest.mark.parametrize("form", ["pbn", "lin"])
def test_exported_boards_add_up_to_the_score_of_the_game(form):
    for seed in range(5):
        stored, names, match = random_game("bridge", DUPLICATE, seed, moves=900)
        records = list(read_records(export(stored, names, form).encode()))
        assert [record.number for record in records] == [1, 2, 3, 4, 5, 6]
        north_south, east_west = match.outcome.scores
        assert sum(record.score for record in records) == north_south - east_west


def test_endplay_reads_our_pbn_to_the_same_deal_auction_and_play():
    pbn = pytest.importorskip("endplay.parsers.pbn")

    def spelt(call):
        if hasattr(call, "level"):
            return f"{call.level}{call.denom.name[0].upper()}"
        return {"passed": "P", "doubled": "X", "redoubled": "XX"}[call.penalty.name]

    for seed in range(10):
        stored, names, _ = random_game("bridge", DUPLICATE, seed, moves=900)
        boards = pbn.loads(export(stored, names, "pbn"))
        for board, deal in zip(boards, finished_deals(stored), strict=True):
            assert read_hands(board.deal.to_pbn()) == deal.board.hands
            assert board.dealer == deal.board.dealer
            assert tuple(map(spelt, board.auction)) == deal.calls
            played = (card.suit.name[0].upper() + card.rank.abbr for card in board.play)
            assert tuple(played) == deal.plays
            if deal.contract:
                assert board.contract.declarer == deal.contract.declarer
                assert board.contract.result == deal.declarer_tricks - deal.contract.target


@pytest.mark.parametrize(
    ("form", "read"),
    [
        ("pbn", ('a"] [Board "9', "b\\", "c|d,e {", "_ x")),
        ("lin", ('a"] [Board "9', "b\\", "c_d_e {", "# x")),
    ],
)
def test_no_name_can_break_out_of_its_place(form, read):
    names = ['a"]\n[Board "9', "b\\", "c|d,e {", "#\x1b x"]
    stored, _, _ = random_game("bridge", DUPLICATE, 0, moves=900)
    records = list(read_records(export(stored, names, form).encode()))
    assert [record.names for record in records] == [read] * 6
    assert json.loads(export(stored, names))["seats"][1]["name"] == "b\\"


def test_a_format_that_the_game_lacks_is_refused_with_those_it_has():
    stored, names, _ = random_game("45s", {}, 0)
    with pytest.raises(Refusal, match=r"cannot be written as 'pbn'\. Try script"):
        export(stored, names, "PBN")
