"""`wordler serve`."""

from typing import Annotated

import typer

TakeOver = Annotated[
    bool, typer.Option("--take-over", help="Poll even though someone else's webhook is set.")
]


def serve(take_over: TakeOver = False) -> None:
    """Run the Telegram bot until it is stopped."""
    import asyncio

    from bot.config import load_settings
    from bot.logs import configure_logging

    settings = load_settings()
    settings.require_token()
    configure_logging(settings)

    from bot.telegram import startup

    # PostgreSQL's driver can't use the default loop of Windows.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(startup.serve(settings, take_over))
