"""The bridge robot: it calls, plays, claims and answers claims."""

from dataclasses import dataclass, replace
from random import Random
from typing import Self

from pubprotocol.bridge.moves import Answer, Claim
from pubprotocol.bridge.options import BridgeOptions
from pubprotocol.bridge.views import ROBOTS_READING, BridgePrivate, BridgePublic, Findings
from pubprotocol.players import Skill
from pubserver.robots.bridge import solver
from pubserver.robots.bridge.bidding import choose_call, explain_call
from pubserver.robots.bridge.claims.judgement import accepts, has_the_rest
from pubserver.robots.bridge.play.position import BridgeView, Position
from pubserver.robots.bridge.play.thumb import beginner_card, intermediate_card
from pubserver.robots.bridge.post_mortem import findings
from pubserver.robots.robot import Robot


@dataclass(frozen=True)
class BridgeRobot(Robot[BridgeOptions, BridgePublic, BridgePrivate]):
    effort: float = 1

    def searches(self, view: BridgeView, skill: Skill) -> bool:
        has_a_choice = len(view.private.get("legal", ())) > 1
        return skill == "expert" and has_a_choice and solver.available()

    def with_effort(self, effort: float) -> Self:
        return replace(self, effort=effort)

    def choose(self, view: BridgeView, skill: Skill, generator: Random) -> str:
        public = view.public
        may_claim = public["phase"] == "play" and not public["claim_refused"]
        if may_claim and view.options.claims != "none" and has_the_rest(Position.of(view)):
            return str(Claim())
        return self.advise(view, skill, generator)

    def quick_move(self, view: BridgeView) -> str:
        if view.public["phase"] == "claim":
            return str(Answer(accepts=accepts(view, quickly=True)))
        return self.advise(view, "intermediate", Random())

    def advise(self, view: BridgeView, skill: Skill, generator: Random) -> str:
        """Never a claim: whoever asks wants to know which card to play."""
        if self.limitation(skill):
            skill = "intermediate"
        if view.public["phase"] == "auction":
            return choose_call(view, skill, generator, self.effort)
        if view.public["phase"] == "claim":
            return str(Answer(accepts=accepts(view)))
        if skill == "expert":
            # It brings numpy, which the server's own process has no use for.
            from pubserver.robots.bridge.expert.search import expert_card

            return expert_card(view, generator, self.effort)
        position = Position.of(view)
        return beginner_card(position) if skill == "beginner" else intermediate_card(position)

    def explain(self, view: BridgeView, subject: str) -> str:
        """The robots' reading is never given as what a person has agreed with their partner."""
        for place, meaning in view.private.get("alerts", ()):
            if subject == f"#{place}":
                return f"Alerted: {meaning or 'ask its bidder what it means.'}"
        return ROBOTS_READING + explain_call(view, subject)

    def post_mortem(self, dealt: BridgePrivate, ended: BridgePublic) -> Findings:
        return findings(dealt["hands"], ended)

    def default_skill(self) -> Skill:
        return "expert" if solver.available() else "intermediate"

    def limitation(self, skill: Skill) -> str | None:
        if skill != "expert" or solver.available():
            return None
        return f"Expert robots are playing as Intermediate. {solver.why_not()}"


ROBOT = BridgeRobot()
