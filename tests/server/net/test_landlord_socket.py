import asyncio
import stat

import pytest

from pubprotocol.refusal import Refusal
from pubserver.net.landlord_socket import SOCKET_FILE, give_order, taking_orders


async def repeat(command, argument):
    if command == "refuse":
        raise Refusal("no", argument)
    return f"{command}\n{argument}"


def order(*words):
    return asyncio.to_thread(give_order, *words)


@pytest.mark.parametrize("directory", ["pub", "deep" * 40])
async def test_orders_go_through_a_socket_that_only_its_owner_can_use(tmp_path, directory):
    data = tmp_path / directory
    data.mkdir()
    (data / SOCKET_FILE).write_text("left by a crash")
    async with taking_orders(data, repeat):
        assert stat.filemode((data / SOCKET_FILE).stat().st_mode) == "srw-------"
        assert await order(data, "notice", "Time, please") == "notice\nTime, please"
        with pytest.raises(Refusal, match="Not today"):
            await order(data, "refuse", "Not today")
    assert not (data / SOCKET_FILE).exists()
    with pytest.raises(Refusal, match=r"No pub is running.*--data"):
        await order(data, "people", "")


async def test_an_overlong_order_is_refused_and_the_next_is_taken(tmp_path):
    async with taking_orders(tmp_path, repeat):
        with pytest.raises(Refusal):
            await order(tmp_path, "notice", "x" * 70_000)
        assert await order(tmp_path, "people", "") == "people\n"
