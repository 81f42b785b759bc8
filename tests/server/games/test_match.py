import pytest
from msgspec.structs import replace

from pubprotocol.players import Player
from pubprotocol.refusal import Refusal
from pubserver.games.match import Entry, Match, replay
from tests.scripts import new_match
from tests.server.games.bridge.tables import FLAT

CLAIM = ("1S", "P", "P", "P", "HA", "F")


def after(*moves, game="bridge"):
    match, chance = new_match(game, deals=[FLAT] if game == "bridge" else [])
    for text in moves:
        match = match.play(match.actors[0], text, chance).match
    return match, chance


def code_of(action, *arguments):
    with pytest.raises(Refusal) as raised:
        action(*arguments)
    return raised.value.code


def test_only_an_awaited_seat_may_move():
    match, chance = after()
    assert code_of(match.play, 1, "P", chance) == "not_your_turn"


def test_nothing_happens_after_the_end():
    match, chance = after("1S")
    ended = match.end().match
    assert code_of(ended.play, 1, "P", chance) == "game_over"
    assert code_of(ended.undo, 0) == code_of(ended.end) == "game_over"


def test_a_shortcut_is_journalled_as_the_move_that_it_stood_for():
    match, chance = after(*CLAIM[:5])
    assert match.play(0, "", chance, "id").entry == Entry(7, "move", 0, "H5", (), "id")


def test_an_undo_takes_back_the_seats_move_and_all_since_as_a_new_entry():
    match, _ = after("1S", "2C", "2S")
    undone = match.undo(1)
    assert undone.match.state == after("1S")[0].state
    assert (undone.entry.sequence, undone.entry.kind, undone.match.actors) == (5, "undo", (1,))
    assert code_of(undone.match.undo, 2) == "no_undo"
    assert undone.match.undo(0).match.state == after()[0].state


@pytest.mark.parametrize("moves", [CLAIM[:5], CLAIM, (*CLAIM, "N"), ("P",) * 4])
def test_no_move_is_taken_back_once_cards_have_been_shown_or_dealt(moves):
    match, _ = after(*moves)
    assert {code_of(match.undo, seat) for seat in range(4)} == {"no_undo"}


def test_a_simulated_dart_is_never_taken_back():
    match, _ = after("T20", game="darts")
    assert code_of(match.undo, 0) == "no_undo"


def test_a_move_for_an_earlier_or_a_later_position_is_stale():
    match, _ = after("1S")
    assert [match.is_stale(1, sequence) for sequence in (1, 2, 3)] == [True, False, True]


def test_an_undo_makes_a_move_stale_though_the_same_seat_is_asked():
    match, _ = after("1S", "P", "P", "2C")
    assert match.actors == match.undo(0).match.actors
    assert match.undo(0).match.is_stale(0, match.sequence)


def test_two_defenders_answering_at_once_do_not_make_each_other_stale():
    match, chance = after(*CLAIM)
    assert not match.play(3, "Y", chance).match.is_stale(1, match.sequence)


def test_an_answer_to_one_claim_is_stale_for_the_next():
    first, _ = after(*CLAIM)
    second, _ = after(*CLAIM, "N", "F3")
    assert second.is_stale(3, first.sequence)


def test_a_change_of_seating_makes_no_move_stale():
    match, _ = after("1S")
    assert not match.reseat([Player(True), *match.players[1:]]).match.is_stale(1, match.sequence)


def journal():
    empty, chance = new_match("bridge", seed=None)
    steps = [Match.start(empty.game, empty.options, empty.players, chance)]
    for seat in range(4):
        steps.append(steps[-1].match.play(seat, "", chance))
    steps.append(steps[-1].match.play(1, "1nt", chance))
    steps.append(steps[-1].match.undo(1))
    steps.append(steps[-1].match.reseat([Player(True)] * 3 + [Player()]))
    steps.append(steps[-1].match.end())
    return empty, steps


def test_a_journal_replays_to_the_same_steps_with_no_generator():
    match, steps = journal()
    assert list(replay(match.game, match.options, [step.entry for step in steps])) == steps


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda entries: entries[:5] + entries[7:], "gap"),
        (lambda entries: [replace(entry, chances=()) for entry in entries], "lacks a draw"),
        (lambda entries: [entries[0], replace(entries[1], seat=None)], "makes no sense"),
    ],
)
def test_a_damaged_journal_is_not_replayed(spoil, cause):
    match, steps = journal()
    with pytest.raises(ValueError, match=cause):
        list(replay(match.game, match.options, spoil([step.entry for step in steps])))
