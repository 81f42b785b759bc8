"""The style classes. Each sets both colours or leaves the background to the terminal."""

from prompt_toolkit.output import ColorDepth
from prompt_toolkit.styles import Style

from pubclient.shell.look import TRUE_COLOUR, Look

_SIXTEEN = {
    "heading": "bold",
    "dim": "fg:ansibrightblack",
    "good": "fg:ansigreen bold",
    "bad": "fg:ansired bold",
    "red": "fg:ansired",
    "key": "fg:ansicyan bold",
    "turn": "bg:ansibrightyellow fg:ansiblack",
    # prompt_toolkit's own style for this name is reversed.
    "selected": "bg:ansicyan fg:ansiblack noreverse",
    "button": "bg:ansigray fg:ansiblack",
    "bar": "bg:ansiblue fg:ansiwhite bold",
    "error": "bg:ansired fg:ansiwhite bold",
    "note": "bg:ansigray fg:ansiblack",
    "banner": "bg:ansibrightyellow fg:ansiblack",
    "speaker": "fg:ansimagenta bold",
    "notice": "italic",
    "prompt-idle": "reverse",
    "prompt-turn": "bg:ansigreen fg:ansiblack",
    "prompt-talk": "bg:ansimagenta fg:ansiwhite bold",
    "felt": "bg:ansiblack fg:ansiwhite",
    "felt-dim": "fg:ansigray",
    "plate": "bg:ansiblue fg:ansiwhite",
    "card": "bg:ansiwhite fg:ansiblack",
    "card-off": "bg:ansigray fg:ansiblack",
    "card-lit": "bg:ansibrightyellow fg:ansiblack",
    "card-red": "fg:ansired",
    "card-edge": "fg:ansibrightblack",
    "card-rim": "fg:ansiwhite",
    "call-pass": "bg:ansigreen fg:ansiblack",
    "call-pass-rim": "fg:ansigreen",
    "call-double": "bg:ansired fg:ansiwhite bold",
    "call-double-rim": "fg:ansired",
    "call-redouble": "bg:ansiblue fg:ansiwhite bold",
    "call-redouble-rim": "fg:ansiblue",
    "card-back": "bg:ansiblue fg:ansigray",
}
_MANY = {
    **_SIXTEEN,
    "dim": "fg:#808080",
    "red": "fg:#ff5f5f",
    "turn": "bg:#ffd75f fg:#000000 bold",
    "selected": "bg:#87d7ff fg:#000000 noreverse",
    "button": "bg:#d0d0d0 fg:#000000",
    "bar": "bg:#5f0000 fg:#ffd787 bold",
    "error": "bg:#af0000 fg:#ffffff bold",
    "note": "bg:#d7d7af fg:#000000",
    "banner": "bg:#ffd75f fg:#000000 bold",
    "prompt-turn": "bg:#87d75f fg:#000000 bold",
    "prompt-talk": "bg:#8700af fg:#ffffff bold",
    "felt": "bg:#0b5d1e fg:#eeeeee",
    "felt-dim": "fg:#87d787",
    "plate": "bg:#262626 fg:#eeeeee",
    "card": "bg:#ffffff fg:#000000",
    "card-off": "bg:#a8a8a8 fg:#303030",
    "card-lit": "bg:#ffff87 fg:#000000",
    "card-red": "fg:#d70000",
    "card-edge": "fg:#6c6c6c",
    "card-rim": "fg:#ffffff",
    "call-pass": "bg:#87d75f fg:#000000",
    "call-pass-rim": "fg:#87d75f",
    "call-double": "bg:#d70000 fg:#ffffff bold",
    "call-double-rim": "fg:#d70000",
    "call-redouble": "bg:#005fd7 fg:#ffffff bold",
    "call-redouble-rim": "fg:#005fd7",
    "card-back": "bg:#005f87 fg:#5fafd7",
}
_NONE = {
    **dict.fromkeys(("heading", "good", "bad", "key", "speaker", "card-lit"), "bold"),
    **dict.fromkeys(("selected", "note", "prompt-turn"), "reverse"),
    **dict.fromkeys(("turn", "bar", "error", "banner"), "reverse bold"),
    "prompt-talk": "reverse bold underline",
}
_DEPTHS = {
    0: ColorDepth.DEPTH_1_BIT,
    16: ColorDepth.DEPTH_4_BIT,
    256: ColorDepth.DEPTH_8_BIT,
    TRUE_COLOUR: ColorDepth.DEPTH_24_BIT,
}


def style_for(look: Look) -> Style:
    return Style.from_dict({0: _NONE, 16: _SIXTEEN}.get(look.colours, _MANY))


def depth_for(look: Look) -> ColorDepth:
    return _DEPTHS[look.colours]
