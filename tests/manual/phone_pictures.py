"""Plays a little on a phone, in a real browser, and saves four of its screens side by side."""

import asyncio
import io
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tests.end_to_end.evening import F2
from tests.web.oche import enter_total
from tests.web.phones import phones_at_a_pub

_GAP = 40


async def _shot(phone):
    await asyncio.sleep(2)
    return Image.open(io.BytesIO(await phone.page.screenshot(animations="disabled")))


async def _take_a_hint(phone):
    await phone.is_told("Your turn")
    await phone.tap("Menu", "Hint")
    await phone.page.locator(".commit:enabled").wait_for()


async def bridge(phones):
    ann = await phones.enter("Ann", device_scale_factor=2)
    await ann.tap("Bridge")
    await ann.page.locator(".foot button").tap()
    shots = []
    for turn in range(40):
        await _take_a_hint(ann)
        is_mid_trick = await ann.page.locator(".trick .card").count() in (2, 3)
        if turn == 1 or (is_mid_trick and await ann.page.locator(".near .asked").count()):
            shots.append(await _shot(ann))
        if len(shots) == 2:
            return shots
        await ann.page.locator(".commit").tap()
    raise SystemExit("The deal had nothing worth a picture. Try another TEST_SEED.")


async def fortyfives(phones):
    robots = ("COMP2", "COMP3")
    bob, cat = await phones.beside("Bob", "Cat", *robots, game="45s", device_scale_factor=2)
    for _ in range(40):
        await bob.until(lambda: {0, 1} & set(bob.game.view.actors))
        public, sequence = bob.game.public, bob.game.view.sequence
        if bob.game.may_move:
            await bob.until(lambda: "Enter = " in bob.prompt)
            bob.type("")
        elif len(public["plays"]) % 4 >= 1 and len(public["plays"]) > 4:
            bob.press(F2, "who has the fi")
            return [await _shot(cat)]
        else:
            await _take_a_hint(cat)
            await cat.page.locator(".commit").tap()
        await bob.until(lambda before=sequence: bob.game.view.sequence > before)
    raise SystemExit("The hand had nothing worth a picture. Try another TEST_SEED.")


async def darts(phones):
    flags = "-o variant=501 -o throw=chalk -o best_of=5 -o first=2"
    pat, jo = await phones.beside("Pat", "Jo", game="darts", flags=flags, device_scale_factor=2)
    for hers, his in ((140, 85), (100, 60), (125, 121)):
        await jo.is_told("Your turn")
        await enter_total(jo, hers)
        await pat.until(lambda: pat.game.may_move)
        pat.type(str(his))
        await pat.until(lambda: not pat.game.may_move)
    await jo.is_told("Your turn")
    await jo.tap("9", "6")
    return await _shot(jo)


async def main(directory):
    with TemporaryDirectory() as scratch:
        async with phones_at_a_pub(Path(scratch)) as phones:
            shots = [*await bridge(phones), *await fortyfives(phones), await darts(phones)]
    width, height = shots[0].size
    picture = Image.new("RGB", (len(shots) * (width + _GAP) - _GAP, height), "white")
    for place, shot in enumerate(shots):
        picture.paste(shot, (place * (width + _GAP), 0))
    picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2).save(
        directory / "phones.png", optimize=True
    )


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1])))
