"""What CLDR knows of a language, by way of Babel. That is slow to import, so it waits until it is needed."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel import Locale

PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")
_OTHER_LETTER = re.compile(r"[^\W\d_\x00-\u036f\u1e00-\u1eff]")
_RIGHT_TO_LEFT_SCRIPTS = ("adlm", "arab", "hebr", "nkoo", "rohg", "syrc", "thaa")


def web_tag(language: str) -> str:
    """As HTML's `lang` takes it: `pt_BR` is `pt-BR` there."""
    return language.replace("_", "-")


@cache
def _locale(language: str) -> Locale | None:
    """A region or a variant that CLDR lacks falls back on the language itself."""
    from babel import Locale, UnknownLocaleError

    parts = web_tag(language).split("-")
    while parts:
        try:
            return Locale.parse("_".join(parts))
        except (UnknownLocaleError, ValueError):
            parts.pop()
    return None


def plural_rules(language: str) -> Mapping[str, str]:
    """The condition for each form but `other`, as in `v in 0 and i mod 10 in 2..4`."""
    locale = _locale(language)
    rules = locale.plural_form.rules if locale else {}
    # Releases of CLDR spell one condition both as `0,1` and as `0..1`.
    return {form: re.sub(r"(?<= )0,1(?![\d.,])", "0..1", rules[form]) for form in PLURAL_FORMS if form in rules}


def is_right_to_left(language: str) -> bool:
    if language in ("en", "ru"):
        return False
    scripts = [part.lower() for part in web_tag(language).split("-")[1:] if len(part) == 4 and part.isalpha()]
    if scripts:
        return scripts[0] in _RIGHT_TO_LEFT_SCRIPTS
    locale = _locale(language)
    return locale is not None and locale.text_direction == "rtl"


def likeliest_language(text: str, languages: Sequence[str]) -> str:
    """For text that names none: the first of them that is like it in having only Latin letters, or not."""
    if len(set(languages)) == 1:
        return languages[0]
    return next((tag for tag in languages if _is_written_in_latin(tag) == _is_latin(text)), languages[0])


def _is_latin(text: str) -> bool:
    return not _OTHER_LETTER.search(text)


@cache
def _is_written_in_latin(language: str) -> bool:
    return language == "en" or (language != "ru" and _is_latin(own_name(language)))


def base_language(language: str) -> str:
    """Without its region or script."""
    return web_tag(language).partition("-")[0].lower()


def own_name(language: str) -> str:
    """What its speakers call it."""
    locale = _locale(language)
    name = (locale.get_display_name() if locale else None) or language
    return name[:1].upper() + name[1:]


def gettext_plurals(language: str) -> str:
    """The `Plural-Forms` header of a catalogue."""
    from babel.messages.plurals import get_plural

    return str(get_plural(_locale(language) or "en"))
