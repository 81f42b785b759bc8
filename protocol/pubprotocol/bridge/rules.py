"""The rules in words, for any client. Each part is a heading and a paragraph."""

from pubprotocol.bridge.convention_card import SWITCHES

RULES = {
    "game": (
        "Bridge",
        "North and South play against East and West. The auction settles a contract: so many "
        "tricks over six, with a suit as trumps or none. Declarer then plays both their own cards "
        "and dummy's. Follow suit if you can; the highest trump wins, or else the highest card of "
        "the suit led.",
    ),
    "alerts": ("Alerts", "Your opponents see an alert, and your partner does not."),
    "cards": (
        "Convention cards",
        "The robots bid Standard American, with plain Blackwood. A new table may change each "
        f"side's card by any of these switches, with commas between: {', '.join(SWITCHES)}.",
    ),
    "claims": (
        "Claiming",
        "The defenders answer declarer's claim, seeing every hand. Declarer and the other "
        "defender answer a defender's, and only declarer sees the hands.",
    ),
    "scoring": (
        "Scoring",
        "Tricks bid and made go below the line: 20 in clubs or diamonds, 30 in hearts or spades, "
        "40 then 30 in no trump. 100 there is a game and makes you vulnerable; two games win the "
        "rubber.",
    ),
}
