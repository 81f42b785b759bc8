"""Duplicate as a club plays it: a large window, alerts, a defender's claim and the score card."""

from tests.end_to_end.bridge_table import make, move, play_cards
from tests.end_to_end.evening import F3

NAMES = ("ann", "bob", "cat", "dan")
BOARD = """[Board "7"]
[Deal "N:AKQJ.T98.765.432 432.AKQJ.T98.765 765.432.AKQJ.T98 T98.765.432.AKQJ"]
[Declarer "S"]
[Contract "1NT"]
[Result "7"]
"""


async def test_an_alert_is_asked_for_shown_to_the_opponents_and_taken_back(evening):
    ann, bob, cat, dan = await evening.table_of(*NAMES, size=(120, 36))
    await ann.sees("Pass", "7NT")
    x, y = ann.place_of("1NT")
    ann.click(x, y + 1)
    await bob.sees("N 1NT ~ ", "15-17")
    bob.type("/ask")
    await ann.sees("An opponent asks what your 1NT means")
    ann.type("/alert weak, 12-14")
    for opponent in (bob, dan):
        await opponent.sees("1NT!", "North's 1NT, alerted: weak, 12-14")
        assert "15-17" not in opponent.text
    await move(bob, "p")
    await cat.is_asked("Bid")
    assert ("12-14" in cat.text, "1NT!" in cat.text) == (False, False)
    assert "alerted: weak" in bob.text
    ann.type("/undo")
    for opponent in (bob, dan):
        await opponent.sees("asks to take back")
        opponent.type("/yes")
    await bob.stops_seeing("12-14")


async def test_an_explanation_goes_when_it_no_longer_holds_or_its_reader_plays(evening):
    ann, bob, *_ = people = await evening.table_of(*NAMES)
    await ann.is_asked("Bid")
    ann.type("/explain 2n")
    await ann.sees("2NT from you")
    await move(ann, "1n")
    await ann.stops_seeing("2NT from you")
    await make(people, "p", "p", "p")
    for person in (ann, bob):
        person.type("/explain 1n")
        await person.sees("North's 1NT.")
    await play_cards(people, 1)
    await bob.stops_seeing("North's 1NT.")
    await ann.sees("North's 1NT.", "Play from dummy")
    await play_cards(people, 1)
    await ann.stops_seeing("North's 1NT.")


async def test_a_board_is_shown_as_duplicate_and_an_imp_match_is_won_on_imps(evening, tmp_path):
    (file := tmp_path / "board.pbn").write_text(BOARD)
    ann, *_ = people = await evening.table_of(*NAMES, flags=f"--deals {file} -o clock=600")
    await ann.sees("Board 7", "Dealer South", "VUL BOTH")
    await make(people, "2n", "", "", "", "CA", "C2", "C5", "C8", "f7")
    await ann.sees("dan claims: 2NT down 3")
    await make(people, "y", "y")
    await ann.sees("Board 7", "E-W +300", "File: 1NT S =", "9 IMPs to E-W", "E-W win, 9 IMPs")
    ann.press(F3)
    await ann.sees("In the file")
    [row] = [line for line in ann.screen.display if "♣A" in line]
    assert " ".join(row.strip("│ ").split()) == "7 S BOTH 2NT S ♣A -3 -300 1NT S = +90 -9"


async def test_someone_is_invited_to_a_robots_seat_and_known_by_a_display_name(evening):
    [ann] = await evening.table_of("ann", "COMP", "COMP", "COMP")
    await ann.sees("Ada (bot)", "Bert (bot)")
    dave = await evening.in_lobby("dave")
    dave.type("/name Big Dave")
    await dave.sees("Big Dave [dav")
    ann.type("/invite dave south")
    await dave.sees("ann invites you")
    dave.type("/accept")
    await ann.sees("South  Big Dave")
    await dave.sees("F3 sheet")
    await dave.say("evening")
    await ann.sees("Big Dave: evening")
