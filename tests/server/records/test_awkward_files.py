"""What teachers, scoring programs and hand viewers write, though no standard has it."""

from urllib.parse import quote

import pytest

from pubserver.games.bridge.prepared import PreparedDeal
from pubserver.records.bridge.files import BridgeFiles
from tests.server.games.bridge.tables import FLAT, SOLID

FILES = BridgeFiles()
BOARD = f'[Event "Pairs"]\n[Board "5"]\n[Dealer "N"]\n[Vulnerable "NS"]\n[Deal "{FLAT}"]\n'
OTHER_BOARD = f'[Event "Pairs"]\n[Board "6"]\n[Dealer "E"]\n[Vulnerable "EW"]\n[Deal "{SOLID}"]\n'
MADE, DOWN, BARE = "5 3N N 9 600", "5 3N N 8 -100", "5 None None None None"


def said(text):
    verdicts = [
        {k: v for k, v in found.items() if k != "alerts"} for found in FILES.verdicts(text.encode())
    ]
    return [found.get("error") or " ".join(map(str, found.values())) for found in verdicts]


def dealt(text, **settings):
    prepared = FILES.prepare(text.encode(), settings)
    return [PreparedDeal.read(deal) for deal in prepared.deals], prepared.warnings


def table(tricks, north=""):
    return f'[North "{north}"]\n[Declarer "N"]\n[Contract "3NT"]\n[Result "{tricks}"]\n'


@pytest.mark.parametrize(
    "calls",
    [
        "1C* P 3N P P P",
        "1C * P 3N P P P *",
        "1C** P 3N* Pass Pass Pass* and so to the play",
        "1C=1 P 3N =2 P P P",
        "1C P 3N P P P P Pass pass",
        "1C P 3N P\nP P - -",
        "1C P 3N P P P AP",
        "1C P 3N AP --- ---",
        "1C P 3N All Pass",
        "1C P 3N P P P +",
    ],
)
def test_marks_and_padding_do_not_change_an_auction(calls):
    assert said(f'{BOARD}[Result "9"]\n[Auction "N"]\n{calls}\n') == ["5 3N S 9 600"]


@pytest.mark.parametrize(
    ("calls", "cause"),
    [("1C P P P P 1S", "after the end"), ("1C P - -", "unfinished"), ("1C - P P", "not a call")],
)
def test_padding_hides_no_fault(calls, cause):
    assert cause in said(f'{BOARD}[Auction "N"]\n{calls}\n')[0]


AUCTION = '[Auction "N"]\n3N P P P\n'


@pytest.mark.parametrize(
    "tags",
    [
        f'[Auction "N"]\n[Contract "3N"]\n{AUCTION}[Result "9"]',
        f'{AUCTION}[Auction "N"]\n[Result "9"]',
        f'{AUCTION}{AUCTION}[Result "9"]',
        f'[Result ""]\n{AUCTION}[Result "9"]',
        f'[Result "9"]\n{AUCTION}[Result "?"]',
        f'[Dealer "N"]\n[Board "5"]\n{AUCTION}[Result "9"]',
        f'{AUCTION}[Play "E"]\n[Play "E"]\nHA H5 H4 H3\n*\n[Result "9"]',
    ],
)
def test_a_tag_that_is_written_twice_loses_nothing(tags):
    assert said(f"{BOARD}{tags}\n{OTHER_BOARD}") == [MADE, "6 None None None None"]


@pytest.mark.parametrize("gap", ["", "\n"])
@pytest.mark.parametrize("heading", ["", '[Board "5"]\n', '[Event "Closed room"]\n'])
def test_a_second_table_need_not_repeat_the_deal(gap, heading):
    assert said(BOARD + table(9, "ann") + gap + heading + table(8, "bob")) == [MADE, DOWN]


def test_a_second_room_finds_its_deals_by_number():
    again = '[Event "Pairs"]\n[Board "5"]\n' + table(8)
    assert said("\n".join([BOARD + table(9), OTHER_BOARD, again]))[::2] == [MADE, DOWN]


@pytest.mark.parametrize("heading", ['[Board "6"]\n', '[Dealer "E"]\n', '[Vulnerable "All"]\n'])
def test_another_board_does_not_borrow_a_deal(heading):
    assert "no Deal tag" in said(f"{BOARD}{table(9)}\n{heading}{table(8)}")[1]


@pytest.mark.parametrize(
    ("result", "verdict"), [("=", MADE), ("-1", DOWN), ("+1", "5 3N N 10 630")]
)
def test_a_result_may_count_from_the_contract(result, verdict):
    assert said(BOARD + table(result)) == [verdict]


SCORES = '[ScoreTable "Names_NS\\20L;+Contract\\4L;Declarer\\1R;Result\\2R;Score_NS\\5R"]\n'


def test_each_row_of_a_score_table_gets_a_verdict():
    rows = """"Ann; Bob [guest]" 3NT N 9 "600"
        "Cat & Dan" 4Sx E 8 "300" ; a comment
        "" Pass - - "0"
        "Sat out" - - - -
        "A wrapped row"
        3N N 8 "-100"

        Thanks to the scorer.
    """
    expected = [MADE, "5 4SX E 8 300", "5 P None None 0", BARE, DOWN, "6 None None None None"]
    assert said(BOARD + SCORES + rows + OTHER_BOARD) == expected
    assert dealt(BOARD + SCORES + rows)[0][0].table.tricks == 9


def test_a_bad_row_spoils_no_other():
    gap, wrong, good = said(f"{BOARD}{SCORES}a 3N 9 600\nb 8N N 9 0\nc 3N N 9 600\n")
    assert gap == "Board 5 (record 1): A row of the ScoreTable has 4 values for 5 columns."
    assert wrong.startswith("Board 5 (record 2): The Contract tag says '8N'")
    assert good == MADE


def test_a_score_table_comes_after_the_boards_own_result():
    assert said(f"{BOARD}{table(8)}{SCORES}a 3N N 9 600\n") == [DOWN, MADE]


@pytest.mark.parametrize("scores", [SCORES, '[ScoreTable "Table;MP_NS"]\n1 4\n2 0\n'])
def test_a_score_table_with_no_contracts_leaves_a_bare_deal(scores):
    assert said(BOARD + scores) == [BARE]


HANDS = "md|3DAKQJT98765432,CAKQJT98765432,SAKQJT98765432,|"
LIN = f"pn|a,b,c,d|st||{HANDS}ah|Round 2 Board 7|sv|b|mb|4S|an|to play|mb|p|mb|p|mb|p|mc|13|"
VIEWER = "https://example.org/viewer.html?"


@pytest.mark.parametrize(
    "link",
    [
        LIN,
        quote(LIN, safe="|,"),
        quote(LIN),
        f"{VIEWER}lin={quote(LIN, safe='|,')}",
        f"{VIEWER}lin={quote(LIN, safe='|')}",
        f"{VIEWER}lin={LIN.replace(' ', '+')}",
        f"{VIEWER}v=2&lin={quote(LIN).lower()}&c=9",
        f"{VIEWER}v=2&amp;lin={quote(LIN[:-1])}&amp;c=9",
        f"{VIEWER}lin=pn|a,b,c,d|{quote(LIN[11:])}",
        f"{VIEWER}lin={quote(quote(LIN))}",
    ],
)
def test_a_link_reads_as_the_lin_in_it(link):
    assert said(f"From Tuesday:\n{link}\n{link}\n") == ["7 4S N 13 710"] * 2


@pytest.mark.parametrize("names", ["-,-,-,-", "?,?,?,?", "--,*,_,Unknown", ",,,"])
def test_a_lin_deal_with_nobody_at_it_is_a_bare_deal(names):
    assert said(f"pn|{names}|{HANDS}ah|Board 5|") == [BARE]


@pytest.mark.parametrize(
    "text",
    [
        f'{BOARD}[Auction "N"]\n1S Pass +\n',
        f'{BOARD}[Auction "N"]\n1S 1C AP\n',
        f'{BOARD}[Auction "E"]\n1S AP\n',
        f'{BOARD}{AUCTION}[Contract "4S"]\n[Result "10"]\n',
        f'{BOARD}[Contract "4S"]\n',
        f'{BOARD}[Contract "game"]\n',
        f'{BOARD}{AUCTION}[Play "E"]\nSA SK SQ SJ\n',
        BOARD + table(14),
        f"{HANDS}ah|Board 5|sv|n|mb|1S|mb|1C|",
        f"{HANDS}ah|Board 5|sv|n|mb|1S|mb|ppp|mc|all|",
        f"pn|a,b,c,d|{HANDS}ah|Board 5|sv|n|",
    ],
)
def test_a_sound_deal_with_a_faulty_record_is_dealt_with_no_comparison(text):
    [deal], [warning] = dealt(text)
    assert (deal.number, deal.dealer, deal.vulnerable, deal.table) == (5, 0, (True, False), None)
    assert warning == f"{said(text)[0]} It is dealt with no comparison."


def test_conditions_that_cannot_be_read_are_named_and_left_to_the_board_number():
    [deal], [warning] = dealt(BOARD.replace('"NS"', '"red"'))
    assert (deal.vulnerable, deal.duplicate_board(1).vulnerable) == (None, (True, False))
    assert "The Vulnerable tag says 'red'" in warning


def test_a_faulty_table_gives_way_to_a_sound_one():
    [deal], warnings = dealt(f"{BOARD}{table(14)}\n{BOARD}{table(8)}")
    assert (deal.table.tricks, warnings) == (8, ())


def test_a_faulty_deal_is_still_left_out():
    [deal], [warning] = dealt(BOARD.replace(FLAT, FLAT[:-1]) + OTHER_BOARD)
    assert (deal.number, warning) == (6, "Board 5 (record 1): West has 12 cards, not 13.")
