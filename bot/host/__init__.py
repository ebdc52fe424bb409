"""What whoever hosts the bot sees and controls: the settings, the files and the log."""


class SetupError(Exception):
    """A setting, file or server is not as it must be. The message is one line, fit to show."""
