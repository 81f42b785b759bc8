"""PBN and LIN, as they are written, saved and spoilt."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pubprotocol.bridge.hands import read_hands, shuffled
from pubprotocol.records import LARGEST_FILE
from pubprotocol.refusal import Refusal
from pubserver.games.bridge.auction import legal_calls
from pubserver.games.bridge.board import Board
from pubserver.games.bridge.deal import Deal
from pubserver.games.bridge.prepared import PreparedDeal
from pubserver.records.bridge.files import BridgeFiles
from pubserver.records.bridge.reading import read_records
from pubserver.records.bridge.table_record import TableRecord
from pubserver.records.bridge.writing import write_lin, write_pbn
from tests.server.games.bridge.tables import FLAT

WRITERS = pytest.mark.parametrize("write", [write_pbn, write_lin])
FILES = BridgeFiles()
REPEATABLE = settings(max_examples=100, deadline=None, derandomize=True, database=None)


def random_record(seed, names=("ann", "Zoë", "cat", "dan")):
    random = Random(seed)
    vulnerable = (random.random() < 0.5, random.random() < 0.5)
    deal = Deal.of(Board(random.randrange(4), vulnerable, shuffled(random)))
    while deal.phase == "auction":
        bids = random.random() < 0.4
        deal = deal.call(random.choice(legal_calls(deal.calls)[:6]) if bids else "P")
    for _ in range(random.choice((0, 52, random.randrange(52))) if deal.contract else 0):
        deal = deal.play(random.choice(deal.legal_cards))
    tricks = deal.declarer_tricks + random.randint(0, deal.tricks_left) if deal.contract else None
    played = (deal.calls, deal.plays, deal.contract, not deal.contract, tricks)
    return TableRecord(seed % 99 + 1, *deal.board[:3], names, *played)


RECORDS = [random_record(seed) for seed in range(3)]
NAMES = st.text(st.characters(categories=["L", "N"], include_characters='"\\[]{};%./-'), min_size=1)


def read(text):
    return list(read_records(text if isinstance(text, bytes) else text.encode()))


@WRITERS
@REPEATABLE
@given(st.lists(st.builds(random_record, st.integers(0), st.tuples(*[NAMES] * 4)), min_size=1))
def test_records_come_back_as_they_were_written(write, records):
    assert read(write(records)) == records


SPLINTERS = st.binary(max_size=4) | st.sampled_from(
    [text.encode() for text in (*'|[]{}"#?*-\n\0:.,;%', "\n\n", "AP", "md|", "mc|99|", "²", "XX")]
)
PLACES = st.integers(0, 10**6)


@WRITERS
@settings(REPEATABLE, max_examples=300)
@given(st.lists(st.tuples(PLACES, st.integers(0, 40), SPLINTERS), min_size=1, max_size=6))
def test_a_mangled_file_gets_verdicts_or_a_refusal_and_what_loads_can_be_dealt(write, edits):
    data = write(RECORDS).encode()
    for place, length, splinter in edits:
        at = place % (len(data) + 1)
        data = data[:at] + splinter + data[at + length :]
    try:
        verdicts, prepared = list(FILES.verdicts(data)), FILES.prepare(data, {})
    except Refusal as refusal:
        verdicts, code = [], refusal.code
    if verdicts:
        assert all("error" in verdict or "score" in verdict for verdict in verdicts)
        assert len([PreparedDeal.read(deal) for deal in prepared.deals]) == prepared.options.boards
    else:
        assert code == "bad_file"


@WRITERS
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "latin-1"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_the_encoding_the_line_ends_and_text_above_make_no_difference(write, encoding, ending):
    text = f"Tuesday's boards [club night]\n\n{write(RECORDS)}\x1a"
    text = text.replace("\r\n", "\n").replace("\n", ending)
    assert read(text.encode(encoding)) == RECORDS


@WRITERS
@pytest.mark.parametrize("case", [str.upper, str.lower])
def test_letter_case_makes_no_difference(write, case):
    names = tuple(map(case, RECORDS[0].names))
    assert read(case(write(RECORDS))) == [record._replace(names=names) for record in RECORDS]


def test_what_real_pbn_files_do():
    first, second = read("""% made by hand
[Board "1"] ; the first
[Dealer "E"]
[Vulnerable "Both"]
[North "?"]
[Deal "E:K95.AT62.J73.Q84 Q84.K95.AT62.J73 J73.Q84.K95.AT62 AT62.J73.Q84.K95"]
[Result "8"]
[Auction "E"]
Pass 1NT! =1= {a comment
over [two] lines} X $1 AP
[Note "1:weak"]
[Play "W"]
H4 H3 HA H5
-  -  S5 SQ
*

[Board "2"]
[Dealer "#"]
[Vulnerable "Love"]
[Deal "#"]
""")
    assert (first.hands, first.names[0], first.score) == (read_hands(FLAT), "", 380)
    assert first.calls == ("P", "1N", "X", "P", "P", "P")
    assert first.plays == ("H4", "H3", "HA", "H5", "S5", "SQ")
    assert second == TableRecord(2, 1, (False, False), first.hands)


def test_what_real_lin_files_do():
    deal = "md|4SQ84HK95DAT62CJ73,SJ73HQ84DK95CAT62,SAT62HJ73DQ84CK95,|sv|n|"
    claimed, abandoned, unbid = read(
        f"qx|o1|{deal}mb|p|mb|1N!|an|weak|mb|d|mb|r|mb|p|mb|p|mb|p|pc|H4|pc|H3|pc|H2|pc|HK|mc|7|\n"
        f"qx|o2|{deal}mb|1C|mb|p|mb|p|mb|p|pc|S4|\n"
        f"qx|o3|{deal}mb|1C|"
    )
    assert (claimed.hands, claimed.dealer) == (read_hands(FLAT), 1)
    assert (str(claimed.contract), claimed.tricks, claimed.score) == ("1NXX", 7, 760)
    assert (str(abandoned.contract), abandoned.tricks) == ("1C", None)
    assert str(unbid) == "Board 3 (record 3): The auction is unfinished after 1 call."


def test_a_file_above_the_limit_is_refused_and_one_at_it_is_read():
    data = (write_pbn(RECORDS) + "% ").encode().ljust(LARGEST_FILE, b"-")
    assert read(data) == RECORDS
    with pytest.raises(Refusal, match="larger than 10 MB"):
        read(data + b" ")
