import json
import subprocess
import sys
from subprocess import PIPE

import pytest

from pubprotocol.cards import DECK
from pubserver import referee
from tests.scripts import verdict
from tests.server.games.bridge.tables import FLAT, SOLID, bridge


@pytest.fixture
def judged(tmp_path, capsys):
    """The exit status and the verdicts for a file."""

    def judge(content, name="games.jsonl"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        status = referee.run([path])
        return status, [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return judge


def test_another_program_can_converse_with_the_referee():
    command = [sys.executable, "-m", "pubserver", "referee"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes) as process:
        for moves, turn in (([], 0), (["1N"], 1), (["1N", "1C"], 1)):
            script = json.dumps({"game": "bridge", "moves": moves})
            print("\n" + script, file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["turn"] == turn
        process.stdin.close()
        assert process.stdout.read() == ""
    assert process.returncode == 0


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("{", "on one line"),
        ("[]", "one JSON object"),
        ("[" * 5000, "Cannot read the script"),
        ('{"game": "chess"}', "chess"),
        ('{"game": "bridge", "move": []}', "move"),
        ('{"game": "bridge", "moves": [1]}', "moves"),
        ('{"game": "bridge", "options": {"trumps": 1}}', "trumps"),
        ('{"game": "bridge", "options": {"laws": "old"}}', "laws"),
        ('{"game": "bridge", "options": {"players": 3}}', "players"),
        ('{"game": "bridge", "advise": "oracle"}', "advise"),
        (json.dumps({"game": "bridge", "deals": [FLAT, FLAT[:-1]]}), "12 cards"),
        ('{"game": "45s", "deals": ["SA SK"]}', "52"),
        ('{"game": "darts", "options": {"variant": "cricket", "start": 301}}', "start"),
        ('{"game": "darts", "seats": [{"style": "overarm"}]}', "overarm"),
    ],
)
def test_a_script_that_cannot_be_read_is_an_error_and_the_next_is_judged(judged, script, cause):
    status, (bad, good) = judged(f'{script}\n\n{{"game": "bridge"}}')
    assert (status, list(bad), good["turn"]) == (1, ["error"], 0)
    assert cause in bad["error"]


def test_case_width_and_spaces_mean_nothing_in_a_keyword():
    seats = [{"skill": " Ｅxpert", "style": "Steady "}]
    typed = verdict(" Darts", ["T20"], options={"variant": "Cricket "}, seats=seats, seed=1)
    seats = [{"skill": "expert", "style": "steady"}]
    assert typed == verdict("darts", ["T20"], options={"variant": "cricket"}, seats=seats, seed=1)


def test_a_missing_file_is_an_error(tmp_path, capsys):
    assert referee.run([tmp_path / "none.pbn"]) == 1
    assert "No such file" in json.loads(capsys.readouterr().out)["error"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_scripts_are_read_however_they_were_saved(judged, encoding, ending):
    script = '{"game": "bridge", "seed": 1, "seats": [{"name": "Zoë"}], "moves": ["1N"]}'
    status, verdicts = judged((script + ending + script).encode(encoding))
    assert (status, [found["turn"] for found in verdicts]) == (0, [1, 1])


def test_after_a_refused_move_the_verdict_describes_the_game_just_before_it():
    refused = bridge("1N 1S 2C")
    assert refused["refused"]["move"] == 1
    assert refused | {"refused": None} == bridge("1N")


def test_declarer_is_awaited_for_dummys_card_and_claims_are_not_listed():
    found = bridge("1N P P P HA")
    assert (found["turn"], sorted(found["legal"])) == (0, ["H5", "H9", "HK"])
    assert (found["over"], found["winners"], found["scores"]) == (False, [], [0, 0])


def test_the_lowest_seat_moves_when_several_may():
    assert [bridge(f"1N P P P HA F {answer}")["turn"] for answer in ("", "Y")] == [1, 3]


def test_an_ended_game_awaits_nobody_and_names_all_who_tie():
    found = verdict("bridge", ["end", "P"], advise="expert")
    assert (found["over"], found["winners"], found["refused"]["move"]) == (True, [0, 1], 1)
    assert (found["turn"], found["legal"], found["advice"]) == (None, [], None)


def test_deals_are_used_in_order_and_then_the_cards_are_shuffled():
    def hand_on_lead(passed_out, seed):
        moves = ["P"] * 4 * passed_out + ["1N", "P", "P", "P"]
        return verdict("bridge", moves, deals=[FLAT, SOLID], seed=seed)["legal"]

    assert {card[0] for card in hand_on_lead(1, 0)} == {"D"}
    assert hand_on_lead(2, 0) == hand_on_lead(2, 0) != hand_on_lead(2, 1)
    assert hand_on_lead(2, None) != hand_on_lead(2, None)


def test_a_45s_deal_gives_five_cards_to_each_seat_and_enter_only_passes():
    def played(*moves):
        return verdict("45s", moves, deals=[" ".join(DECK)], options={"players": 2})

    assert played("") == played("pass")
    assert played("20", "", "")["refused"]["move"] == 2
    keeps = ["keep " + " ".join(hand) for hand in (DECK[:5], DECK[5:10])]
    assert set(played("20", "", "S", *keeps)["legal"]) == set(DECK[:5])


def test_more_moves_never_change_earlier_draws():
    def left(*moves):
        options = {"variant": "501", "players": 2}
        return verdict("darts", moves, options=options, seed=7)["scores"][0]

    assert left(*["T20"] * 3) == left(*["T20"] * 3, "bull", "S1", "D2") < 501


def test_a_throw_may_say_what_chance_did():
    moves = ["T20 0 16 @0,103", "T20 @bounce", "D6 @166,0"]
    assert verdict("darts", moves, options={"variant": "501"})["scores"] == [429, 501]
    assert "no part" in bridge(["1N @x"])["refused"]["reason"]


def test_undo_takes_back_a_chalk_dart():
    options = {"variant": "501", "throw": "chalk"}
    assert verdict("darts", ["T20", "5", "undo"], options=options)["scores"] == [441, 501]


@pytest.mark.parametrize("game", ["bridge", "45s"])
@pytest.mark.parametrize("skill", ["beginner", "intermediate", "expert"])
def test_advice_is_a_legal_move_that_a_seed_repeats(game, skill):
    found = verdict(game, seed=3, advise=skill)
    assert found["advice"] in found["legal"]
    assert found == verdict(game, seed=3, advise=skill)


def test_advice_at_darts_is_a_point():
    x, y = map(float, verdict("darts", advise="expert")["advice"].split(","))
    assert abs(complex(x, y)) < 170


def test_advice_on_who_won_a_diddle_is_an_answer():
    asked = verdict(game="darts", options={"throw": "chalk", "diddle": True}, advise="expert")
    assert asked["advice"] in asked["legal"]


def board(**tags):
    tags = {"Board": 7, "Dealer": "N", "Vulnerable": "NS", "Deal": FLAT} | tags
    sections = {name: f"\n{tags.pop(name.lower(), '')}" for name in ("Auction", "Play")}
    return "".join(f'[{tag} "{value}"]{sections.get(tag, "")}\n' for tag, value in tags.items())


DOUBLED = {"Auction": "N", "auction": "4S X AP"}


@pytest.mark.parametrize(
    ("tags", "expected"),
    [
        ({}, (None, None, None, None)),
        (DOUBLED, ("4SX", "N", None, None)),
        (DOUBLED | {"Result": 10, "Score": "NS 5"}, ("4SX", "N", 10, 790)),
        ({"Contract": "3NT", "Declarer": "W", "Result": 9}, ("3N", "W", 9, -400)),
        ({"Auction": "N", "auction": "Pass Pass Pass Pass"}, ("P", None, None, 0)),
    ],
)
def test_a_record_gets_its_contract_declarer_tricks_and_score(judged, tags, expected):
    status, [found] = judged(board(**tags), "MATCH.Pbn")
    assert status == 0
    assert tuple(found[key] for key in ("contract", "declarer", "tricks", "score")) == expected


@pytest.mark.parametrize(
    ("tags", "cause"),
    [
        ({"Auction": "N", "auction": "4S 3S AP"}, "illegal call"),
        ({"Auction": "N", "auction": "4S Pass"}, "unfinished"),
        (DOUBLED | {"Contract": "4S"}, "Contract tag"),
        (DOUBLED | {"Declarer": "S"}, "Declarer tag"),
        (DOUBLED | {"Play": "E", "play": "HA SQ H4 H3"}, "must follow suit"),
        (DOUBLED | {"Result": 13, "Play": "E", "play": "HA H5 H4 H3\n*"}, "impossible"),
    ],
)
def test_a_bad_record_is_named_with_its_cause_and_the_rest_are_judged(judged, tags, cause):
    status, (bad, good) = judged(board(**tags) + "\n" + board(Board=8), "match.pbn")
    assert (status, good["board"]) == (1, 8)
    assert bad["error"].startswith("Board 7 ")
    assert cause in bad["error"]


def test_a_reader_that_stops_early_causes_no_traceback():
    command = [sys.executable, "-m", "pubserver", "referee"]
    with subprocess.Popen(command, **dict.fromkeys(("stdin", "stdout", "stderr"), PIPE)) as process:
        process.stdout.close()
        process.stdin.write(b'{"game": "45s"}\n')
        process.stdin.close()
        assert (process.stderr.read(), process.wait()) == (b"", 1)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"players": True}, "true or false"),
        ({"wobble": False}, "true or false"),
        ({"throw": "chalk", "wobble": 8}, "does not apply to real darts"),
    ],
)
def test_a_bad_option_is_refused_with_its_own_cause(judged, options, cause):
    _, [said] = judged(json.dumps({"game": "darts", "options": options}))
    assert cause in said["error"]


@pytest.mark.parametrize(
    "tag", ['[Result "13" {all}]', '[Result {all} "13"]', '[{all}Result "13"]']
)
def test_a_comment_may_stand_inside_a_tag(judged, tag):
    record = f'[Deal "{SOLID}"]\n[Contract "7S"]\n[Declarer "N"]\n{tag}\n'
    _, [said] = judged(record, "boards.pbn")
    assert said["tricks"] == 13


LIN_GAME = "md|3DAKQJT98765432,CAKQJT98765432,SAKQJT98765432,|mb|4S|mb|ppp|mc|10|"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"{LIN_GAME}\nsv|b|{LIN_GAME}", [(None, 420), (None, 620)]),
        (f"{LIN_GAME}\nah|Board 2|\nsv|b|\n{LIN_GAME}", [(None, 420), (2, 620)]),
        (f"{LIN_GAME}sv|b|\n{LIN_GAME}", [(None, 620), (None, 420)]),
    ],
)
def test_a_lin_pair_goes_with_the_board_on_its_line(judged, text, expected):
    _, said = judged(text, "boards.lin")
    assert [(record["board"], record["score"]) for record in said] == expected


@pytest.mark.parametrize("name", ["g.pbn.txt", "boards", "games.jsonl", "g.lin"])
@pytest.mark.parametrize("text", [board(Contract="4S", Declarer="N", Result=10), LIN_GAME])
def test_boards_are_known_by_their_content(judged, name, text):
    status, [found] = judged(f"{{From the club}}\n{text}".encode("utf-16"), name)
    assert (status, found["contract"], found["tricks"]) == (0, "4S", 10)


@pytest.mark.parametrize("name", ["game.pbn", "game.txt"])
def test_a_script_is_known_by_its_content(judged, name):
    status, [found] = judged('{"game": "bridge", "seats": [{"name": "md|"}]}', name)
    assert (status, found["turn"]) == (0, 0)


def test_boards_may_come_on_standard_input():
    command = [sys.executable, "-m", "pubserver", "referee"]
    done = subprocess.run(command, input=LIN_GAME, capture_output=True, text=True, check=True)
    assert json.loads(done.stdout)["score"] == 420
