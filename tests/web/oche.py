"""Darts by touch."""

import re
import time

from playwright.async_api import expect


async def tap_bed(phone, bed):
    """With a real touch, in the middle of the bed as it is drawn."""
    await phone.page.locator(f'[data-bed="{bed}"]').last.tap()


async def accept(phone):
    await phone.page.locator(".banner").get_by_role("button", name="Accept").tap()


async def enter_total(phone, total):
    await phone.tap(*str(total), "Enter")


async def shows_scores(phone, *scores):
    await expect(phone.page.locator(".slate strong")).to_have_text(list(map(str, scores)))


async def flick(phone, right=0, up=200):
    box = await phone.page.locator(".flick").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] - 30
    session = await phone.page.context.new_cdp_session(phone.page)
    kinds, began = ["touchStart", *["touchMove"] * 4], time.time()
    for step, kind in enumerate(kinds):
        point = {"x": x + right * step / 4, "y": y - up * step / 4}
        touch = {"type": kind, "touchPoints": [point], "timestamp": began + 0.03 * step}
        await session.send("Input.dispatchTouchEvent", touch)
    last = {"type": "touchEnd", "touchPoints": [], "timestamp": began + 0.03 * 4}
    await session.send("Input.dispatchTouchEvent", last)


async def scorer_of(phones, *names, game="301 and other x01", **options):
    """A phone that keeps score at a real board, for people who have no device."""
    phone = await phones.enter("dee", **options)
    await phone.tap("Darts")
    await phone.choose(re.compile("^Game"), game)
    await phone.choose(re.compile("^Darts"), "chalk")
    await phone.choose(re.compile("^Players"), str(len(names)))
    await phone.page.get_by_label("I only score").check()
    for number, name in enumerate(names, 1):
        await phone.fill(f"Player {number}'s name", name)
    await phone.tap(re.compile("^Start"))
    await phone.is_told(names[0])
    return phone
