from xml.etree import ElementTree

import pytest

from pubprotocol.refusal import Refusal
from pubserver.games.bridge.board import Line
from pubserver.games.bridge.field import compare, victory_points
from pubserver.records.bridge.files import BridgeFiles
from pubserver.records.entry_list import read_entry_list
from tests.scripts import corpus, new_match

SESSION = """<?xml version="1.0"?><!DOCTYPE USEBIO SYSTEM "http://192.0.2.1/usebio.dtd">
<USEBIO><EVENT EVENT_TYPE="MP_PAIRS"><WINNER_TYPE>1</WINNER_TYPE>{}</EVENT>{}</USEBIO>"""
HANDS = "AKQJ.T98.765.432 432.AKQJ.T98.765 765.432.AKQJ.T98 T98.765.432.AKQJ"


def board(*scores):
    return [
        Line(f"n{n}", f"e{n}", *((None, s) if isinstance(s, tuple) else (s,)))
        for n, s in enumerate(scores)
    ]


def session(*scores):
    lines = "".join(
        f"<TRAVELLER_LINE><NS_PAIR_NUMBER>{n}</NS_PAIR_NUMBER>"
        f"<EW_PAIR_NUMBER>{n + 10}</EW_PAIR_NUMBER>"
        f"<SCORE>{score}</SCORE></TRAVELLER_LINE>"
        for n, score in enumerate(scores, 1)
    )
    suits = ("SPADES", "HEARTS", "DIAMONDS", "CLUBS")
    hands = "".join(
        f"<HAND><DIRECTION>{seat}</DIRECTION>"
        + "".join(
            f"<{suit}>{ranks}</{suit}>" for suit, ranks in zip(suits, hand.split("."), strict=True)
        )
        + "</HAND>"
        for seat, hand in zip("NESW", HANDS.split(), strict=True)
    )
    first = "<BOARD><BOARD_NUMBER>1</BOARD_NUMBER>{}</BOARD>"
    return SESSION.format(first.format(lines), f"<HANDSET>{first.format(hands)}</HANDSET>")


def test_matchpoints_are_scaled_for_a_board_with_fewer_scores():
    compared = compare([board(420, 420, 450, -50), board(100, 50, (60, 40))], by_imps=False)
    assert [[ns for ns, _ in shares] for shares in compared.shares] == [
        [3, 3, 6, 0],
        [5, 1, pytest.approx(3.6)],
    ]
    assert (compared.top, compared.results["n0"], compared.results["e2"]) == (6, 66.67, 20.0)


def test_cross_imps_are_the_mean_against_the_other_scores():
    results = compare([board(420, 170, -50, (60, 40))], by_imps=True).results
    assert [results[pair] for pair in ("n0", "n1", "e2", "n3", "e3")] == [8, 0, 8, 2, -2]


def test_victory_points():
    assert [victory_points(margin, 8) for margin in (0, 1, -1, 43)] == [
        (10, 10),
        (10.44, 9.56),
        (9.56, 10.44),
        (20, 0),
    ]


def test_real_sessions_get_their_published_results():
    paths = sorted(corpus("events").glob("*.xml"))
    assert len(paths) >= 3
    for path in paths:
        published = [
            {
                "pair": pair.findtext("PAIR_NUMBER"),
                "score": float(pair.findtext("PERCENTAGE") or pair.findtext("TOTAL_SCORE")),
                "place": int(pair.findtext("PLACE")),
            }
            for pair in ElementTree.parse(path).iter("PAIR")
        ]
        assert list(BridgeFiles().verdicts(path.read_bytes())) == published


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_session_is_rescored_from_its_travellers(encoding):
    verdicts = list(BridgeFiles().verdicts(session(420, "A6040", 420, "").encode(encoding)))
    assert verdicts[:3] == [
        {"pair": "1", "score": 50.0, "place": 2},
        {"pair": "11", "score": 50.0, "place": 2},
        {"pair": "2", "score": 60.0, "place": 1},
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            '<!DOCTYPE USEBIO [<!ENTITY a SYSTEM "file:///etc/passwd">]><USEBIO>&a;</USEBIO>',
            "entities",
        ),
        (session(420)[:-30], "not well-formed"),
        (session(420).replace("MP_PAIRS", "SWISS_TEAMS"), "no session of pairs"),
        (session("lots"), "has the score 'lots'"),
        (session(), "no travellers"),
    ],
)
def test_a_bad_session_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        list(BridgeFiles().verdicts(text.encode()))


@pytest.mark.parametrize(
    ("text", "standing"),
    [
        (session(-50, 90, -100), "N-S: 4 of 6 matchpoints. 66.67% so far, 2nd of 4 overall."),
        (
            f'[Deal "N:{HANDS}"]\n[Vulnerable "None"]\n'
            '[ScoreTable "Contract;Declarer;Result"]\n1N N 6\n1N N 7\n1N N 5\n',
            "N-S: 4 of 6 matchpoints. 66.67% so far, 2nd of 4 on it.",
        ),
    ],
)
def test_one_table_is_set_against_a_clubs_field(text, standing):
    file = BridgeFiles().prepare(text.encode(), {})
    match, chance = new_match("bridge", file.options.settings(), deals=file.deals)
    for _ in range(4):
        assert "90" not in str(match.game.public(match.state))
        match = match.play(match.actors[0], "P", chance).match
    field = match.game.public(match.state)["last"]["field"]
    assert (field["summary"], len(field["traveller"]["lines"])) == (standing, 4)


@pytest.mark.parametrize(
    "text",
    [
        "Name,National number\nZoë O'Brien,17\nBob,\n",
        "Club darts 2026;;\r\n;;\r\nNAME;E-mail;EBU no.\r\n"
        " Zoë  O'Brien ;z@example.org;17\r\n;;\r\nBob;;\r\n",
        'sep=\t\n#\tFirst name\tSurname\tMembership number\n1\tZoë\t"O\'Brien"\t17\n2\tBob\n',
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
def test_an_entry_list_is_read_as_spreadsheets_save_it(text, encoding):
    members = [
        member
        for entrant in read_entry_list(text.encode(encoding), 1)
        for member in entrant.members
    ]
    assert [(m.name, m.called, m.national_number) for m in members] == [
        ("Zoë.OBrien", "Zoë O'Brien", "17"),
        ("Bob", "Bob", ""),
    ]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("ann,bob\ncat+dan\neve\n", ["ann+bob", "cat+dan", "eve"]),
        ("Player 1,Player 2\nann,bob\ncat,\n", ["ann+bob", "cat"]),
        ("Team,Name\nAces,ann\nKings,cat\naces,bob\n", ["Aces", "Kings"]),
        ("Pair\nAnn Lee & Bob Roy\ncat/dan\n", ["Ann Lee+Bob Roy", "cat+dan"]),
        ("Players\n\nName,Paid\nann,5\nbob,5\nTotal,10\n", ["ann", "bob"]),
        ("Name\nPlayer 1\nPlayer 2\n", ["Player 1", "Player 2"]),
        ("Paid\tName\tPhone\nyes\tann\t1\n\tbob\t2\n", ["ann", "bob"]),
    ],
)
def test_an_entry_list_may_hold_pairs_and_teams(text, names):
    assert [entrant.name for entrant in read_entry_list(text.encode(), 2)] == names


def test_at_singles_a_column_of_teams_puts_nobody_together():
    entrants = read_entry_list(b"Name,Team\nann,Red Lion\nbob,Red Lion\n", 1)
    assert [entrant.name for entrant in entrants] == ["ann", "bob"]


def test_an_entry_list_whose_headings_name_no_players_is_refused():
    with pytest.raises(Refusal, match="headed Name"):
        read_entry_list(b"Team,EBU\nAces,17\n", 2)


@pytest.mark.parametrize("number", ["1403", "1403.0", '"1,403"', "1 403"])
def test_a_national_number_loses_a_spreadsheets_formatting(number):
    [entrant] = read_entry_list(f"Name,EBU\nann,{number}\n".encode(), 1)
    assert entrant.members[0].national_number == "1403"
