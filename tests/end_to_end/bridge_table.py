"""Playing bridge by keystrokes."""


async def next_to_act(people):
    """Whoever is asked for a move, once everyone has caught up with the table."""

    def asked():
        if len({person.game.view.sequence for person in people}) == 1:
            return next((person for person in people if person.game.may_move), None)
        return None

    return await people[0].until(asked, "anyone's turn")


async def move(person, text):
    # The last move of an event's round leads straight to another table.
    game, sequence = person.game, person.game.view.sequence
    person.type(text)
    await person.until(
        lambda: person.game is not game or game.view.sequence > sequence, f"the move {text!r}"
    )


async def make(people, *moves):
    """Each move is typed by whoever is asked."""
    for text in moves:
        await move(await next_to_act(people), text)


async def play_cards(people, count):
    for _ in range(count):
        person = await next_to_act(people)
        await move(person, person.game.private["legal"][0].lower())


async def go_on(people):
    for person in people:
        await person.is_asked("Result")
        person.press(" ")
        await person.stops_seeing("Result>")
