"""What a name may be, and when two spellings are one name."""

import re
import unicodedata
from itertools import pairwise

from pubprotocol.refusal import Refusal
from pubprotocol.text import quoted

ROBOT_PREFIX = "COMP"
LONGEST_NAME = 32
LONGEST_DISPLAY = 24

_JOINTS = "._-"
_GAPS = "[ '’ʼ]+"
_ROBOTS = ("Ada", "Bert", "Cleo", "Dot", "Eric", "Flo", "Gus", "Hal", "Ivy", "Jock", "Kit", "Lou")

# The Hangul fillers: letters to Unicode, but drawn as nothing.
_INVISIBLE_LETTERS = "\u115f\u1160\u3164\uffa0"


def is_robot_name(name: str) -> bool:
    """Only capitals make a robot: `compton` is a person."""
    return name.startswith(ROBOT_PREFIX)


def name_key(name: str) -> str:
    """Equal for spellings that differ only in case or width. It is stored, so it cannot change."""
    return unicodedata.normalize("NFKC", name).casefold()


def likenesses(name: str) -> frozenset[str]:
    """Two names that share one of these could pass for each other.

    There is one for the name as shown and one for its small letters, because `Ian` is like
    both `lan` and `ian`, which are not like each other.
    """
    from disarm import skeleton_key

    return frozenset(skeleton_key(form, digit_policy="tr39") for form in (name, name_key(name)))


def check_spelling(name: str) -> None:
    """Refuse what cannot be anyone's name, a robot's included."""
    if not 0 < len(name) <= LONGEST_NAME or not _is_spelt_in_letters(name):
        raise Refusal(
            "bad_name",
            f"{quoted(name)} will not do as a name: use 1 to {LONGEST_NAME} letters, digits, "
            "dots, dashes or underscores. Once in, /name gives you one with spaces.",
        )


def check_person_name(name: str) -> None:
    check_spelling(name)
    if is_robot_name(_as_read(name)):
        raise Refusal("bad_name", f"Names that start with {ROBOT_PREFIX} are for robots.")


def tidy_display(typed: str) -> str:
    """A display name may also have spaces and apostrophes. Raises a Refusal if it is none."""
    display = " ".join(unicodedata.normalize("NFC", typed).split())
    words = re.split(_GAPS, display)
    if not (
        len(display) <= LONGEST_DISPLAY
        and display[:1].isalnum()
        and all(map(_is_spelt_in_letters, words))
    ):
        raise Refusal(
            "bad_name",
            f"{quoted(typed)} will not do: use 1 to {LONGEST_DISPLAY} letters, digits, spaces, "
            "apostrophes, dots or dashes.",
        )
    as_read = _as_read("".join(words))
    is_bot = any(likenesses(word) & _robot_words() for word in re.split(r"[\W_]+", display))
    if is_robot_name(as_read) or is_bot:
        raise Refusal("bad_name", "That could pass for a robot's name.")
    return display


def display_likenesses(display: str) -> frozenset[str]:
    """Those of every login name that it could be spelt as."""
    words = re.split(_GAPS, display.replace(".", " ").replace("-", " ").replace("_", " ").strip())
    spellings = {display, *(joint.join(words) for joint in ("", *_JOINTS))}
    spellings |= {re.sub(_GAPS, joint, display) for joint in ("", *_JOINTS)}
    return frozenset().union(*map(likenesses, spellings))


def robot_display(name: str) -> str:
    """For a robot that nobody has named. No person's name can have the brackets."""
    number = name.removeprefix(ROBOT_PREFIX) or "1"
    if not is_robot_name(name) or not (number.isascii() and number.isdigit()):
        return ""
    return f"{_ROBOTS[int(number) - 1]} (bot)" if 0 < int(number) <= len(_ROBOTS) else ""


def _robot_words() -> frozenset[str]:
    return likenesses("bot") | likenesses("robot")


def _is_spelt_in_letters(name: str) -> bool:
    letters = unicodedata.normalize("NFC", name)
    return all(
        _fits_in_a_name(character) or _is_vowel_sign(character, before)
        for before, character in pairwise("." + letters)
    )


def _is_vowel_sign(mark: str, before: str) -> bool:
    """A visible mark of the same script as what it follows, as Indic scripts and Thai need."""
    script, _, rest = unicodedata.name(mark, "").partition(" ")
    return (
        unicodedata.category(mark) in ("Mn", "Mc")
        and mark != before
        and unicodedata.name(before, "").startswith(f"{script} ")
        and not any(word in rest for word in ("VARIATION", "INHERENT"))
    )


def _fits_in_a_name(character: str) -> bool:
    return (character.isalnum() and character not in _INVISIBLE_LETTERS) or character in _JOINTS


def _as_read(name: str) -> str:
    """In the Latin letters that it resembles, with its capitals kept."""
    if not name.isascii():
        from disarm import normalize_confusables

        name = normalize_confusables(unicodedata.normalize("NFKC", name), digit_policy="tr39")
    return name.replace("0", "O")
