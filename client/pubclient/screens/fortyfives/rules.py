"""The paragraphs for F1."""

from pubclient.shell.screen import OnScreen

RULES = (
    "# 45s",
    "Everyone has five cards. Each trick is worth 5, and so is high card: the best trump played. "
    "The high bidder names trumps, and their side must take what it bid or lose that much. The "
    "first side to 120, or to the target that the table has set, wins.",
    "",
    "# The order of the cards",
    "Trumps: 5, jack, ace of hearts, ace, king, queen, and then the numbers. The ace of hearts is "
    "always a trump. Plain suits: king, queen, jack, a black ace, the numbers, and last of all "
    "the ace of diamonds. Numbers go high in red and low in black: the 10 is the best red one, "
    "and the 2 the best black.",
    "",
    "# Bidding",
    "Type 15, 20, 25 or 30, or P. Enter alone passes. If all the others pass, the dealer is "
    "bagged and must bid. Where the dealer may hold, HOLD takes the bid without raising it. The "
    "option twenty_on_hundred bars a side on 100 from 15, unless it is bagged. The "
    "high bidder types C, D, H or S for trumps.",
    OnScreen("The left and right arrows or a click also choose."),
    "",
    "# Keeping",
    "Enter keeps the suggested cards, and discards the rest. Or type the cards: keep S5 SJ HA. "
    "You may draw four at most, or three with six players.",
    OnScreen(
        "The cards to keep are ticked. The left and right arrows move, and Space or a click "
        "changes a tick."
    ),
    "",
    "# Playing",
    "Enter plays the suggested card. Or type another: SJ, or just J in the suit led. If you hold "
    "the plain suit that was led, play it or a trump. If a trump is led you must play one, but you "
    "may renege: hold back the 5, the jack or the ace of hearts when it outranks the card led.",
    OnScreen("The card that Enter plays is ticked. Tick another with the arrows or a click."),
    "",
    "# Scoring",
    "S on the sheet is a set, and T is all thirty. A side within 30 of game is on the green. "
    "If the bid is "
    "made and takes the bidder to game, the bidder wins, whatever the others have. Each losing "
    "side owes 1 for the game, 1 for each S of its own and 1 for each T of the winner's.",
    OnScreen("The up and down arrows scroll the play-by-play."),
)
