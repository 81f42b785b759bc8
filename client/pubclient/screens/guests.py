"""Who is wanted at a table and what is to be played, as typed on the command line."""

from collections.abc import Sequence

from pubprotocol.messages.client import Guest
from pubprotocol.messages.requests import OptionValue
from pubprotocol.names import check_spelling, is_robot_name
from pubprotocol.options import GameOptions
from pubprotocol.players import LIKE_ME, SKILLS
from pubprotocol.refusal import Refusal
from pubprotocol.text import listed, quoted

_LONGEST_WORD = 80


def read_guest(text: str, local: bool = False) -> tuple[Guest, str]:
    """`NAME[:SKILL][:STYLE][@HOST[:PORT]]`, as a guest and the place after the `@`."""
    person, at, place = text.partition("@")
    name, *traits = person.split(":")
    check_spelling(name)
    if at and (local or not place or len(place) > _LONGEST_WORD):
        raise Refusal("bad_name", f"Cannot read {quoted(text)}. Give a name, or invite NAME@HOST.")
    skill = next((skill for skill in SKILLS if skill in map(str.lower, traits)), None)
    styles = [trait.lower() for trait in traits if trait.lower() != skill]
    is_strength = not skill and all(style.isdecimal() or style == LIKE_ME for style in styles)
    if len(styles) > (1 if is_strength or not is_robot_name(name) else 0):
        advice = f"a skill is {listed(list(SKILLS), 'or')}. In darts, also COMP:55 or COMP:me"
        raise Refusal("bad_skill", f"{quoted(text)}: {advice}.")
    style = styles[0][:_LONGEST_WORD] if styles else ""
    machine = place.split(":")[0]
    return Guest(name=name, local=local, skill=skill, style=style, machine=machine), place


def on_the_roster(guests: Sequence[Guest], options: GameOptions) -> list[Guest]:
    """In a game that is played in the room, those at my keyboard are players whom I score for."""
    return [
        guest.model_copy(update={"roster": True})
        if options.is_scored() and guest.local and guest.name and not is_robot_name(guest.name)
        else guest
        for guest in guests
    ]


def read_options(pairs: Sequence[str]) -> dict[str, OptionValue]:
    options: dict[str, OptionValue] = {}
    for pair in pairs:
        key, equals, value = (part.strip() for part in pair.partition("="))
        if not (key and equals and value) or len(pair) > _LONGEST_WORD:
            raise Refusal("bad_option", f"Cannot read the option {quoted(pair)}. Use KEY=VALUE.")
        options[key.lower().replace("-", "_")] = value.lower()
    return options
