"""Everyone's ratings, on a page that asks for them."""

from pubclient.screens.events import pages
from pubclient.shell.page import Page
from pubclient.shell.session import Session
from pubprotocol.events.views import Rating
from pubprotocol.messages.answers import Ratings
from pubprotocol.messages.event_requests import AskRatings
from pubprotocol.messages.server import Report


class RatingsPage(Page):
    stays_open = True

    def __init__(self, session: Session) -> None:
        super().__init__(
            session, "Ratings", lambda: [] if self._found is None else pages.ratings(self._found)
        )
        self._found: list[Rating] | None = None
        session.send(AskRatings())

    def receive(self, message: Report) -> None:
        if isinstance(message, Ratings):
            self._found = message.ratings
