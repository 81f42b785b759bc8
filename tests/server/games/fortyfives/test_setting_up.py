import pytest

from pubprotocol.cards import DECK
from pubprotocol.fortyfives.options import FortyFivesOptions
from pubprotocol.players import Player
from pubprotocol.refusal import Refusal
from pubserver.games.chance import fresh_chance
from pubserver.games.fortyfives.game import FortyFives
from pubserver.games.match import Match
from tests.scripts import verdict
from tests.server.games.fortyfives.tables import HANDS, pack


@pytest.mark.parametrize(("players", "sides"), [(2, 2), (3, 3), (4, 2), (5, 5), ("6", 3)])
def test_four_and_six_play_as_pairs_unless_told_otherwise(players, sides):
    assert FortyFivesOptions.read({"players": players}).sides == sides


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"players": 5, "sides": 2}, "Partners need four or six players"),
        ({"sides": 3}, r"partners \(sides=2\) or cutthroat \(sides=4\)"),
        ({"sides": 0}, "partners"),
        ({"players": 7}, "players"),
        ({"players": 1}, "players"),
        ({"players": "many"}, "players"),
        ({"kitty": "perhaps"}, "kitty"),
    ],
)
def test_a_table_that_cannot_be_played_is_refused(settings, reason):
    with pytest.raises(Refusal, match=reason):
        FortyFivesOptions.read(settings)


def test_the_table_grows_to_fit_those_named_before_the_sides_are_checked():
    assert FortyFivesOptions.read({"sides": "3"}, named=6).players == 6
    assert FortyFivesOptions.read({"players": 2}, named=5).sides == 5
    with pytest.raises(Refusal, match="Partners need"):
        FortyFivesOptions.read({"sides": 2}, named=5)


def test_the_form_offers_game_types_in_the_players_words():
    assert FortyFivesOptions(players=6).choices("sides") == [
        (3, "partners in pairs"),
        (2, "partners in threes"),
        (6, "cutthroat"),
    ]


def test_everyone_is_told_when_cards_are_face_up():
    options = FortyFivesOptions(show_all_cards=True)
    step = Match.start(FortyFives(), options, [Player()] * 4, fresh_chance(seed=0)).step
    assert step.events[0] == "All cards are face up."
    assert "face up" in options.summary()


@pytest.mark.parametrize(
    ("cards", "reason"),
    [(DECK[1:], "This has 51"), ((*DECK[1:], "SK"), "SK twice"), ((*DECK[1:], "S1"), "not a card")],
)
def test_a_malformed_deal_is_refused(cards, reason):
    with pytest.raises(Refusal, match=reason):
        verdict("45s", deals=[" ".join(cards)])


def test_the_referee_stops_at_the_first_bad_move():
    judged = verdict("45s", ["20", "", "17", "P"], deals=[pack(*HANDS)])
    assert judged["refused"]["move"] == 2
    assert (judged["turn"], judged["legal"], judged["scores"]) == (2, ["P", "25", "30"], [0, 0])
