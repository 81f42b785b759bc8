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
