"""The engine's answers in plain English."""


def counted(number: int, noun: str) -> str:
    """As in "1 move" and "1,200 moves"."""
    return f"{number:,} {noun}{'s' * (number != 1)}"
