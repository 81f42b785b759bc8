"""A table's link, with a QR code for a phone's camera."""

from pubclient.shell.canvas import Canvas
from pubclient.shell.page import Page
from pubclient.shell.session import Session
from pubclient.shell.text import wrapped
from pubprotocol.messages.server import TableLink
from pubprotocol.qr import in_half_blocks

_ABOUT = (
    "Whoever has this address may take an empty seat here, or a robot's once play has begun, "
    "or else watch."
)
_WITH_A_CODE = f"Point a phone's camera at the code. {_ABOUT}"
_WITHOUT = "A taller window, with colour and Unicode, shows it as a QR code."


class LinkPage(Page):
    def __init__(self, session: Session, link: TableLink) -> None:
        super().__init__(session, "This table's link", lambda: [_ABOUT, "", link.url, "", _WITHOUT])
        self._code, self._url = in_half_blocks(link.qr), link.url

    def draw(self, canvas: Canvas) -> None:
        width = len(self._code[0])
        if canvas.look.ascii or len(self._code) >= canvas.height or not canvas.look.colours:
            super().draw(canvas)
            return
        for y, line in enumerate(self._code):
            canvas.text(1, y, line, "class:card")
        beside = canvas.area(width + 2, 1, canvas.width - width - 2, len(self._code) - 1)
        for y, line in enumerate(wrapped(_WITH_A_CODE, min(beside.width - 1, 60))):
            beside.text(0, y, line)
        # Under the code there is room for it whole, so that it can be copied.
        canvas.text(1, len(self._code), self._url, "class:key")
