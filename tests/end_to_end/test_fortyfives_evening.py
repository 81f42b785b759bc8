from pubclient.screens.cards import label_of
from pubclient.shell.look import Look
from tests.end_to_end.evening import ENTER, F5, RIGHT

# Far more than any game has taken.
MOST_HANDS = 60


def asked(person):
    return person.game.acting_seat is not None and not person.game.pending


async def take_turn(person):
    """Pass, bid the least when bagged, and otherwise take what is suggested."""
    game = person.game
    sequence, phase = game.view.sequence, game.public["phase"]
    if game.curtained:
        await person.sees(f"Pass the keyboard to {game.name_of(game.acting_seat)}")
        person.press(" ")
        await person.until(lambda: game.may_move, "the hand")
    if phase in ("bidding", "naming") and "P" not in game.private["legal"]:
        person.press(RIGHT)
    await person.until(lambda: "Enter = " in person.session.top.prompt("").hint, "a choice")
    person.press(ENTER)
    await person.until(lambda: game.view.sequence > sequence, f"a move in {phase}")


async def play_until(people, done):
    while not done():
        person = await people[0].until(
            lambda: (
                done()
                or next(
                    (p for p in people if asked(p) or (p.game.result_waits and not p.game.over)), 0
                )
            ),
            "anyone's turn",
        )
        if done():
            return
        if person.game.result_waits:
            await person.sees("Space goes on.")
            assert person.game.public["number"] < MOST_HANDS
            person.press(" ")
            await person.stops_seeing("Space goes on.")
        else:
            await take_turn(person)


async def test_six_play_a_game_to_its_end_by_keystrokes_and_begin_another(evening):
    guests = ("bob", "COMP2", "COMP3:expert", "COMP4:beginner", "COMP5")
    ann, bob = people = await evening.table_of("ann", *guests, game="45s", flags="-o sides=2")
    for person in people:
        await person.sees("ann", "bob", "Bert (bot)", "Eric (bot)", "Play-by-play", "Trumps go 5 J")
    await ann.is_asked("Bid")
    ann.type("17")
    await ann.sees("A bid is 15, 20, 25 or 30")
    ann.type("15")
    await bob.sees("ann bids 15.")
    await bob.say("bold")
    await ann.sees("bob: bold")

    await play_until(people, lambda: all(person.game.over for person in people))
    public = ann.game.public
    [winner] = public["winners"]
    assert public["scores"][winner] >= 120
    owed = 1 + public["marks"][1 - winner].count("S") + public["marks"][winner].count("T")
    for person in people:
        await person.sees(f"win with {public['scores'][winner]}.", f"owe {owed}:", "Game over>")

    ann.press(F5)
    await bob.click_on("[ Play again ]")
    for person in people:
        await person.sees("Hand 1", "deals hand 1.")


async def test_the_form_sets_up_a_shared_keyboard_that_shows_one_hand_at_a_time(evening):
    ann = await evening.in_lobby("ann", look=Look(colours=0))
    ann.type("/new 45s")
    await ann.sees("45s for 4, partners", "Game type", "Double Sheets", "Show all Cards", "Kitty")
    ann.type("players=6")
    for game_type in ("cutthroat", "partners in pairs", "partners in threes"):
        ann.type(f"sides={game_type}")
        await ann.sees(f"45s for 6, {game_type}")
    ann.type("players=5")
    await ann.sees("45s for 5, cutthroat")
    ann.type("players=2")
    ann.type("name2=bob")
    await ann.click_on("own terminal")
    await ann.sees("my keyboard")
    ann.press(ENTER)

    def cards_shown():
        hands = [own["hand"] for own in ann.game.view.private.values()]
        # The top line names the ace of hearts, whoever holds it.
        table = ann.text.partition("\n")[2]
        return [sum(label_of(card) in table for card in hand) for hand in hands]

    await ann.sees("Pass the keyboard to ann")
    assert cards_shown() == [0, 0]
    ann.type("/hint")
    await ann.sees("Press Space first.")
    ann.press(" ")
    await ann.is_asked("Bid")
    assert cards_shown() == [5, 0]
    ann.press(ENTER)
    await ann.sees("Pass the keyboard to bob")
    assert cards_shown() == [0, 0]
    await play_until([ann], lambda: ann.game.result_waits)
    await ann.sees("taking", "Space goes on.")
    assert ann.game.public["last"]["bidder"] == 1
