import json

from tests.end_to_end.bridge_table import make
from tests.end_to_end.evening import DOWN, ENTER, ESC, Evening
from tests.end_to_end.test_faults import pubserver


async def test_a_ring_is_a_banner_that_steals_no_keystroke(evening):
    bob = await evening.in_lobby("bob")
    bob.press(ESC)
    await bob.is_asked("TALK")
    bob.press("half a tho")
    await bob.sees("half a tho")
    assert not bob.bells
    ann = evening.run("ann", "invite bob")
    await bob.sees("ann invites you to rubber bridge: /accept or /decline")
    await ann.sees("ringing")
    assert bob.bells
    bob.press("ught", ENTER)
    await bob.sees("bob: half a thought")
    bob.type("/accept")
    await bob.sees("ann's table")
    await ann.sees("bob sits down")
    await bob.stops_seeing("/decline")


async def test_an_invitation_is_declined_or_cancelled(evening):
    bob, cat = await evening.in_lobby("bob"), await evening.in_lobby("cat")
    ann = evening.run("ann", "invite bob cat")
    await bob.sees("/decline", "Accept")
    bob.type("/decline")
    await ann.sees("declined")
    await cat.sees("/decline")
    ann.type("/cancel cat")
    await cat.stops_seeing("invites you")


async def test_listen_rings_the_terminal_and_the_desktop_with_the_answer(evening, tmp_path):
    notifier = tmp_path / "notify-send"
    notifier.write_text(f'#!/bin/sh\necho "$@" > {tmp_path}/notified\n')
    notifier.chmod(0o755)
    listener = evening.run("bob", "listen", environ={"PATH": str(tmp_path)})
    await listener.until(lambda: "Listening" in listener.printed)
    ann = evening.run("ann", "invite bob COMP COMP")
    await listener.until(lambda: "To answer" in listener.printed)
    assert "\a" in listener.printed
    assert "ann invites you to rubber bridge." in listener.printed
    notified = tmp_path / "notified"
    await listener.until(lambda: notified.exists() and "invite ann" in notified.read_text())

    command = listener.printed.rpartition("pubclient ")[2]
    bob = evening.run("bob", command)
    await bob.sees("VUL NONE", "ann")
    await ann.sees("VUL NONE", "bob")


async def test_listen_prints_the_landlords_notice(evening):
    listener = evening.run("bob", "listen")
    await listener.until(lambda: "Listening" in listener.printed)
    await pubserver("landlord", "notice", "Last orders", "--data", evening.pub.data)
    await listener.until(lambda: "The landlord says: Last orders" in listener.printed)


async def test_an_invitation_waits_in_the_lobby_for_someone_who_was_not_online(evening):
    await (await evening.in_lobby("bob")).quit()
    ann = evening.run("ann", "invite bob")
    await ann.sees("not online; the invitation waits")
    bob = await evening.in_lobby("bob")
    await bob.sees("Enter = Accept")
    bob.press(ENTER)
    await bob.sees("ann's table")


async def test_do_not_disturb_shows_as_busy(evening):
    bob = await evening.in_lobby("bob")
    bob.type("/dnd on")
    await bob.sees("not ring")
    await evening.run("ann", "invite bob").sees("busy; the invitation waits")
    await bob.sees("ann invites you ·")
    assert "/decline" not in bob.text


async def test_the_form_opens_a_table_that_a_stranger_joins(evening):
    ann, bob = await evening.in_lobby("ann"), await evening.in_lobby("bob")
    ann.press(ENTER)
    await ann.sees("New table: rubber bridge")
    ann.press("\t ", DOWN)
    ann.type("scoring=chicago")
    ann.type("name3=(empty)")
    await ann.sees("Chicago bridge", "(empty)")
    ann.press(ENTER)
    await bob.sees("1 seat free")
    await bob.click_on("Join")
    await bob.sees("South  bob", "ann")
    assert bob.game.options.scoring == "chicago"


async def test_a_watcher_sees_the_play_and_no_hand(evening):
    people = await evening.table_of("ann", "bob", "cat", "dan", flags="--open")
    eve = await evening.in_lobby("eve")
    await eve.click_on("Watch")
    await eve.is_asked("Watching")
    eve.type("/lobby")
    await eve.sees("Lobby>", "Watch")
    eve.type("/watch")
    await eve.is_asked("Watching")
    await people[0].sees("eve is watching")
    await make(people, "2h")
    await eve.sees("2♥")
    assert "▏" not in eve.text


async def test_a_robot_stands_in_and_the_seat_comes_back(tmp_path):
    async with Evening(tmp_path, patience=0) as evening:
        ann, bob, cat, _ = await evening.table_of("ann", "bob", "cat", "dan")
        await bob.quit()
        await ann.sees("away")
        ann.type("/robot")
        await ann.sees("A robot stands in for bob")
        ann.type("/who")
        await ann.sees("bob (away, a robot plays)")
        ann.type("")
        await cat.is_asked("Bid")
        bob = evening.run("bob")
        await bob.sees("East  bob")
        await ann.until(lambda: not ann.session.table.seats[1].robot)


async def test_a_second_terminal_takes_the_seat_and_the_first_is_told(evening):
    [first] = await evening.table_of("ann", "COMP", "COMP", "COMP")
    second = evening.run("ann")
    await second.is_asked("Bid")
    assert "sat down from another terminal" in await first.ends()


async def test_who_and_tables_print_and_exit(evening):
    [ann] = await evening.table_of("ann", "COMP", "COMP", "COMP", flags="--open")
    assert (await evening.run("ann", "who").ends()).split()[:2] == ["ann", "bridge"]
    [table] = json.loads(await evening.run("bob", "tables --json").ends())
    assert (table["game"], table["players"][0], table["status"]) == ("bridge", "ann", "playing")
    assert not ann.task.done()
