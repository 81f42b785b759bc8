import pytest

from tests.server.games.bridge.tables import bridge


@pytest.mark.parametrize(
    ("calls", "contract", "declarer"),
    [
        ("1H X 2H P P P", "2H", 0),
        ("1S P P X P P P", "1SX", 0),
        ("1S X XX P P P", "1SXX", 0),
        ("1S X P P XX P P P", "1SXX", 0),
        ("1H P 4H P P P", "4H", 0),
        ("1H 2H P 4H P P P", "4H", 1),
        ("1C P 1N P 3N P P P", "3N", 2),
    ],
)
def test_the_first_of_the_side_to_name_the_strain_declares(calls, contract, declarer):
    found = bridge(calls)
    assert (found["phase"], found["contract"], found["declarer"]) == ("play", contract, declarer)
    assert found["turn"] == (declarer + 1) % 4


@pytest.mark.parametrize(
    "calls", ["1S X XX P XX", "1S P X", "X", "1S XX", "1S X X", "1S X P X", "1S 1H", "7N 7N"]
)
def test_an_illegal_call_is_refused(calls):
    refused = bridge(calls)["refused"]
    assert (refused["move"], refused["code"]) == (len(calls.split()) - 1, "illegal")


@pytest.mark.parametrize("text", ["5", "S", "0D", "8C", "7NNX", "F"])
def test_what_is_no_call_is_unreadable(text):
    assert bridge([text])["refused"]["code"] == "unreadable"


@pytest.mark.parametrize(
    ("typed", "contract"),
    [
        (["1nt", "pass", "", " p "], "1N"),
        (["2 ♠", "dbl", "Rdbl", "", "", ""], "2SXX"),
        (["3h", "x", "", "", ""], "3HX"),
    ],
)
def test_calls_are_read_as_people_type_them(typed, contract):
    found = bridge(typed)
    assert (found["refused"], found["contract"]) == (None, contract)


def test_a_pass_out_scores_nothing_and_the_next_player_deals():
    found = bridge("P P P P")
    assert (found["scores"], found["dealer"], found["turn"]) == ([0, 0], 1, 1)


def test_the_auction_goes_on_after_three_passes_and_a_bid():
    found = bridge("P P P 1C")
    assert (found["phase"], found["turn"]) == ("auction", 0)
