"""The one way in which anything is turned down."""

from pydantic import ValidationError

from pubprotocol.text import quoted

_LONGEST_FIELD = 60


class Refusal(Exception):
    """A code for programs and a reason that a player can act on. Nothing has changed."""

    def __init__(self, code: str, reason: str) -> None:
        super().__init__(code, reason)
        self.code = code
        self.reason = reason

    def __str__(self) -> str:
        return self.reason


def unreadable(text: str, advice: str) -> Refusal:
    """The text is no move in this game's notation."""
    return Refusal("unreadable", f"Cannot read {quoted(text)}. {advice}")


def illegal(reason: str) -> Refusal:
    """The move is readable, but the rules forbid it now."""
    return Refusal("illegal", reason)


def internal_fault() -> Refusal:
    return Refusal("internal", "That went wrong in the pub. It is logged.")


def first_fault(error: ValidationError) -> str:
    """The field and the kind of fault, without the input: that may hold a token."""
    fault = error.errors(include_input=False, include_url=False)[0]
    field = ".".join(str(part) for part in fault["loc"])
    kind = fault["msg"].removeprefix("Value error, ")
    if fault["type"].startswith("union_tag"):
        field += "." + fault["ctx"]["discriminator"].strip("'")
        kind = "No such value is known" if "tag" in fault["ctx"] else "Field required"
    return f"{quoted(field, _LONGEST_FIELD)}: {kind}" if field else kind
