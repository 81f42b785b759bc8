import re

from playwright.async_api import expect

from pubclient.screens.cards import spoken
from tests.web.cards import GOLD_BUTTON, commit, playable, types, whose_turn
from tests.web.phones import DESKTOP, ON_ITS_SIDE, TABLET, UPRIGHT

ROBOTS = ("COMP2:beginner", "COMP3:beginner")


async def bob_declares(phones, flags="", **options):
    """Ann is North, at a terminal, and Bob is East. A robot has led against his 7NT."""
    ann, bob = await phones.beside("ann", "bob", *ROBOTS, flags=flags, **options)
    await types(ann, "P")
    await bob.tap("7NT")
    await commit(bob, ann)
    while await whose_turn(ann) and not ann.game.public["contract"]:
        if await whose_turn(ann) == "ann":
            await types(ann, "P")
        else:
            await bob.tap("Pass")
            await commit(bob, ann)
    return ann, bob


async def test_a_phone_plays_a_whole_deal_from_both_hands_against_a_terminal(phones):
    ann, bob = await bob_declares(phones, "-o claims=none")
    hands = set()
    while await whose_turn(ann) and not ann.game.public["last"]:
        public = ann.game.public
        if await whose_turn(ann) == "ann":
            await types(ann, ann.game.private["legal"][0])
            continue
        task = "play" if len(public["plays"]) % 4 else "lead"
        await bob.is_told(f"Your turn: {task}{' from dummy' * (public['turn'] == 3)}")
        offered = await playable(bob)
        if public["turn"] == 3 and task == "play":
            led = public["plays"][len(public["plays"]) // 4 * 4][0]
            following = [card for card in public["dummy"] if card[0] == led] or public["dummy"]
            assert sorted(offered) == sorted(map(spoken, following))
        hands.add(public["turn"])
        await bob.page.locator(".hand .card:enabled").last.tap()
        await commit(bob, ann)
        played = ann.game.public["plays"]
        assert ann.game.public["last"] or spoken(played[len(public["plays"])]) == offered[-1]
    assert hands == {1, 3}
    await bob.sees(re.compile("7NTX* by East, down"), f"N-S +{ann.game.public['total'][0]}")
    await bob.tap("Score")
    await expect(bob.page.locator("dialog")).to_contain_text(f"Total{ann.game.public['total'][0]}")
    await bob.tap("Close", "Next deal")
    await bob.sees("Deal 2")


async def test_a_claim_is_refused_and_then_a_concession_is_accepted(phones):
    ann, bob = await bob_declares(phones)
    await bob.tap("Claim", "Claim 13 tricks")
    await ann.sees("bob claims: 7NT made")
    await types(ann, "N")
    await bob.tap("Claim", "0", "Concede the rest")
    await ann.sees("bob concedes")
    await types(ann, "Y")
    await bob.sees("down 13")
    cut_off = "all => all.filter(hand => hand.scrollHeight > hand.clientHeight).length"
    for size in ((360, 560), ON_ITS_SIDE):
        await bob.resize(size)
        assert await bob.page.locator(".diagram").evaluate_all(cut_off) == 0, size


async def test_an_alert_reaches_the_opponent_who_can_ask_and_is_answered(phones):
    ann, bob = await phones.beside("ann", "bob", *ROBOTS)
    await types(ann, "1C")
    await bob.tap("North: 1 clubs")
    await bob.sees("To the robots:")
    await bob.tap("Ask ann")
    await ann.sees("An opponent asks")
    ann.type("/alert could be <b>two</b>")
    await bob.sees("North alerts 1♣\ufe0e: could be <b>two</b>")
    await bob.tap("Alert")
    await bob.fill("What it means", "both majors")
    # A phone would zoom in on anything smaller.
    await expect(bob.page.get_by_label("What it means")).to_have_css("font-size", "16px")
    await bob.tap("2 clubs")
    await commit(bob, ann)
    await ann.sees("both majors")
    ann.type("/ask 2C")
    await bob.tap("Answer")
    await bob.fill("It means", "five and five")
    await bob.tap("Tell the opponents")
    await ann.sees("five and five")


async def test_one_tap_or_a_bounce_makes_no_move_and_a_second_tap_does(phones):
    ann, bob = await phones.beside("ann", "bob", *ROBOTS)
    await types(ann, "P")
    await bob.tap("1 spades")
    await bob.button("1NT").evaluate("call => [call.click(), call.click()]")
    await expect(bob.page.locator(GOLD_BUTTON)).to_have_text("Bid 1NT")
    await bob.say("thinking")
    await ann.sees("bob: thinking")
    assert list(ann.game.public["calls"]) == ["P"]
    # A tap that is itself too soon only selects again.
    while len(ann.game.public["calls"]) < 2:
        await bob.page.locator(".is1N").evaluate_all(
            "calls => new Promise(done => setTimeout(() => done(calls[0]?.click()), 400))"
        )
    assert ann.game.public["calls"][1] == "1N"


async def test_a_keyboard_alone_makes_a_call(phones):
    ann, bob = await phones.beside("ann", "bob", *ROBOTS, size=DESKTOP, touch=False)
    await types(ann, "1H")
    await expect(bob.page).to_have_title("● Your turn: bid - pubgames")
    await expect(bob.page.get_by_role("log")).to_contain_text("ann bids 1♥")
    await expect(bob.button("Pass")).to_be_focused()
    for key in ("ArrowRight", "ArrowRight", "Enter", "Enter"):
        await bob.page.keyboard.press(key)
    await ann.until(lambda: list(ann.game.public["calls"][:2]) == ["1H", "1S"], "the overcall")


async def test_every_card_and_button_is_in_view_at_each_size(phones):
    _, bob = await bob_declares(phones)
    await bob.is_told("Your turn: play from dummy")
    for size in (UPRIGHT, ON_ITS_SIDE, TABLET, DESKTOP):
        await bob.resize(size)
        assert await bob.page.locator(".hand .card").count() == 26
        assert await bob.out_of_reach() == [], size


async def test_a_lone_phone_plays_the_hand_for_a_robot_partner_who_declares(phones):
    ann = await phones.enter("ann")
    await ann.tap("Bridge", "Start rubber bridge", "Pass")
    await ann.page.locator(GOLD_BUTTON).tap()
    opening = await ann.button(re.compile(r"^South: \d")).get_attribute("aria-label")
    await ann.tap("7" + opening.removeprefix("South: ")[1:])
    await ann.page.locator(GOLD_BUTTON).tap()
    while "from South" not in await headline(ann):
        await ann.page.locator(".asked .card:enabled, .box .isP:enabled").first.tap()
        await ann.page.locator(GOLD_BUTTON).tap()
    partners = ann.page.get_by_role("group", name="South's hand").get_by_role("button")
    await partners.and_(ann.page.locator(":enabled")).first.tap()
    await ann.page.locator(GOLD_BUTTON).tap()
    await expect(partners).to_have_count(12)


async def headline(phone):
    await phone.is_told("Your turn")
    return await phone.page.locator("header h1").text_content()
