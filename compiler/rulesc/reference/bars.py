"""A bar drawn with characters."""

from fractions import Fraction

_EIGHTHS = " ▏▎▍▌▋▊▉"


def text_bar(share: Fraction, width: int) -> str:
    """`share` of the full width, and never nothing for a share above zero."""
    full, eighths = divmod(max(round(share * width * 8), int(share > 0)), 8)
    return ("█" * full + _EIGHTHS[eighths]).rstrip()
