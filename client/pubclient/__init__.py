"""The terminal client."""

# The arguments of `pubclient` alone, which does not wait for a parser to be built.
BARE_COMMAND = {
    "run": "entering.come_in",
    **dict.fromkeys(("server", "name")),
    **dict.fromkeys(("ascii", "plain", "solo"), False),
}
