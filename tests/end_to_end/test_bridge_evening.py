import re

from pubclient.screens.cards import label_of
from pubprotocol.cards import SUIT_SIGNS
from tests.end_to_end.bridge_table import go_on, make, move, next_to_act, play_cards
from tests.end_to_end.evening import BACKSPACE, ENTER, ESC, F3, F5

NAMES = ("ann", "bob", "cat", "dan")


def cards_on(person):
    """Drawn as cards, or listed by suit at the side of the table."""
    runs = re.findall(
        r"(?<!\d)([♠♥♦♣])([AKQJT2-9]|(?: [AKQJT2-9]+)+)", person.text.replace("10", "T")
    )
    suits = {sign: suit for suit, sign in SUIT_SIGNS.items()}
    return {suits[sign] + rank for sign, ranks in runs for rank in ranks.replace(" ", "")}


async def test_four_people_play_a_rubber_talk_and_are_offered_the_next(evening):
    box = evening.pub.address
    ann = evening.run("ann", f"invite bob@{box} cat@{box} dan@{box}")
    await ann.sees("ann's table: rubber bridge", "never seen here")
    bob, cat, dan = (evening.run(name, f"invite ann@{box}") for name in NAMES[1:])
    people = [ann, bob, cat, dan]
    for person in people:
        await person.sees("VUL NONE", "TRICK", "SCORE", "TOTAL", *NAMES)
        assert cards_on(person) == set(person.game.private["hand"])

    # The first deal is played out, with talk in the middle of a trick.
    await ann.is_asked("Bid")
    await make(people, "7c", "", "p", "")
    await dan.sees("7♣ by North")
    await play_cards(people, 2)
    dan.press(ESC)
    await dan.is_asked("TALK")
    dan.press("nice leaf")
    await ann.sees("dan… nice leaf")
    dan.press(BACKSPACE, "d")
    await cat.sees("dan… nice lead")
    dan.press(ENTER, ESC)
    await bob.sees("dan: nice lead")
    await dan.is_asked("Play")
    await play_cards(people, 50)
    for person in people:
        await person.sees("7♣ by North", "Space = go on", "7♣    Pass Pass")
    await go_on(people)

    # In the second, a claim is refused and then one is accepted.
    await bob.is_asked("Bid")
    await make(people, "", "3n", "", "", "")
    await play_cards(people, 4)
    await _play_until_turn_of(cat, people)
    await move(cat, "f")
    await bob.is_asked("Accept claim?")
    await bob.sees("cat claims")
    assert set(cat.game.private["hand"]) <= cards_on(bob)
    await move(bob, "n")
    await bob.until(lambda: not set(cat.game.private["hand"]) & cards_on(bob), "the hands erased")
    while not ann.game.over and not ann.game.result_waits:
        await play_cards(people, 1)
        await _catch_up(people)
    await go_on(people)

    while not ann.game.over:
        await _claim_a_game(people)
    for person in people:
        await person.sees("Game over>", "F5 plays again", " win, ")
    totals = ann.game.public["total"]
    assert f"TOTAL  {totals[0]:7}{totals[1]:7}" in dan.text
    ann.press(F3)
    await ann.sees("Score sheet", "═┼═", "ubber")
    ann.press(ESC)
    await ann.stops_seeing("Score sheet")

    ann.press(F5)
    await bob.sees("Ready for another: ann")
    for person in people[1:]:
        person.press(F5)
    for person in people:
        await person.sees("Deal 1", "VUL NONE", "TOTAL        0      0")


async def _catch_up(people):
    latest = max(person.game.view.sequence for person in people)
    await people[0].until(lambda: all(p.game.view.sequence == latest for p in people))


async def _play_until_turn_of(person, people):
    while await next_to_act(people) is not person:
        await play_cards(people, 1)


async def _claim_a_game(people):
    ann, bob, _, dan = people
    while await next_to_act(people) is not ann:
        await make(people, "")
    await make(people, "3n", "", "", "")
    await play_cards(people, 1)
    await ann.is_asked("Play from dummy")
    await move(ann, "F")
    for defender in (bob, dan):
        await defender.is_asked("Accept claim?")
    bob.type("y")
    dan.type("y")
    for person in people:
        await person.sees("3NT by North", "TRICK       13      0")
    if not ann.game.over:
        await go_on(people)


async def test_guests_who_type_first_end_at_the_hosts_table(evening):
    guests = [evening.run(name, "invite ann") for name in NAMES[1:]]
    for guest in guests:
        await guest.is_asked("Host")
    ann = evening.run("ann", "invite bob cat dan -o laws=modern")
    for person in (ann, *guests):
        await person.sees("VUL NONE", *NAMES)
        assert person.game.options.laws == "modern"


async def test_two_people_play_with_robots_in_the_other_chairs(evening):
    ann = evening.run("ann", "invite bob")
    await ann.sees("Send this line to bob", "pubclient invite ann")
    bob = evening.run("bob", "invite ann")
    await bob.sees("play begins when the seats are full")
    await bob.say("ready when you are")
    await ann.sees("bob: ready when you are")
    ann.type("/swap bob 2")
    await bob.until(lambda: bob.session.table.mine == [1])
    await ann.click_on("[ Start with robots ]")
    await bob.sees("VUL NONE", "Ada (bot)", "Bert (bot)", "East  bob")


async def test_a_killed_server_comes_back_with_the_same_trick(evening):
    people = await evening.table_of(*NAMES)
    await make(people, "1n", "", "", "")
    await play_cards(people, 6)
    await next_to_act(people)
    held = [(person.game.private, person.game.public) for person in people]

    await evening.pub.kill()
    for person in people:
        await person.sees("Reconnecting")
    mover = await next_to_act(people)
    card = mover.game.private["legal"][0]
    assert [(person.game.private, person.game.public) for person in people] == held
    mover.type(card)
    await mover.sees("sending…")
    await evening.pub.start()

    for person in people:
        await person.until(lambda p=person: len(p.game.public["plays"]) == 7, "the card")
        await person.sees(label_of(card))
        assert person.game.public["plays"] == [*held[0][1]["plays"], card]
    for person, (private, _) in zip(people, held, strict=True):
        assert set(person.game.private["hand"]) == set(private["hand"]) - {card}


async def test_ctrl_c_keeps_the_seat_and_bare_pubclient_returns_to_it(evening):
    ann, bob, *_ = await evening.table_of(*NAMES)
    hand = cards_on(bob)
    assert "Your seat is kept" in await bob.quit()
    await ann.sees("bob has stepped away", "away")
    bob = evening.run("bob")
    await bob.sees("East  bob")
    assert cards_on(bob) == hand
    await ann.sees("bob is back")


async def test_bad_moves_are_refused_with_the_reason_and_change_nothing(evening):
    ann, bob, *_ = people = await evening.table_of(*NAMES)
    bob.type("")
    await bob.sees("It is not your turn: waiting for ann")
    ann.type("8s")
    await ann.until(lambda: ann.session.note and ann.session.note.is_error)
    await make(people, "2h")
    await bob.is_asked("Bid")
    bob.type("1s")
    await bob.until(lambda: bob.session.note and "2♥" in bob.session.note.text, "the refusal")
    assert bob.game.public["calls"] == ["2H"]
    await make(people, "", "", "")
    await bob.is_asked("Lead")
    bob.type(ann.game.private["hand"][0])
    await bob.sees("not hold")
    assert ann.game.public["plays"] == []


async def test_calls_and_cards_can_be_clicked(evening):
    ann, bob, *_ = people = await evening.table_of(*NAMES)
    await ann.click_on("2♥")
    await bob.is_asked("Bid")
    await bob.click_on("Pass")
    await bob.until(lambda: bob.game.public["calls"] == ["2H", "P"])
    await make(people, "", "")
    await bob.is_asked("Lead")
    card = bob.game.private["hand"][4]
    await bob.click_on(label_of(card))
    await ann.until(lambda: ann.game.public["plays"] == [card], "the lead")


async def test_a_name_belongs_to_the_device_that_used_it_first(evening):
    await evening.in_lobby("ann")
    assert "Pick another with --name" in await evening.run("Ann", device="other").ends()


async def test_inviting_oneself_prints_the_command_for_a_second_terminal(evening):
    assert "--name ann2" in await evening.run("ann", "invite ann").ends()


async def test_a_duplicate_result_shows_its_own_boards_vulnerability_and_no_part_score(evening):
    ann, *_ = people = await evening.table_of(*NAMES, flags="-o scoring=duplicate")
    await make(people, "", "", "", "")
    await ann.sees("Result>", "VUL NONE")
    ann.press(" ")
    await ann.sees("VUL N-S", "TOTAL")
    assert "SCORE" not in ann.text


async def test_new_ends_the_game_by_consent_and_opens_the_form_on_the_game_named(evening):
    ann, bob = await evening.table_of("ann", "COMP", "bob", "COMP")
    ann.type("/new darts")
    await bob.sees("ann asks to end this game")
    bob.type("y")
    await ann.sees("New table: Round-the-Clock", "bob")
    await bob.is_asked("Lobby")
