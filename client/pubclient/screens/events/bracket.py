"""A knock-out, drawn as a bracket."""

from collections.abc import Sequence

from pubclient.shell.text import Line, Span, clipped, width_of

_NARROWEST, _WIDEST = 8, 20
# Beside each name: a stroke, the joint, and a stroke.
_JOINT = 4


def bracket_lines(
    columns: Sequence[Sequence[str | None]], width: int, mine: str = ""
) -> list[Line]:
    """If it is too wide for its names, its first rounds are left out once they are over."""
    while len(columns) > 2 and width // len(columns) < _NARROWEST + _JOINT and all(columns[1]):
        columns = columns[1:]
    longest = max(width_of(name or "(bye)") for name in columns[0])
    room = max(3, min(longest, _WIDEST, (width + _JOINT) // len(columns) - _JOINT))
    rows: list[list[Span]] = [[] for _ in range(2 * len(columns[0]) - 1)]
    for depth, names in enumerate(columns):
        first, step = (1 << depth) - 1, 2 << depth
        for y, row in enumerate(rows):
            place, offset = divmod(y - first, step)
            on_a_name = y >= first and offset == 0
            if on_a_name:
                row += _name(names[place], room, mine, is_last=len(names) == 1)
            else:
                row.append(("", " " * (room + 1)))
            if len(names) > 1:
                within = y >= first and place % 2 == 0
                joint = "┐┘"[place % 2] if on_a_name else "│" if within else " "
                row.append(("class:dim", "├─ " if within and offset == step // 2 else f"{joint}  "))
    return list(rows)


def _name(name: str | None, room: int, mine: str, is_last: bool) -> list[Span]:
    text = clipped("(bye)" if name is None else name, room)
    style = (
        "class:dim" if name is None else "class:key" if name == mine else "bold" if is_last else ""
    )
    stroke = (" " if text else "─") + "─" * (room - width_of(text))
    return [(style, text), ("class:dim", "" if is_last and text else stroke)]
