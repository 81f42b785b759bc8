"""The Expert's judgement: a close choice is settled by bidding out many likely layouts."""

from collections.abc import Sequence
from random import Random

import numpy as np

from pubserver.robots.bridge.bidding.book import Page
from pubserver.robots.bridge.bidding.judgement.choices import choices
from pubserver.robots.bridge.bidding.judgement.layouts import likely_layouts
from pubserver.robots.bridge.bidding.judgement.trial import Trial
from pubserver.robots.bridge.bidding.judgement.worth import Stakes
from pubserver.robots.bridge.bidding.rules import FORCING
from pubserver.robots.bridge.bidding.valuation import Batch

# The layouts tried at each look.
_LOOKS = (50, 150, 400)
# A call that is worse by so many standard errors gets no further look.
_HOPELESS = 1.5
# In IMPs. It takes many layouts to show what can be made of partner's answer to a forcing call.
_WORTH_OF_AN_ANSWER = 0.7
# To be preferred to the book's call, another must beat its margin by so many standard errors.
_CERTAINTY = 0.5
# Pages of the book consulted, after which no further look is taken.
_MOST_WORK = 2500


def experts_call(
    pages: Sequence[Page], hand: Sequence[str], stakes: Stakes, generator: Random, effort: float
) -> str:
    page, held = pages[-1], Batch.of(hand)
    margins = choices(page, held)
    book = next(iter(margins))
    if len(margins) == 1:
        return book
    made = list(zip(pages, page.situation.calls, strict=False))
    random = np.random.default_rng(generator.getrandbits(64))
    trial = Trial(likely_layouts(hand, page, made, _LOOKS[-1], random), held, page, stakes, random)
    for count in _LOOKS:
        gains = trial.gains(margins, count)
        best = max(gains, key=lambda call: gains[call].less(_CERTAINTY))
        for call, gain in gains.items():
            asks = page.usual_meaning(call)[0].kind in FORCING
            hope = gain.less(-_HOPELESS) + _WORTH_OF_AN_ANSWER * asks
            if call != book and hope < gains[best].less(_CERTAINTY):
                del margins[call]
        if len(margins) == 1 or trial.work > _MOST_WORK * effort:
            break
    return best
