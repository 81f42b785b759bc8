"""Plays a little of each game on a real server, and saves the client's screen as a picture."""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tests.end_to_end.evening import ENTER, F2, Evening
from tests.end_to_end.picture import picture_of


async def bridge(evening):
    ann, bob = await evening.table_of("ann", "COMP1", "bob", "COMP3")
    await bob.say("evening, partner")

    def is_worth_seeing():
        public = ann.game.public
        mid_trick = len(public["plays"]) > 8 and len(public["plays"]) % 4 >= 2
        return mid_trick and ann.game.may_move and public["declarer"] == 0

    await _follow_hints([ann, bob], is_worth_seeing)
    return ann, bob, "no pressure, but we do need this o"


async def darts(evening):
    flags = "-o variant=501 --style steady"
    ann, bob = await evening.table_of("ann", "bob:steady", game="darts", flags=flags)
    for thrower in ([ann] * 3 + [bob] * 3) * 2 + [ann] * 2:
        await thrower.until(lambda t=thrower: "Enter = throw" in t.prompt)
        await _move(thrower, ENTER)
    await ann.until(lambda: "Enter = throw" in ann.prompt)
    return ann, bob, "one more in the treble and"


async def chalk(evening):
    options = "-o variant=501 -o throw=chalk -o best_of=5"
    ann, bob = await evening.table_of("ann", "bob", game="darts", flags=options)
    for thrower, total in zip([ann, bob] * 4, (100, 60, 45, 140, 85, 41, 135, 100), strict=True):
        await thrower.until(lambda t=thrower: t.game.may_move)
        await _move(thrower, str(total), ENTER)
    return ann, bob, "you will never get that"


async def fortyfives(evening):
    guests = ("bob", *(f"COMP{number}" for number in range(2, 6)))
    ann, bob = await evening.table_of("ann", *guests, game="45s", flags="-o sides=2")

    def is_worth_seeing():
        public = ann.game.public
        return public["number"] >= 3 and ann.game.may_move and ann.prompt.startswith("Play")

    await _follow_hints([ann, bob], is_worth_seeing)
    return ann, bob, "who has the five?"


async def _follow_hints(people, done):
    """Everyone makes the move that a robot would."""
    while True:
        person = await people[0].until(
            lambda: next((p for p in people if p.game.may_move or p.game.result_waits), None)
        )
        await asyncio.sleep(0.1)
        if done():
            return
        if person.game.over:
            raise SystemExit("The game ended with nothing worth a picture. Run this again.")
        if person.game.result_waits:
            person.game.go_on()
            continue
        heard = []
        person.session.on_message = heard.append
        person.game.ask_hint()
        advice = await person.until(lambda h=heard: [m for m in h if m.type == "advice"])
        await _move(person, advice[0].move, ENTER)


async def _move(person, *keys):
    sequence = person.game.view.sequence
    person.press(*keys)
    await person.until(lambda: person.game.view.sequence > sequence)


async def main(directory):
    directory.mkdir(exist_ok=True)
    scenes = {"bridge": bridge, "darts": darts, "chalk": chalk, "45s": fortyfives}
    for name, scene in scenes.items():
        with TemporaryDirectory() as scratch:
            async with Evening(Path(scratch)) as evening:
                shown, friend, remark = await scene(evening)
                friend.press(F2, remark)
                await shown.sees(remark)
                await asyncio.sleep(2)
                picture = picture_of(shown.screen).quantize(128, Image.Quantize.FASTOCTREE)
                picture.save(directory / f"{name}.png", optimize=True)


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1])))
