"""A session shown full-screen, on any input and output."""

import asyncio
import traceback
from contextlib import suppress
from pathlib import Path
from typing import Any

from prompt_toolkit.application import Application, create_app_session
from prompt_toolkit.input import Input, create_input
from prompt_toolkit.layout import Layout
from prompt_toolkit.output import Output, create_output

from pubclient.shell.inputs import Inputs
from pubclient.shell.keys import KEY_HELP, key_bindings
from pubclient.shell.look import Look
from pubclient.shell.session import Session
from pubclient.shell.signals import on_stop_signals
from pubclient.shell.text import in_ascii
from pubclient.shell.theme import depth_for, style_for
from pubclient.shell.window import WholeWindow
from pubprotocol.refusal import Refusal
from pubprotocol.text import clean

_FRAME_SECONDS = 1 / 30
# Long enough for the rest of an arrow key's sequence to arrive.
_ESCAPE_SECONDS = 0.05


class _Application(Application[None]):
    """A fault in drawing or in a key's action ends this application, with the terminal restored."""

    def fail(self, error: Exception) -> None:
        if self.future and not self.future.done():
            self.exit(exception=error)

    def _redraw(self, render_as_done: bool = False) -> None:
        try:
            super()._redraw(render_as_done)
        except Exception as error:
            self.renderer.reset()
            self.fail(error)


class Terminal:
    def __init__(self, session: Session, keyboard: Input, display: Output, look: Look) -> None:
        self._session = session
        self._title = ""
        self._frame: asyncio.TimerHandle | None = None
        inputs = Inputs(session)
        self._app = _Application(
            layout=Layout(WholeWindow(session, inputs, look), inputs.moves),
            key_bindings=key_bindings(session, inputs),
            style=style_for(look),
            color_depth=depth_for(look),
            include_default_pygments_style=False,
            full_screen=True,
            mouse_support=True,
            erase_when_done=True,
            after_render=self._after_render,
            input=keyboard,
            output=display,
        )
        self._app.ttimeoutlen = _ESCAPE_SECONDS
        session.on_change = self._app.invalidate
        session.key_help = KEY_HELP
        session.on_bell = display.bell
        session.on_fault = self._app.fail

    async def run(self) -> None:
        """Raises a Refusal if the pub turned us out, or something went wrong."""
        # Whatever was typed before there was a screen was not meant for it.
        self._app.input.read_keys()
        try:
            # Without this, terminals in one process would share prompt_toolkit's current app.
            with create_app_session(self._app.input, self._app.output):
                await self._app.run_async(
                    self._begin, set_exception_handler=False, handle_sigint=False
                )
        except EOFError:
            pass
        except Refusal:
            raise
        except Exception as error:
            raise _fault(error) from error
        finally:
            if self._frame:
                self._frame.cancel()
            with suppress(OSError):
                self._app.output.clear_title()
                self._app.output.flush()

    def _begin(self) -> None:
        self._app.create_background_task(self._attend())

    async def _attend(self) -> None:
        try:
            await self._session.run()
        except Exception as error:
            self._app.fail(error)
        else:
            self._app.exit()

    def _after_render(self, app: Application[None]) -> None:
        screen = self._session.screen
        title = in_ascii(clean(f"{'Your turn - ' if screen.wants_me else ''}{screen.title}"))
        if title != self._title:
            self._title = title
            app.output.set_title(title)
            app.output.flush()
        if self._frame:
            self._frame.cancel()
        if self._session.top.animating:
            self._frame = asyncio.get_running_loop().call_later(
                _FRAME_SECONDS, self._session.changed
            )


async def in_own_terminal(session: Session, look: Look) -> None:
    on_stop_signals(session.end)

    def on_exception(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        if isinstance(error := context.get("exception"), Exception):
            session.on_fault(error)

    asyncio.get_running_loop().set_exception_handler(on_exception)
    await Terminal(session, create_input(), create_output(), look).run()


def _fault(error: Exception) -> Refusal:
    place = traceback.extract_tb(error.__traceback__)[-1]
    return Refusal(
        "fault",
        f"Something went wrong ({error!r} at {Path(place.filename).name}:{place.lineno}). "
        "Your game is safe: run pubclient again.",
    )
