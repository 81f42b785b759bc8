"""What the shell asks of a screen."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from pubclient.shell.canvas import Action, Canvas
from pubprotocol.messages.server import Report
from pubprotocol.refusal import Refusal


class Prompt(NamedTuple):
    # A word or two before the cursor.
    label: str
    # At the right: what may be typed, and what Enter will do.
    hint: str = ""
    # The table is waiting for this person.
    active: bool = False


class Command(NamedTuple):
    """A slash command. `run` is given the rest of the line."""

    name: str
    summary: str
    run: Callable[[str], None]
    usage: str = ""
    # A function key that does the same: `f3`.
    key: str = ""


class OnScreen(str):
    """A paragraph of help about keys or the mouse, which the line-by-line client leaves out."""


class ByLine(str):
    """A paragraph of help for the line-by-line client alone."""


def section(part: tuple[str, str]) -> tuple[str, str]:
    """A heading and its paragraph, as help has them."""
    return f"# {part[0]}", part[1]


class Screen:
    """Any method that acts for the person may raise a Refusal, which the shell shows."""

    @property
    def title(self) -> str:
        return "pubgames"

    @property
    def wants_me(self) -> bool:
        """Rings the bell as it becomes true, and shows in the window's title."""
        return False

    @property
    def animating(self) -> bool:
        """While true, the screen is drawn many times a second."""
        return False

    @property
    def countdown(self) -> str:
        """The time that is left for a move, to stand beside the prompt."""
        return ""

    @property
    def round_clock(self) -> str:
        """An event's round and the time that is left of it, for the line above the talk."""
        return ""

    def draw(self, canvas: Canvas) -> None:
        """The canvas is 80 by 19 or larger."""

    def describe(self) -> list[str]:
        """The same in sentences, for the line-by-line client."""
        return []

    def news(self, message: Report) -> list[str]:
        """What that client should say at once of a message that this screen has received."""
        return []

    @property
    def worth_describing(self) -> bool:
        """False while the news is enough."""
        return True

    def prompt(self, draft: str) -> Prompt:
        return Prompt("Wait")

    def banner(self) -> str:
        """Something that wants an answer, for the status line."""
        return ""

    def submit(self, text: str) -> None:
        """Enter was pressed in input mode, on anything but a slash command."""
        if text:
            raise Refusal("nothing_asked", "Nothing is asked of you here. ESC talks; F1 helps.")

    def keys(self) -> Mapping[str, Action]:
        """What acts now on an empty prompt: a character, or a name in `shell.keys.NAMED_KEYS`."""
        return {}

    def commands(self) -> Sequence[Command]:
        return []

    def help(self) -> list[str]:
        """Paragraphs for F1. One that starts with `# ` is a heading."""
        return []

    def receive(self, message: Report) -> None:
        """Every message from the pub comes here, whether or not an overlay is on top."""

    def parting_words(self) -> str:
        """Printed if the person quits from here, with the way back."""
        return ""
