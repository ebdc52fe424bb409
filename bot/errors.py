"""The error that whoever hosts the bot can mend."""


class SetupError(Exception):
    """A setting, file or server is not as it must be. The message is one line, fit to show."""
