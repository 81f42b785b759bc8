"""Entrants as an organiser writes them: typed, or saved from a spreadsheet."""

import csv
import re
import unicodedata
from collections.abc import Iterator, Sequence
from io import StringIO
from itertools import islice, zip_longest

from pubprotocol.names import LONGEST_NAME, check_person_name, check_spelling, is_robot_name
from pubprotocol.players import SKILLS
from pubprotocol.refusal import Refusal
from pubprotocol.text import clean, quoted
from pubserver.events.acts import Entrant, Member
from pubserver.records.decoding import lines_of

_MOST_ROWS = 1000
_LONGEST_CELL = 60
# What each heading says that its column holds. The first that fits is taken.
_HEADINGS = {
    "team": r"team( ?name)?|side|pair ?name",
    "login": r"login|user ?name|pub ?name",
    "first": r"(player ?\d? |partner )?(first|given|fore|christian) ?names?( ?\d)?",
    "last": r"(player ?\d? |partner )?(last|family|sur) ?name( ?\d)?",
    "number": r"(player ?\d? |partner )?(national|ebu|abf|acbl|membership|member(?= ?[in]))"
    r"( ?(id|no|number|id number))?( ?\d)?",
    "name": r"(full |player'?s? ?\d? |partner'?s? )?names?( ?\d)?"
    r"|(player|partner|entrant|member|competitor|participant)s?( ?[\dab])?",
    "pair": r"(pair|partnership)s?",
}
_OF_PEOPLE = {"name", "first", "last", "login", "pair"}
_BETWEEN_PARTNERS = re.compile(r" ?[&/] ?| and ")
_TOTAL = re.compile(r"(grand |sub ?)?totals?\b[\W\d]*", re.IGNORECASE)
# A whole number in a spreadsheet's dress: 1,403 or 401.0.
_DRESSED = re.compile(r"(\d{1,3}(?:[ ,.']\d{3})+|\d+)(?:[.,]00?)?")


def read_entrant(text: str) -> Entrant:
    """`ann+bob`, `Bob Smith` or `COMP:expert`."""
    return Entrant(members=tuple(map(_member, text.split("+"))))


def read_entry_list(data: bytes, side_size: int) -> list[Entrant]:
    """A row for each entrant, or for each member of a named team. At singles there are no teams."""
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise _bad_file("That is a workbook. Save it as CSV first.")
    rows = [row for row in _rows(data) if not _TOTAL.fullmatch(next(filter(None, row)))]
    at = _headings_among(rows)
    if at is None:
        entrants = [_unheaded(row) for row in rows]
    else:
        meanings = ["" if m == "team" and side_size == 1 else m for m in map(_meaning, rows[at])]
        entrants = [_headed(meanings, row) for row in rows[at + 1 :] if row != rows[at]]
    together: dict[object, Entrant] = {}
    for number, entrant in enumerate(entrants):
        before = together.get(key := entrant.team_name.casefold() or number, entrant)
        members = entrant.members if before is entrant else before.members + entrant.members
        together[key] = before.model_copy(update={"members": members})
    if not (found := [entrant for entrant in together.values() if entrant.members]):
        raise _bad_file("The file names nobody. Give it a column headed Name.")
    return found


def _headings_among(rows: Sequence[Sequence[str]]) -> int | None:
    meanings = [set(map(_meaning, row)) - {""} for row in rows]
    found = [number for number, own in enumerate(meanings) if own & _OF_PEOPLE]
    if not found and any(meanings):
        raise _bad_file("No column holds the players. Give the file one headed Name.")
    # A title such as Players, alone on its row, is not yet the headings.
    if len(found) > 1 and sum(map(bool, rows[found[0]])) == 1:
        title, below = ([cell.lower() for cell in rows[n] if _meaning(cell)] for n in found[:2])
        if below != title and (len(below) > 1 or "name" in below[0]):
            return found[1]
    return found[0] if found else None


def _rows(data: bytes) -> Iterator[list[str]]:
    # A tab at the start of a line is an empty cell.
    lines = list(islice(lines_of([data], margin=" "), _MOST_ROWS + 1))
    if len(lines) > _MOST_ROWS:
        raise _bad_file(f"An entry list has at most {_MOST_ROWS} rows.")
    if lines and lines[0].lstrip().startswith(tuple("<%[{")):
        raise _bad_file("That is no list of names. Save the list as CSV.")
    text = "\n".join(line for line in lines if not re.fullmatch(r'"?sep=."?', line, re.IGNORECASE))
    separator = max(",;\t|", key=re.sub(r'"[^"]*"', "", text).count)
    try:
        for row in csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True):
            if any(cells := [" ".join(clean(cell).split()) for cell in row]):
                yield cells
    except csv.Error as error:
        raise _bad_file(f"The file cannot be read as CSV: {error}.") from None


def _meaning(heading: str) -> str:
    words = re.sub(r"[_-]", " ", heading.lower()[:_LONGEST_CELL]).strip(" .:#*")
    return next((kind for kind, form in _HEADINGS.items() if re.fullmatch(form, words)), "")


def _headed(meanings: Sequence[str], row: Sequence[str]) -> Entrant:
    def column(kind: str) -> list[str]:
        return [cell for meaning, cell in zip(meanings, row, strict=False) if meaning == kind]

    firsts = column("first") or (column("name") if column("last") else [])
    joined = [
        " ".join(parts).strip() for parts in zip_longest(firsts, column("last"), fillvalue="")
    ]
    names = joined or column("name")
    if not names:
        names = [name for cell in column("pair") for name in _BETWEEN_PARTNERS.split(cell)]
    people = zip_longest(names, column("login"), map(_digits, column("number")), fillvalue="")
    members = []
    for name, login, number in people:
        for part in filter(None, map(str.strip, (name or login).split("+"))):
            members.append(_member(part, login).model_copy(update={"national_number": number[:20]}))
    return Entrant(members=tuple(members), team_name="".join(column("team")[:1])[:_LONGEST_CELL])


def _digits(number: str) -> str:
    found = _DRESSED.fullmatch(number)
    return re.sub(r"\D", "", found[1]) if found else number


def _unheaded(row: Sequence[str]) -> Entrant:
    names = [cell for cell in row if any(map(str.isalpha, cell)) and "@" not in cell]
    return read_entrant("+".join(names)) if names else Entrant(members=())


def _member(typed: str, login: str = "") -> Member:
    name = " ".join(clean(unicodedata.normalize("NFC", typed)).split())
    if is_robot_name(name):
        name, _, trait = name.partition(":")
        check_spelling(name)
        skill = next((skill for skill in SKILLS if skill == trait.lower()), None)
        return Member(name=name, skill=skill, style="" if skill else trait)
    if not any(map(str.isalnum, name)) or len(name) > _LONGEST_CELL:
        raise Refusal(
            "bad_name", f"{quoted(name)} is no name: give 1 to {_LONGEST_CELL} characters."
        )
    login = login or _login_for(name)
    check_person_name(login)
    return Member(name=login, real_name="" if login == name else name)


def _login_for(name: str) -> str:
    """`Pat O'Brien` sits as `Pat.OBrien`."""
    letters = (c for c in name if c in " ._-" or unicodedata.category(c)[0] in "LMN")
    return ".".join("".join(letters).split())[:LONGEST_NAME]


def _bad_file(reason: str) -> Refusal:
    return Refusal("bad_file", reason)
