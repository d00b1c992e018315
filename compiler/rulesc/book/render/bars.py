"""A bar drawn with characters."""

from fractions import Fraction

_EIGHTHS = " ▏▎▍▌▋▊▉"


def text_bar(share: Fraction, width: int) -> str:
    """`share` of the full width, and never nothing for a share above zero."""
    length = round(share * width * 8)
    if share > 0:
        length = max(length, 1)
    full, eighths = divmod(length, 8)
    return ("█" * full + _EIGHTHS[eighths]).rstrip()
