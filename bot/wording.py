"""Numbers in plain words, alike in chat, in pictures and in the shell."""


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """Return "1 word" or "2,315 words"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def percent(share: float) -> str:
    """Never rounded to a certainty that isn't one."""
    if 0 < share < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= share < 1 else f"{share:.0%}"
