"""Whether a colour can be read on the page, by the contrast that WCAG 2 defines. Each is written as `#rrggbb`."""

from __future__ import annotations

from colorsys import hls_to_rgb, rgb_to_hls

# `--paper` and `--tint` of the HTML book. The PDF's paper is white, which is lighter than either.
PAPER, _TINT = "#fffdf9", "#f4efe5"
# What WCAG asks of text at level AA. Not every heading is large enough for its lower limit of 3.
LEAST_CONTRAST = 4.5


def contrast(first: str, second: str) -> float:
    darker, lighter = sorted((_luminance(first), _luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


def darkened(colour: str) -> str:
    """The lightest colour of its hue and saturation that can be read on the tint of an entry, and so on the paper."""
    hue, lightness, saturation = rgb_to_hls(*_channels(colour))
    while contrast(colour, _TINT) < LEAST_CONTRAST:
        lightness -= 0.002
        colour = "#" + bytes(round(each * 255) for each in hls_to_rgb(hue, lightness, saturation)).hex()
    return colour


def _channels(colour: str) -> list[float]:
    return [byte / 255 for byte in bytes.fromhex(colour[1:])]


def _luminance(colour: str) -> float:
    red, green, blue = (
        each / 12.92 if each <= 0.04045 else float(((each + 0.055) / 1.055) ** 2.4) for each in _channels(colour)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
