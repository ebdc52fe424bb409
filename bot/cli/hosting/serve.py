"""`wordler serve`."""


def serve() -> None:
    """Run the Telegram bot until it is stopped."""
    import asyncio

    from bot.config import load_settings
    from bot.logs import configure_logging

    settings = load_settings()
    settings.require_token()
    configure_logging(settings)

    from bot.telegram import startup

    asyncio.run(startup.serve(settings))
