"""What a new-table form needs from an options model, whichever client draws it."""

from collections.abc import Sequence
from itertools import combinations
from typing import Any

from pydantic import ValidationError

from pubprotocol.messages.answers import Choice, Form, FormField
from pubprotocol.options import GameOptions, Settings
from pubprotocol.refusal import Refusal, first_fault


def fault_in(model: type[GameOptions], settings: Settings) -> str:
    try:
        model.model_validate(settings)
    except ValidationError as error:
        return first_fault(error)
    return ""


def without_clashes(
    model: type[GameOptions], wishes: Settings, movable: Sequence[str], most: int
) -> dict[str, Any]:
    """With the fewest of `movable` left out, and `most` at most. Raises a Refusal if none do."""
    yielding = (names for n in range(most + 1) for names in combinations(movable, n))
    tries = ({k: v for k, v in wishes.items() if k not in names} for names in yielding)
    granted = next((settings for settings in tries if not fault_in(model, settings)), None)
    if granted is None:
        firm = {name: wish for name, wish in wishes.items() if name not in movable}
        raise Refusal("bad_option", fault_in(model, firm) or fault_in(model, wishes))
    return granted


def form_for(model: type[GameOptions], wishes: Settings) -> Form:
    """The last wish is firm, and earlier ones give way to it."""
    known = {key: wish for key, wish in wishes.items() if key in model.model_fields}
    # Each more that may yield multiplies the pub's work.
    granted = without_clashes(model, known, list(known)[:-1], most=2)
    options = model.model_validate({**model.preferred, **granted})
    seats, models = range(options.players), model.model_fields
    return Form(
        game=model.game,
        summary=options.summary(),
        fields=[
            FormField(
                key=key,
                title=models[key].title or key,
                about=models[key].description or "",
                value=getattr(options, key),
                choices=[Choice(value=v, label=label) for v, label in options.choices(key)],
            )
            for key in options.applicable()
        ],
        labels=[options.seat_label(seat) for seat in seats],
        sides=[options.side_of(seat) for seat in seats],
        styles=list(model.styles),
        scored=options.is_scored(),
    )
