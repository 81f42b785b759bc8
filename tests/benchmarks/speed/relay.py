"""The floor: a bare websockets relay on plain asyncio. A connection's path names its table."""

import asyncio
from collections import defaultdict

from websockets.asyncio.server import broadcast, serve
from websockets.exceptions import ConnectionClosed

tables = defaultdict(list)


async def relay(socket):
    table = tables[socket.request.path]
    table.append(socket)
    try:
        async for message in socket:
            broadcast(table, message)
    except ConnectionClosed:
        pass


async def main():
    async with serve(relay, "127.0.0.1", 0, compression=None) as server:
        print(server.sockets[0].getsockname()[1], flush=True)
        await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(main())
