"""The two modes, each with its own draft."""

from prompt_toolkit.buffer import Buffer

from pubclient.shell.session import Session
from pubprotocol.messages import LONGEST_TALK


class Inputs:
    def __init__(self, session: Session) -> None:
        self.talking = False
        # The window was too small when it was last drawn.
        self.blind = False
        self.moves = Buffer(multiline=False, on_text_changed=self._edited)
        self.talk = Buffer(multiline=False, on_text_changed=self._edited)
        self._session = session

    @property
    def buffer(self) -> Buffer:
        return self.talk if self.talking else self.moves

    def enter(self) -> None:
        buffer, session = self.buffer, self._session
        text = buffer.text
        if self.talking:
            with session.acting():
                session.say(text)
                self._clear(buffer)
        else:
            self._clear(buffer)
            session.submit(text)

    def _clear(self, buffer: Buffer) -> None:
        note = self._session.note
        buffer.text = ""
        self._session.note = note

    def _edited(self, buffer: Buffer) -> None:
        self._session.note = None
        if len(buffer.text) > LONGEST_TALK:
            buffer.text = buffer.text[:LONGEST_TALK]
            self._session.tell(f"A line holds {LONGEST_TALK} characters.", is_error=True)
        elif buffer is self.talk:
            self._session.typing(buffer.text)
