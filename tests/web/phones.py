"""A real browser at a real pub, under a name that is not localhost: plain HTTP lacks some APIs.

async def test_a_guest_comes_in(phones):
    ann = await phones.enter("ann")
    await ann.tap("Bridge")
    await ann.sees("New table")
"""

import re
import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright, expect

from tests.end_to_end.evening import PATIENCE, Evening

HOST = "pub.test"
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
UPRIGHT, ON_ITS_SIDE, TABLET, DESKTOP = (360, 640), (640, 360), (820, 1180), (1366, 768)
# The browser reaches loopback, and nothing else.
_FLAGS = ["--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND", "--no-proxy-server"]

expect.set_options(timeout=PATIENCE * 1000)


class Phone:
    """One browser, with storage of its own."""

    def __init__(self, page, faults):
        self.page = page
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))

    def button(self, name):
        """By its whole name, as a screen reader gives it, or by a pattern. In any open dialog."""
        reachable = self.page.locator("dialog[open], #pub:not(:has(dialog[open]))")
        return reachable.get_by_role("button", name=name, exact=True)

    async def tap(self, *names):
        for name in names:
            await self.button(name).tap()

    async def choose(self, label, option):
        await self.page.get_by_role("combobox", name=label).select_option(label=option)

    async def fill(self, label, text):
        await self.page.get_by_label(label).fill(text)

    async def sees(self, *texts):
        for text in texts:
            shown = self.page.locator("#pub").get_by_text(text).filter(visible=True)
            await expect(shown.first).to_be_visible()

    async def is_told(self, headline):
        """What the bar starts with."""
        await expect(self.page.locator("header h1")).to_have_text(re.compile(f"^{headline}"))

    async def come_in(self, name):
        await self.fill("Your name", name)
        await self.page.keyboard.press("Enter")

    async def say(self, line):
        await self.tap(re.compile("Talk$"))
        await self.fill("Say something", line)
        await self.tap("Say", "Close")

    async def out_of_reach(self):
        """The table's buttons and cards that are covered, off the screen, or too thin to hit."""
        return await self.page.locator("main button").evaluate_all(
            """all => all.filter(button => {
                const { x, y, width, height, right, bottom } = button.getBoundingClientRect();
                const top = document.elementFromPoint(x + width / 2, y + height / 2);
                return !button.contains(top) || Math.min(x, y) < 0 || Math.min(width, height) < 24
                    || right > innerWidth || bottom > innerHeight;
            }).map(button => button.ariaLabel ?? button.textContent)"""
        )

    async def resize(self, size):
        await self.page.set_viewport_size({"width": size[0], "height": size[1]})


class Phones:
    """`evening` runs terminals at the same pub."""

    def __init__(self, evening, browser):
        self.evening, self.browser, self.faults = evening, browser, []
        port = re.search(r"browser: +\S+:(\d+)", evening.pub.said)[1]
        # So that it comes back on the same port.
        evening.pub.settings["web_port"] = port
        self.url = f"http://{HOST}:{port}"

    async def new(self, size=UPRIGHT, touch=True, **options):
        viewport = {"width": size[0], "height": size[1]}
        context = await self.browser.new_context(
            viewport=viewport, has_touch=touch, is_mobile=touch, **options
        )
        context.set_default_timeout(PATIENCE * 1000)
        return Phone(await context.new_page(), self.faults)

    async def open(self, path="/", **options):
        phone = await self.new(**options)
        await phone.page.goto(self.url + path)
        return phone

    async def enter(self, name, **options):
        phone = await self.open(**options)
        await phone.come_in(name)
        await phone.is_told("The lobby")
        return phone

    async def beside(self, host, name, *robots, game="bridge", flags="", **options):
        """A terminal that invites a phone to the first seat after its own, and the phone."""
        phone = await self.enter(name, **options)
        terminal = self.evening.run(host, f"invite {name} {' '.join(robots)} --game {game} {flags}")
        await phone.page.locator(".banner").get_by_role("button", name="Accept").press("Enter")
        await terminal.until(lambda: terminal.session and hasattr(terminal.game, "view"), "play")
        await expect(phone.page.locator("header")).not_to_contain_text("The lobby")
        return terminal, phone


@asynccontextmanager
async def phones_at_a_pub(directory, **settings):
    """Any error in a page, or breach of its content policy, fails the test."""
    evening = Evening(directory, web=1, web_port=0, web_hosts=HOST, **settings)
    async with evening, async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=_FLAGS)
        phones = Phones(evening, browser)
        try:
            yield phones
        finally:
            await browser.close()
            assert not phones.faults, "\n".join(phones.faults)
