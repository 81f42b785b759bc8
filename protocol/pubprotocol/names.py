"""What a name may be, and when two spellings are one name."""

import unicodedata

from pubprotocol.refusal import Refusal
from pubprotocol.text import quoted

ROBOT_PREFIX = "COMP"
LONGEST_NAME = 32


def is_robot_name(name: str) -> bool:
    """Only capitals make a robot: `compton` is a person."""
    return name.startswith(ROBOT_PREFIX)


def name_key(name: str) -> str:
    """Equal for two spellings that a reader would take for the same name."""
    return unicodedata.normalize("NFKC", name).casefold()


def check_spelling(name: str) -> None:
    """Refuse what cannot be anyone's name, a robot's included."""
    if not 0 < len(name) <= LONGEST_NAME or not all(map(_fits_in_a_name, name)):
        raise Refusal(
            "bad_name",
            f"{quoted(name)} will not do as a name: use 1 to {LONGEST_NAME} letters, digits, "
            "dots, dashes or underscores.",
        )


def check_person_name(name: str) -> None:
    check_spelling(name)
    if is_robot_name(name):
        raise Refusal("bad_name", f"Names that start with {ROBOT_PREFIX} are for robots.")


def _fits_in_a_name(character: str) -> bool:
    return character.isalnum() or character in "._-"
