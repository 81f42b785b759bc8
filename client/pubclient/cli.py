"""The `pubclient` command. Each subcommand imports only what it needs."""

import gc
import os
import sys
from io import TextIOWrapper
from types import SimpleNamespace
from typing import TYPE_CHECKING, cast

from pubclient import BARE_COMMAND

if TYPE_CHECKING:
    from argparse import Namespace

    from pubclient.commands.context import Context

_STARTING_SECONDS = 2


def main() -> None:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, TextIOWrapper):
            # A name may have a letter that this terminal's encoding lacks.
            stream.reconfigure(errors="replace")
    # Importing makes many objects and little garbage, and the first screen waits for it.
    gc.disable()
    # Or pydantic would read every installed package's metadata, to look for them.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    arguments = read_arguments(sys.argv[1:])
    import asyncio

    from pubclient.commands.context import Context
    from pubprotocol.refusal import Refusal
    from pubprotocol.text import clean_lines

    try:
        with asyncio.Runner() as runner:
            runner.get_loop().call_later(_STARTING_SECONDS, _collect_garbage_again)
            runner.run(run(Context(arguments)))
    except Refusal as refusal:
        sys.exit(f"pubclient: {clean_lines(refusal.reason)}")
    except BrokenPipeError:
        sys.exit(1)
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        sys.exit(f"pubclient: {place}{error.strerror or error}")
    except KeyboardInterrupt:
        sys.exit(130)


def read_arguments(words: list[str]) -> "Namespace":
    if not words:
        return cast("Namespace", SimpleNamespace(**BARE_COMMAND))
    from pubclient.arguments import build_parser

    return build_parser().parse_args(words)


def _collect_garbage_again() -> None:
    gc.freeze()
    gc.enable()


async def run(context: "Context") -> None:
    """Raises a Refusal if the command cannot be carried out."""
    if context.arguments.run == "gateway":
        from pubclient.gateway.serving import serve

        await serve(context)
    elif context.arguments.run == "bluechip":
        from pubclient.bluechip import serving

        await serving.serve(context)
    else:
        from pubclient.commands.dispatch import dispatch

        await dispatch(context)
