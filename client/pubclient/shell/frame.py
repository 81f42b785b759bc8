"""Painting the window: the screen, the status line, the talk and the prompt's two ends."""

from functools import partial

from pubclient.shell import commands
from pubclient.shell.canvas import Canvas
from pubclient.shell.screen import Prompt
from pubclient.shell.session import Session
from pubclient.shell.text import clipped, width_of, wrapped, wrapped_within
from pubclient.shell.wording import invitation

LEAST_WIDTH, LEAST_HEIGHT = 80, 24
_LEAST_TALK_ROWS = 3
_LEAST_DRAFT_WIDTH = 8
_ENLARGE = "Enlarge it, or quit with Ctrl-C and use --plain."
_TALK_PROMPT = Prompt("TALK", "ESC goes back")


def fits(canvas: Canvas) -> bool:
    return canvas.width >= LEAST_WIDTH and canvas.height >= LEAST_HEIGHT


def paint(canvas: Canvas, session: Session, talking: bool, draft: str) -> range:
    """Returns the columns of the bottom row that are left for the draft."""
    if not fits(canvas):
        need = f"pubclient needs {LEAST_WIDTH}x{LEAST_HEIGHT}, and this window is "
        advice = f"{need}{canvas.width}x{canvas.height}. {_ENLARGE}"
        for y, line in enumerate(wrapped(advice, max(canvas.width, 8))):
            canvas.text(0, y, line)
        return range(0)
    talk_rows = _LEAST_TALK_ROWS + (canvas.height - LEAST_HEIGHT) // 4
    status_row = canvas.height - talk_rows - 2
    session.top.draw(canvas.area(0, 0, canvas.width, status_row))
    session.talk.draw(canvas.area(0, status_row + 1, canvas.width, talk_rows))
    _paint_status(canvas.area(0, status_row, canvas.width, talk_rows + 1), session, talking, draft)
    return _paint_prompt(
        canvas.area(0, canvas.height - 1, canvas.width, 1), session, talking, draft
    )


def status_of(session: Session) -> tuple[str, str]:
    """What most needs saying, and its style class."""
    if session.note:
        return session.note.text, "error" if session.note.is_error else "note"
    if not session.link.online:
        return "The pub is out of reach. Reconnecting: nothing is lost.", "error"
    if ring := next(reversed(session.rings.values()), None):
        return f"{invitation(ring)}: /accept or /decline", "banner"
    if banner := session.screen.banner():
        return banner, "banner"
    return session.top.banner(), "note"


def _paint_status(canvas: Canvas, session: Session, talking: bool, draft: str) -> None:
    text, style = status_of(session)
    if draft.startswith("/") and not session.note:
        text, style = _completions(session, draft, canvas.width - 2), "note"
    if text:
        for y, line in enumerate(wrapped_within(text, canvas.width - 2, canvas.height)):
            canvas.area(0, y, canvas.width, 1, f"class:{style}").text(1, 0, line)
        return
    canvas.text(0, 0, "─" * canvas.width, "class:dim")
    clock = session.screen.round_clock
    if (aside := clock or session.reminder) and not (
        session.talk.scroll or (talking and session.screen.wants_me)
    ):
        canvas.text(11, 0, f" {aside} ", "class:heading" if clock else "class:dim")
    if session.talk.scroll:
        canvas.text(1, 0, " Earlier talk: PageDown returns ", "class:key")
    elif talking and session.screen.wants_me:
        canvas.text(1, 0, " Your turn: ESC to play ", "class:turn")
    elif not talking:
        canvas.text(1, 0, [("class:key", " F2" if session.overlays else " ESC"), ("", " talk ")])
    keyed = [command for command in commands.available(session).values() if command.key]
    x = canvas.width - 1
    for command in sorted(keyed, key=lambda command: command.key, reverse=True):
        x -= len(command.key) + len(command.name) + 3
        label = [("class:key", f" {command.key.upper()}"), ("", f" {command.name} ")]
        canvas.text(x, 0, label, click=partial(command.run, ""))


def _completions(session: Session, draft: str, width: int) -> str:
    found = commands.matching(session, draft)
    if len(found) == 1:
        return clipped(f"/{found[0].name} {found[0].usage}  {found[0].summary}", width)
    return clipped(" ".join(f"/{command.name}" for command in found), width)


def _paint_prompt(row: Canvas, session: Session, talking: bool, draft: str) -> range:
    if talking:
        prompt, style = _TALK_PROMPT, "talk"
    else:
        prompt = Prompt("Command") if draft.startswith("/") else session.top.prompt(draft)
        style = "turn" if prompt.active else "idle"
    start = row.text(0, 0, f" {clipped(prompt.label, 30)}> ", f"class:prompt-{style}") + 1
    spare = row.width - start - max(width_of(draft) + 2, _LEAST_DRAFT_WIDTH)
    # Nothing stands to the right of talk, whose width the terminal may judge differently.
    if (talking and draft) or spare < _LEAST_DRAFT_WIDTH:
        return range(start, row.width)
    hint = (
        clipped(" · ".join(filter(None, (session.screen.countdown, prompt.hint))), spare - 1) + " "
    )
    row.right(0, hint, "class:heading" if prompt.active else "class:dim")
    return range(start, row.width - width_of(hint))
