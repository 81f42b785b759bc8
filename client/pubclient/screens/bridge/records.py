"""A deal under review, with its post-mortem."""

from collections.abc import Sequence
from typing import Any, cast

from pubclient.screens.bridge import post_mortem
from pubclient.screens.bridge.screen import BridgeScreen
from pubclient.screens.game import GameScreen
from pubclient.screens.records.extras import GameRecords
from pubclient.screens.records.hand import ReviewedHand
from pubclient.shell.page import Page
from pubclient.shell.screen import Command
from pubclient.shell.session import Session
from pubprotocol.bridge.views import BridgePublic, CostlyCard, Findings
from pubprotocol.messages.answers import PostMortem, Replay
from pubprotocol.messages.client import Analyse
from pubprotocol.messages.codec import checked_findings
from pubprotocol.messages.server import Refused, Report, Welcome


class ReviewedDeal(ReviewedHand):
    noun = "deal"

    def __init__(self, session: Session, replay: Replay) -> None:
        super().__init__(session, replay)
        self._findings: Findings | None = None
        self._asked = self._solving = self._page_wanted = False

    @property
    def ended(self) -> BridgePublic:
        return cast(BridgePublic, self.views[-1].public)

    def go_to(self, step: int) -> None:
        super().go_to(step)
        # Not on arrival: leafing through the deals should not set the solver to work on each.
        if not self._asked and self.session.link.online:
            self._ask()

    def screen(self) -> GameScreen[Any, Any, Any]:
        screen = cast(BridgeScreen, super().screen())
        screen.costly = self._costly()
        return screen

    def remark(self) -> str:
        plays = self.views[self.step].public["plays"]
        before = self.views[max(0, self.step - 1)].public["plays"]
        costly = self._costly().get(plays[-1]) if len(plays) > len(before) else None
        return self.screen().shown(post_mortem.verdict_on(costly)) if costly else ""

    def commands(self) -> Sequence[Command]:
        summary = "Makeable contracts, par, and the cards that cost a trick."
        return [Command("postmortem", summary, self._open_post_mortem, key="f6")]

    def help(self) -> list[str]:
        return [
            "",
            "# The post-mortem",
            "/postmortem shows what each seat could make and par, with best play and all four "
            f"hands in view. A card marked {post_mortem.MARK} cost its side a trick by that "
            "standard, though it may have been right on what its player knew.",
        ]

    def receive(self, message: Report) -> None:
        if not self._solving:
            return
        if isinstance(message, PostMortem):
            if (message.table, message.hand) == (self.replay.table, self.replay.hand):
                self._findings, self._solving = checked_findings(message, self.replay.game), False
                if self._page_wanted:
                    self._open_post_mortem("")
        elif isinstance(message, Refused) and message.request == "analyse":
            # A pub with no solver should not say so to someone who is only stepping through.
            if not self._page_wanted:
                self.session.note = None
            self._solving = self._page_wanted = False
        elif isinstance(message, Welcome):
            self._ask()

    def _costly(self) -> dict[str, CostlyCard]:
        return post_mortem.costly_cards(self._findings) if self._findings else {}

    def _ask(self) -> None:
        self.session.send(Analyse(table=self.replay.table, hand=self.replay.hand))
        self._asked = self._solving = True

    def _open_post_mortem(self, _: str) -> None:
        if self._findings:
            self.session.note = None
            self.session.open_overlay(_PostMortemPage(self, self._findings))
            return
        if not self._solving:
            self._ask()
        self._page_wanted = True
        self.session.tell("Solving…")


class _PostMortemPage(Page):
    def __init__(self, deal: ReviewedDeal, findings: Findings) -> None:
        lines = post_mortem.post_mortem_lines(findings, deal.ended)
        super().__init__(deal.session, f"Post-mortem of deal {deal.replay.hand}", lambda: lines)
        self._words = post_mortem.post_mortem_in_words(findings, deal.ended)

    def describe(self) -> list[str]:
        return [self.title, *self._words]

    def commands(self) -> Sequence[Command]:
        close = self.session.close_overlay
        return [Command("close", "Back to the deal.", lambda _: close(), key="f6")]


class BridgeRecords(GameRecords):
    hand_type = ReviewedDeal


RECORDS = BridgeRecords()
