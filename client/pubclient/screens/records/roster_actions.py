"""The commands about the roster, which the lobby lists before it has any use for them."""

# What each takes, and what it does.
ROSTER_ACTIONS = {
    "claim": ("NAME", "Ask for a roster name's games, or a line such as ann/bob, as mine."),
    "merge": ("LINE INTO", "Ask that one line's games count under another name."),
    "agree": ("LINE [INTO]", "Accept someone's scoring, or a claim."),
    "refuse": ("LINE [INTO]", "Turn that down, or withdraw consent."),
}
