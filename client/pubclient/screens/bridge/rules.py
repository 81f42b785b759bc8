"""The rules, for F1, and how to play by them here."""

from pubclient.shell.screen import OnScreen, section
from pubprotocol.bridge.rules import RULES as _GAME

RULES = (
    *section(_GAME["game"]),
    "",
    "# Bidding",
    "Type 1C to 7N, X to double, XX to redouble, or P. Enter alone passes. Type /explain to "
    "learn what a call means to the robots.",
    OnScreen("A click on a call in the auction explains it too."),
    "",
    *section(_GAME["alerts"]),
    "Type 1N! 12-14 to alert a call as you make it, or /alert 12-14 afterwards. /ask asks an "
    "opponent what their call means.",
    "",
    *section(_GAME["cards"]),
    "",
    "# Playing",
    "Type suit and rank, as SJ or HT. When following, the rank alone will do, and Enter alone "
    "plays your lowest legal card. Enter never leads, except to the last trick.",
    OnScreen("Or click the card. Those that you may play stand forward."),
    "",
    *section(_GAME["claims"]),
    "On your turn, type F to claim the rest, F3 (the letter and the digit) for three more tricks, "
    "or F0 to concede. Answer with Y or N.",
    "",
    *section(_GAME["scoring"]),
    "TRICK counts this deal's tricks, SCORE this game below the line, and TOTAL everything.",
)
