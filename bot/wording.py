"""Counts in English, which is all that the command line speaks."""


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """Return "1 word" or "2,315 words"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
