"""Playing cards at a terminal and by touch, at one table."""

from playwright.async_api import expect

from tests.end_to_end.bridge_table import move

GOLD_BUTTON = ".commit"


async def commit(phone, terminal):
    """Press the gold button, and wait until the terminal has seen the move."""
    sequence = terminal.game.view.sequence
    await phone.page.locator(GOLD_BUTTON).tap()
    await terminal.until(lambda: terminal.game.view.sequence > sequence, "the phone's move")


async def whose_turn(terminal):
    """The name of the person who is awaited, once the robots have moved."""

    def awaited():
        seats = [terminal.game.table.seats[seat] for seat in terminal.game.view.actors]
        return next((seat.name for seat in seats if not seat.robot), None)

    return await terminal.until(awaited, "a person's turn")


async def types(terminal, text):
    await terminal.until(lambda: terminal.game.may_move, "its turn")
    await move(terminal, text)


async def playable(phone):
    """As a screen reader names them."""
    cards = phone.page.locator(".hand .card:enabled")
    await expect(cards.first).to_be_visible()
    return await cards.evaluate_all("cards => cards.map(card => card.ariaLabel)")
