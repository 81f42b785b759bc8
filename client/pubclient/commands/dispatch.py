"""Running the command that the arguments name. Only its own module is imported."""

from importlib import import_module

from pubclient.commands.context import Context


async def dispatch(context: Context) -> None:
    module, function = context.arguments.run.split(".")
    await getattr(import_module(f"pubclient.commands.{module}"), function)(context)
