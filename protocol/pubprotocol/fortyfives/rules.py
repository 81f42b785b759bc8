"""The rules in words, for any client. Each part is a heading and a paragraph."""

RULES = {
    "game": (
        "45s",
        "Everyone has five cards. Each trick is worth 5, and so is high card: the best trump "
        "played. The high bidder names trumps, and their side must take what it bid or lose that "
        "much. The first side to 120, or to the target that the table has set, wins.",
    ),
    "order": (
        "The order of the cards",
        "Trumps: 5, jack, ace of hearts, ace, king, queen, and then the numbers. The ace of hearts "
        "is always a trump. Plain suits: king, queen, jack, a black ace, the numbers, and last of "
        "all the ace of diamonds. Numbers go high in red and low in black: the 10 is the best red "
        "one, and the 2 the best black.",
    ),
    "bidding": (
        "Bidding",
        "Bid 15, 20, 25 or 30, or pass. If all the others pass, the dealer is bagged and must bid. "
        "Where the dealer may hold, that takes the bid without raising it. The option Twenty on "
        "100 bars a side on 100 from 15, unless it is bagged.",
    ),
    "keeping": (
        "Keeping",
        "Keep the cards that you want, and draw for the rest: four at most, or three with six "
        "players.",
    ),
    "playing": (
        "Playing",
        "If you hold the plain suit that was led, play it or a trump. If a trump is led you must "
        "play one, but you may renege: hold back the 5, the jack or the ace of hearts when it "
        "outranks the card led.",
    ),
    "scoring": (
        "Scoring",
        "S on the sheet is a set, and T is all thirty. A side within 30 of game is on the green. "
        "If the bid is made and takes the bidder to game, the bidder wins, whatever the others "
        "have. Each losing side owes 1 for the game, 1 for each S of its own and 1 for each T of "
        "the winner's.",
    ),
}
