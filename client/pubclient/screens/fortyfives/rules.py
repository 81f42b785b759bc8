"""The rules, for F1, and how to play by them here."""

from pubclient.shell.screen import OnScreen, section
from pubprotocol.fortyfives.rules import RULES as _GAME

RULES = (
    *section(_GAME["game"]),
    "",
    *section(_GAME["order"]),
    "",
    *section(_GAME["bidding"]),
    "Type the bid, P or HOLD. Enter alone passes. The high bidder types C, D, H or S for trumps.",
    OnScreen("The left and right arrows or a click also choose."),
    "",
    *section(_GAME["keeping"]),
    "Enter keeps the suggested cards. Or type the cards: keep S5 SJ HA.",
    OnScreen(
        "The cards to keep are ticked. The left and right arrows move, and Space or a click "
        "changes a tick."
    ),
    "",
    *section(_GAME["playing"]),
    "Enter plays the suggested card. Or type another: SJ, or just J in the suit led.",
    OnScreen("The card that Enter plays is ticked. Tick another with the arrows or a click."),
    "",
    *section(_GAME["scoring"]),
    OnScreen("The up and down arrows scroll the play-by-play."),
)
