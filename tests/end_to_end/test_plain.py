from tests.end_to_end.line_client import line_client, play_a_bridge_hand

ROBOTS = "COMP1:beginner,COMP2:beginner,COMP3:beginner"


async def test_a_hand_of_bridge_is_played_a_line_at_a_time(evening):
    async with line_client(evening, "ann", f"play bridge --with {ROBOTS}") as ann:
        await play_a_bridge_hand(ann)
        ann.type("/ok")
        await ann.hears("Deal 2")
        ann.type("/help")
        await ann.hears("/look")
        ann.process.stdin.close()
        await ann.hears("Your seat is kept")
        assert await ann.process.wait() == 0
    assert any(line.startswith("You: spades") for line in ann.lines)
    assert "\x1b" not in "".join(ann.lines)


async def test_talk_and_invitations_reach_a_plain_client_and_leave_it(evening):
    bob = await evening.in_lobby("bob")
    async with line_client(evening, "ann", "") as ann:
        await ann.hears("The lobby")
        ann.type("'evening all")
        await bob.sees("ann: evening all")
        await bob.say("a rubber?")
        await ann.hears("bob says: a rubber?")
        bob.type("/invite ann")
        await bob.sees("New table")
        bob.type("")
        await ann.hears("bob invites you to rubber bridge: /accept or /decline")
        ann.type("/accept")
        await ann.hears("North is bob")


async def test_a_game_of_darts_is_thrown_a_line_at_a_time(evening):
    game = (
        "play darts -o variant=x01 -o start=20 -o double_in=false -o double_out=false -o players=1"
    )
    async with line_client(evening, "ann", game) as ann:
        while (await ann.hears("Throw:", "Game over:")).startswith("Throw"):
            ann.type("/throw")
    assert sum("ann wins the game" in line for line in ann.lines) == 1


async def test_a_hand_of_45s_is_played_a_line_at_a_time(evening):
    async with line_client(evening, "ann", "play 45s -o players=2") as ann:
        while not (line := await ann.hears("")).startswith("Result:"):
            if line.startswith(("Bid:", "Trumps:")):
                ann.type(line.partition(";")[0].split()[-1])
            elif "Enter = " in line:
                ann.type("")
    assert sum("takes trick" in line for line in ann.lines) == 5
