"""The ssh door, tried with OpenSSH; and with asyncssh for what OpenSSH would not ask."""

import asyncio
import gc
import re
import shutil
import sys
from contextlib import AsyncExitStack, asynccontextmanager

import asyncssh
import pytest

from pubclient.gateway.door import host_key, open_door
from pubclient.gateway.guest import Gateway
from pubclient.link.home import Home
from pubclient.screens.records.history import NO_GAMES
from pubclient.shell.session import Session
from tests.end_to_end.evening import PATIENCE, Evening, clean_environment
from tests.end_to_end.real_terminal import RealTerminal
from tests.server.house.pub import until

needs_openssh = pytest.mark.skipif(not shutil.which("ssh"), reason="OpenSSH is not installed")


def new_key():
    return asyncssh.generate_private_key("ssh-ed25519")


def openssh(port, name, key_file=None, *command):
    options = {
        "StrictHostKeyChecking": "no",
        "UserKnownHostsFile": "/dev/null",
        "IdentitiesOnly": "yes",
        "IdentityAgent": "none",
        "IdentityFile": key_file or "none",
        "LogLevel": "ERROR",
    }
    flags = [f"-o{key}={value}" for key, value in options.items()]
    words = ["ssh", "-F/dev/null", *flags, "-t", "-p", port, f"{name}@127.0.0.1", *command]
    return RealTerminal(words, clean_environment())


@asynccontextmanager
async def door_to(evening, secret=""):
    """A gateway in this process. Yields a function that connects to it."""
    home = Home(evening.directory / "gateway", evening.directory / "gateway")
    key = host_key(home.data / "key")
    async with open_door(Gateway(home, evening.pub.url, secret), key, "127.0.0.1", 0) as port:

        def knock(name, *keys, **options):
            usual = {"known_hosts": None, "config": None, "agent_path": None}
            return asyncssh.connect(
                "127.0.0.1", port, username=name, client_keys=list(keys), **usual | options
            )

        knock.port = port
        yield knock


async def answer(connecting, command):
    async with connecting as connection:
        result = await asyncio.wait_for(connection.run(command), PATIENCE)
    return result.stdout + result.stderr


@needs_openssh
async def test_a_guest_answers_an_invitation_plays_and_comes_back_to_the_seat(evening, tmp_path):
    key_file = tmp_path / "id"
    new_key().write_private_key(key_file)
    key_file.chmod(0o600)
    command = [sys.executable, "-m", "pubclient", "gateway", "--host", "127.0.0.1", "--port", "0"]
    environment = clean_environment(home=tmp_path / "gateway", server=evening.pub.url)
    ann = evening.run("ann", "invite bob COMP:beginner COMP:beginner")
    await ann.is_asked("Host")
    async with RealTerminal(command, environment) as gateway:
        await gateway.sees("Host key: SHA256:")
        port = re.search(r"-p (\d+)", gateway.text)[1]
        async with openssh(port, "bob", key_file, "invite", "ann") as bob:
            await ann.is_asked("Bid")
            ann.type("1c")
            await bob.sees("Bid>", "East  bob", "1♣")
            bob.press("\x1b")
            await bob.sees("TALK>")
            bob.press("cheers\r")
            await ann.sees("bob: cheers")
            hand = bob.screen.display[15][24:]
            bob.process.kill()
        await ann.sees("bob has stepped away")
        async with openssh(port, "bob", key_file) as bob:
            await bob.sees("Bid>", hand)
            gateway.process.terminate()
            assert await gateway.ends() == 0
            await bob.ends()
            assert bob.is_restored
            assert b"The ssh door is closing" in bob.raw


async def test_a_closing_door_lets_the_guest_hang_up_first(evening, monkeypatch):
    monkeypatch.setattr("pubclient.gateway.door._PARTING_SECONDS", PATIENCE)
    async with AsyncExitStack() as door:
        knock = await door.enter_async_context(door_to(evening))
        async with knock("bob", new_key()) as connection:
            process = await connection.create_process(term_type="xterm", term_size=(80, 24))
            await asyncio.wait_for(process.stdout.readuntil("Lobby>"), PATIENCE)
            closing = asyncio.create_task(door.aclose())
            await process.wait()
            # It is still there to refuse a second session.
            with pytest.raises(asyncssh.ChannelOpenError, match="refused"):
                await connection.create_process()
        await closing


@needs_openssh
async def test_a_guest_with_no_key_enters_once_and_is_asked_for_the_door_code(tmp_path):
    async with (
        Evening(tmp_path, door_code="sesame") as evening,
        door_to(evening) as knock,
        openssh(knock.port, "bob") as bob,
    ):
        await bob.sees("You have no ssh key, so you are bob-", "Door code:")
        bob.press("sesamx\x7fe\r")
        await bob.sees("Lobby>", "bob-")
        bob.press("\x03")
        assert await bob.ends() == 0
        assert bob.is_restored


@needs_openssh
async def test_a_guest_with_no_key_gets_the_seat_back_by_a_code_and_a_stranger_does_not(evening):
    async with door_to(evening) as knock:
        async with openssh(knock.port, "bob", None, "play", "darts") as bob:
            await bob.sees("Aim>", "return code")
            name = re.search(r"you are (bob-\d+)", bob.raw.decode())[1]
            code = re.search(r"return code (\S+)", bob.text)[1]

        async def try_code(typed):
            async with knock(name, password="-") as connection:
                result = await connection.run("tables", input=f"{typed}\n")
            return result.stdout + result.stderr

        for wrong in ("aaaa-aaaa-aaaa", code[:-1]):
            assert f"That is not the return code of {name}." in await try_code(wrong)
        assert "There are no tables." in await try_code("")
        assert "Someone else" in await answer(knock(name, new_key()), "tables")
        assert "your seat" in await try_code(code.upper().replace("-", " "))
        async with openssh(knock.port, name) as bob:
            await bob.sees("Return code")
            bob.press(f"{code}\r")
            await bob.sees("Aim>", code)


async def test_each_key_has_its_own_identity(evening):
    bobs, eves = new_key(), new_key()
    async with door_to(evening) as knock:
        assert await answer(knock("bob", bobs), "who") == "Nobody is here.\n"
        assert "Someone else is called bob" in await answer(knock("bob", eves), "who")
        assert await answer(knock("bob", bobs), "who") == "Nobody is here.\n"
    assert "Someone else" in await evening.run("bob", "who", device="../gateway").ends()


async def test_a_guest_is_offered_help_and_no_flag_that_would_be_refused(evening):
    async with door_to(evening) as knock:
        assert (await answer(knock("bob", new_key()), "--help")).startswith("With no command")
        assert await answer(knock("cat", new_key()), "history") == f"{NO_GAMES}\n"


async def test_a_key_that_is_offered_but_not_proved_counts_for_nothing(evening):
    bobs = new_key()
    [forged] = asyncssh.load_keypairs([new_key()])
    forged.public_data = bobs.public_data
    async with door_to(evening) as knock:
        await answer(knock("bob", bobs), "who")
        assert "you are bob-" in await answer(knock("bob", forged, password="-"), "who")


async def test_a_guest_gets_no_shell_no_file_and_no_other_server(evening, tmp_path):
    refused = [
        *("sh", "ls /", "scp -f x", "gateway", "listen", "forget", "--plain trust X", "invite '"),
        *("who --server box", "who --ser=box", "--name ann", "who --solo", "--help"),
        *("play --deals pub.pbn", "play --de=pub.pbn", f"export 1 --output {tmp_path}/out"),
        f"export 1 -o {tmp_path}/out",
    ]
    async with door_to(evening) as knock:
        for command in refused:
            assert "Commands: invite" in await answer(knock("eve", new_key()), command), command
        async with knock("eve", new_key()) as connection:
            with pytest.raises(asyncssh.ChannelOpenError):
                await connection.open_connection("127.0.0.1", evening.pub.port)
            with pytest.raises(asyncssh.ChannelListenError):
                await connection.forward_remote_port("127.0.0.1", 0, "127.0.0.1", knock.port)
            with pytest.raises(asyncssh.ChannelOpenError):
                await connection.start_sftp_client()


async def test_a_guests_play_uses_the_pub_and_their_environment_counts_for_nothing(evening):
    async with door_to(evening) as knock, knock("bob", new_key()) as connection:
        process = await connection.create_process("play", env={"PUB_NAME": "ann"})
        await asyncio.wait_for(process.stdout.readuntil("Bid:"), PATIENCE)
        assert (await evening.run("cat", "who").ends()).split() == ["bob", "bridge"]
    assert not (evening.directory / "gateway" / "solo").exists()


@pytest.mark.parametrize(("secret", "admitted"), [("sesame", True), ("barley", False)])
async def test_with_the_secret_limits_apply_to_each_guests_address(tmp_path, secret, admitted):
    async with (
        Evening(tmp_path, gateway_secret="sesame", max_new_names_per_hour=1) as evening,
        door_to(evening, secret) as knock,
    ):

        def ask(name, address):
            return answer(knock(name, new_key(), local_addr=(address, 0)), "who")

        assert "Nobody" in await ask("bob", "127.0.0.2")
        assert "Too many new names" in await ask("cat", "127.0.0.2")
        assert ("Nobody" in await ask("dan", "127.0.0.3")) == admitted


async def test_dropped_guests_leave_nothing_behind(evening):
    def sessions():
        gc.collect()
        return [s for s in gc.get_objects() if type(s) is Session and s.name.startswith("dropped")]

    async with door_to(evening) as knock:
        tasks = asyncio.all_tasks()
        for number in range(3):
            connection = await knock(f"dropped{number}", new_key())
            process = await connection.create_process(term_type="xterm", term_size=(9999, 9999))
            await asyncio.wait_for(process.stdout.readuntil("Lobby>"), PATIENCE)
            assert sessions()
            connection.abort()
        await until(lambda: asyncio.all_tasks() <= tasks and not sessions())
