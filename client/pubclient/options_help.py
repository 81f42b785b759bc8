"""A game's options for `--help`, from its options model."""

import textwrap
from collections.abc import Iterator
from typing import Literal, get_args, get_origin

from pydantic.fields import FieldInfo

from pubclient.screens.catalogue import GAMES, options_type_for
from pubprotocol.events.options import KINDS, OPTIONS_OF, EventOptions
from pubprotocol.events.orders import USAGES
from pubprotocol.options import GameOptions
from pubprotocol.text import listed

_WIDTH = 79
_INDENT = " " * 6


def options_help(game: str) -> str:
    """Of every game, unless one is named."""
    games = [game.lower()] if game.lower() in GAMES else GAMES
    return "\n\n".join("\n".join(_lines(options_type_for(name))) for name in games)


def event_options_help() -> str:
    lines = ["options of an event, each as -o KEY=VALUE, beside those of its game:"]
    for key, field in EventOptions.model_fields.items():
        kinds = listed([kind for kind in KINDS if key in OPTIONS_OF[kind]])
        lines.append(f"  {key}={_values(field)}  (default: {_typed(field.default)})")
        about = f"{field.description} For {kinds}."
        lines += textwrap.wrap(about, _WIDTH, initial_indent=_INDENT, subsequent_indent=_INDENT)
    orders = (f"  {word} {usage}".rstrip() for word, (_, usage) in USAGES.items())
    return "\n".join([*lines, "", "orders:", *orders])


def _lines(model: type[GameOptions]) -> Iterator[str]:
    defaults = model.model_validate(model.preferred)
    yield f"options of {model.game}, each as -o KEY=VALUE:"
    for key, field in model.model_fields.items():
        yield f"  {key}={_values(field)}  (default: {_typed(getattr(defaults, key))})"
        about = [field.description or "", *_meanings(defaults, key), *_conditions(model, key)]
        yield from textwrap.wrap(
            " ".join(about), _WIDTH, initial_indent=_INDENT, subsequent_indent=_INDENT
        )
    if model.styles:
        yield f"  --style {'|'.join(model.styles)}  (default: {model.styles[0]})"


def _values(field: FieldInfo) -> str:
    if field.annotation is bool:
        return "true|false"
    if words := _words(field):
        return "|".join(words)
    bounds = [getattr(m, end) for end in ("ge", "le") for m in field.metadata if hasattr(m, end)]
    if len(bounds) == 2:
        return "..".join(map(str, dict.fromkeys(bounds)))
    return "NUMBER" if field.annotation in (int, float) else "TEXT"


def _words(field: FieldInfo) -> tuple[str, ...]:
    return get_args(field.annotation) if get_origin(field.annotation) is Literal else ()


def _typed(value: object) -> str:
    return str(value).lower() or "none"


def _meanings(defaults: GameOptions, key: str) -> list[str]:
    """For numbers that the form shows as words."""
    named = [
        f"{value} is {label}"
        for value, label in defaults.choices(key)
        if type(value) is int and label != str(value)
    ]
    return [f"With {defaults.players} players, {listed(named)}."] if named else []


def _conditions(model: type[GameOptions], key: str) -> Iterator[str]:
    for other, field in model.model_fields.items():
        words = _words(field)
        fitting = [
            word for word in words if key in model.model_validate({other: word}).applicable()
        ]
        if 0 < len(fitting) < len(words):
            yield f"Only with {other}={'|'.join(fitting)}."
