"""The rules, for F1."""

from pubclient.shell.screen import OnScreen
from pubprotocol.bridge.convention_card import SWITCHES

RULES = (
    "# Bridge",
    "North and South play against East and West. The auction settles a contract: so many tricks "
    "over six, with a suit as trumps or none. Declarer then plays both their own cards and "
    "dummy's. Follow suit if you can; the highest trump wins, or else the highest card of the "
    "suit led.",
    "",
    "# Bidding",
    "Type 1C to 7N, X to double, XX to redouble, or P. Enter alone passes. Type /explain to "
    "learn what a call means to the robots.",
    OnScreen("A click on a call in the auction explains it too."),
    "",
    "# Alerts",
    "Type 1N! 12-14 to alert a call as you make it, or /alert 12-14 afterwards. Your opponents "
    "see it, and your partner does not. /ask asks an opponent what their call means.",
    "",
    "# Convention cards",
    "The robots bid Standard American, with plain Blackwood. A new table may change each side's "
    f"card by any of these switches, with commas between: {', '.join(SWITCHES)}.",
    "",
    "# Playing",
    "Type suit and rank, as SJ or HT. When following, the rank alone will do, and Enter alone "
    "plays your lowest legal card. Enter never leads, except to the last trick.",
    OnScreen("Or click the card. Those that you may play stand forward."),
    "",
    "# Claiming",
    "On your turn, type F to claim the rest, F3 (the letter and the digit) for three more tricks, "
    "or F0 to concede. The defenders answer declarer's claim with Y or N, seeing every hand. "
    "Declarer and the other defender answer a defender's, and only declarer sees the hands.",
    "",
    "# Scoring",
    "Tricks bid and made go below the line: 20 in clubs or diamonds, 30 in hearts or spades, 40 "
    "then 30 in no trump. 100 there is a game and makes you vulnerable; two games win the rubber. "
    "TRICK counts this deal's tricks, SCORE this game below the line, and TOTAL everything.",
)
