"""The `pubclient` command. Each subcommand imports only what it needs."""

import asyncio
import gc
import sys
from io import TextIOWrapper
from typing import TYPE_CHECKING

from pubclient.arguments import build_parser

if TYPE_CHECKING:
    from pubclient.commands.context import Context


def main() -> None:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, TextIOWrapper):
            # A name may have a letter that this terminal's encoding lacks.
            stream.reconfigure(errors="replace")
    arguments = build_parser().parse_args()
    # Importing makes many objects and little garbage, and the first screen waits for it.
    gc.set_threshold(50_000)
    from pubclient.commands.context import Context
    from pubprotocol.refusal import Refusal
    from pubprotocol.text import clean_lines

    try:
        asyncio.run(run(Context(arguments)))
    except Refusal as refusal:
        sys.exit(f"pubclient: {clean_lines(refusal.reason)}")
    except BrokenPipeError:
        sys.exit(1)
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        sys.exit(f"pubclient: {place}{error.strerror or error}")
    except KeyboardInterrupt:
        sys.exit(130)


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
