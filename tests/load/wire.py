"""A client's websocket with no task or queue of its own, so that one process can run thousands."""

import ssl

from websockets.asyncio.client import ClientConnection, connect
from websockets.frames import Frame, Opcode
from websockets.protocol import State


class Wire(ClientConnection):
    """Set `on_frame` before sending anything."""

    def process_event(self, event):
        if isinstance(event, Frame) and event.opcode is Opcode.TEXT:
            self.on_frame(bytes(event.data))
        else:
            super().process_event(event)

    def post(self, frame):
        if self.protocol.state is State.OPEN and not self.transport.is_closing():
            self.protocol.send_text(frame)
            self.send_data()


def trusting_anyone():
    """For a server that the test has just started."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return context


async def dial(url, on_frame, tls=None):
    wire = await connect(
        url,
        ssl=tls,
        create_connection=Wire,
        proxy=None,
        compression=None,
        open_timeout=120,
        ping_interval=None,
    )
    wire.on_frame = on_frame
    return wire
