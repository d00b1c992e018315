"""How to retype a value, for the hints of several messages."""

import re

_LONGEST_QUOTE = 70


def quoted(text: str) -> str:
    """`text` as YAML that is read exactly as it stands."""
    text = " ".join(text.split())
    if len(text) > _LONGEST_QUOTE:
        text = f"{text[: _LONGEST_QUOTE - 20]} ... {text[-15:]}"
    if '"' in text or "\\" in text:
        return "'" + text.replace("'", "''") + "'"
    return f'"{text}"'


def comma_advice(number: str) -> str:
    with_point = number.replace(",", ".")
    if re.search(r"[1-9]\d*,\d{3}$", number):
        return f"write `{number.replace(',', '')}` if it is thousands, or `{with_point}` if it is a fraction"
    return f"write `{with_point}`"
