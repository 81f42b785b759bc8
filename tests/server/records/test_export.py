import json
import re

import pytest

from pubprotocol.bridge.hands import read_hands
from pubprotocol.refusal import Refusal
from pubserver.games.registry import find_game
from pubserver.records.bridge.reading import read_records
from pubserver.records.export import export
from pubserver.records.registry import prepare_deals
from pubserver.records.script import read_script
from pubserver.records.standing import finished_steps
from pubserver.referee import judge
from tests.server.games.bridge.tables import FLAT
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


@pytest.mark.parametrize(("played_for", "scoring"), [("imps", "IMP"), ("matchpoints", "MP")])
def test_our_pbn_says_what_was_played_for(played_for, scoring):
    settings = DUPLICATE | {"boards": 1, "played_for": played_for}
    stored, names, _ = random_game("bridge", settings, 0)
    assert f'[Scoring "{scoring}"]' in export(stored, names, "pbn")


def test_our_pbn_is_in_export_format():
    stored, names, _ = random_game("bridge", DUPLICATE, 0, moves=900)
    text = export(stored, names, "pbn")
    assert text.count("\n") == text.count("\r") == text.count("\r\n") > 100
    assert re.findall(r'\[Deal "(.):', text) == re.findall(r'\[Dealer "(.)', text) == [*"NESWNE"]


@pytest.mark.parametrize("scoring", ["duplicate", "rubber"])
@pytest.mark.parametrize(
    ("text", "event"),
    [
        (f'[Event "Zoë; table=P \\"100%25\\""]\n[Deal "{FLAT}"]', 'Zoë; table=P "100%25"'),
        (f'[Event "{";" * 500}"]\n[Deal "{FLAT}"]', ";" * 100),
        ("vg|Club Cup,Final,I|md|3DAKQJT98765432,CAKQJT98765432,SAKQJT98765432,|", "Club Cup"),
    ],
)
def test_a_board_keeps_the_event_of_its_file(scoring, text, event):
    deals, options, _ = prepare_deals(find_game("bridge"), text.encode(), {"scoring": scoring})
    stored, names, _ = random_game("bridge", options.settings(), 1, moves=300, deals=deals)
    first, *shuffled = read_records(export(stored, names, "pbn").encode())
    assert first.event == event
    assert not any(record.event for record in shuffled)
    assert judge(read_script(export(stored, names)))["refused"] is None


def test_a_format_that_the_game_lacks_is_refused_with_those_it_has():
    stored, names, _ = random_game("45s", {}, 0)
    with pytest.raises(Refusal, match=r"cannot be written as 'pbn'\. Try script"):
        export(stored, names, "PBN")
