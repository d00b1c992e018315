"""Just enough English grammar to put an editor's label into a sentence. It goes by closed lists of words.

A label that they do not settle is `OTHER`, whose sentences suit any label.
"""

from __future__ import annotations

import re
from enum import Enum, auto

from .words import Words, plain, words


class Kind(Enum):
    CLAUSE = auto()  # Helper is close by
    VERB = auto()  # Needs first aid
    STATE = auto()  # Stunned; In a fight
    EVENT = auto()  # Critical hit
    SORT = auto()  # Player character
    OTHER = auto()


def _set(text: str) -> frozenset[str]:
    return frozenset(text.split())


_DETERMINERS = _set("a an the your one my their its his her our each every any no this that mine theirs yours what who")
_SUBJECTS = _set("you it they there we he she")
_PREPOSITIONS = _set(
    "about across after against at before behind by during for from in into near of off on out outside over per"
    " through to under up upon with within without"
)
_MODALS = _set("can cannot may must should will")
_BEING = _set("is are was were")
_VERBS = _set(
    "adds affects allows applies breaks burns carries causes changes comes deals dies does ends fails falls fights"
    " fits flees flies gains gets gives goes grants has helps holds ignores keeps knows lands leads loses makes needs"
    " owns protects requires resists sees shoots speaks stays succeeds suffers suits survives swims takes uses wakes"
    " wants wears wields wins works"
)
_ADJECTIVES = _set(
    "able aboard active adjacent afraid airborne alert alive aloft alone angry asleep awake aware bad blind bound"
    " broken bulky busy calm chosen close cold dark dead deaf dim drawn drunk dry easy eligible elite empty fit found"
    " free friendly frozen full given good hard heavy hidden hostile hot hungry hurt ill immune insane legal lit lost"
    " loud loyal lucky mad magical mundane native open out petty present proficient prone quiet rare ready resistant"
    " safe sane seen shaken sick silent stuck taken thirsty thrown unaware undead underwater unseen weak wet worn"
)
_ADJECTIVE_ENDINGS = ("ed", "ing", "ous", "ful", "less", "able", "ible")
_NOUNS_LIKE_ADJECTIVES = _set(
    "bleed blessing building cable creed ending evening greed king lightning meeting morning need opening rating ring"
    " sling speed steed string table thing training warning wing"
)
_EVENTS = _set(
    "ambush botch breakthrough catastrophe complication crit critical defeat disaster draw failure fumble hit jackpot"
    " loss match misfire mishap miss setback success surprise tie triumph twist victory win"
)
_SORTS = _set(
    "action attack battle character check contest creature escape fight foe getaway monster spell test weapon"
)
_THINGS_MADE = _set("attack attempt check dive jump leap roll save test throw")
_DICE = _set("die dice face faces roll")
_ORDINALS = _set("first second third last other next best worst")
# Those that rules are named for, as "Strike" or as "Taking damage".
_DEEDS = _set(
    "add advance aim apply ask attack build burn buy carry case cast check choose climb craft create deal defend"
    " dodge draw drink drop eat end endure enter face fall fight find flee forage gain give grapple haggle heal hide"
    " hire hunt improve inflict judge jump learn level load lose make mark meet move muster parry pay pick push raise"
    " recover regain reload repair reroll resist rest roll run search sell serve shoot spend split start strike suffer"
    " swap swim take tend throw tick train travel use"
)
_QUANTIFIERS = ("any", "every", "all", "no", "some", "each", "either", "both", "at")
# Before a noun, these are never mere adjectives, as "Starting" and "Running" can be.
_PLAIN_DEEDS = _set("add apply deal draw endure face gain inflict lose make mark pay regain spend suffer swap take")
_IRREGULAR = {"are": "is", "have": "has", "do": "does", "were": "was", "go": "goes"}
_PARTICIPLES = {"take": "taken", "lose": "lost", "spend": "spent", "deal": "dealt", "pay": "paid", "endure": "endured"}
_PLURALS = _set("dice people men women children feet")


def _words_of(label: str) -> list[str]:
    return label.casefold().split() or [""]


def _is_adjective(word: str) -> bool:
    return (
        word in _ADJECTIVES
        or word.count("-") > 1
        or (word.endswith(_ADJECTIVE_ENDINGS) and word not in _NOUNS_LIKE_ADJECTIVES)
    )


def _is_simple_noun(parts: list[str]) -> bool:
    """With no article, preposition or conjunction, so that its last word is what it is."""
    return not any(word in _DETERMINERS or word in _PREPOSITIONS or word in ("and", "or", "not") for word in parts)


def kind_of(label: str) -> Kind:
    first, *rest = parts = _words_of(label)
    if first in ("when", "if", "whether") or parts[-1] in ("when", "if") or "?" in label or ":" in label:
        return Kind.OTHER
    if first in _VERBS or (rest and (first in _MODALS or first == "is")):
        return Kind.VERB if rest else Kind.OTHER
    if first in _SUBJECTS or any(word in _BEING or word in _MODALS or word in _VERBS for word in rest):
        return Kind.CLAUSE
    if "," in label or "and" in parts or "or" in parts:
        is_states = all(_is_adjective(word.rstrip(",")) for word in parts if word not in ("and", "or"))
        return Kind.STATE if is_states and "and" not in parts else Kind.OTHER
    if is_event(label):
        return Kind.EVENT
    if parts[-1] in _SORTS and _is_simple_noun(parts):
        return Kind.SORT
    if rest and (first in ("not", "already", "still") or first in _PREPOSITIONS):
        return Kind.STATE
    if first.endswith("ly") and rest and first not in ("ally", "family", "rally", "supply"):
        first, *rest = rest
    is_qualified = not rest or rest[0] in _PREPOSITIONS or rest[0] in ("fast", "hard") or rest[0].endswith("ly")
    return Kind.STATE if _is_adjective(first) and is_qualified else Kind.OTHER


def is_deed(label: str) -> bool:
    """Whether it says what someone does, as "Falls" and "May re-enlist" do, and "Can be made" does not."""
    first, *rest = _words_of(label)
    return (first in _VERBS or first in _MODALS) and rest[:1] != ["be"]


def is_command(label: str) -> bool:
    """As a yes-or-no input that stands for a choice is: "Take control", "Find an opening"."""
    first, *rest = _words_of(label)
    if not rest:
        return first in ("recommit", "reroll", "retreat", "surrender")
    has_object = rest[0] in _DETERMINERS or rest[0] == "it"
    is_verb = first in _PLAIN_DEEDS or first in ("burn", "use") or (has_object and (first in _DEEDS or rest[0] == "it"))
    return is_verb and kind_of(label) != Kind.CLAUSE and not _is_adjective(rest[-1])


def is_relation(label: str) -> bool:
    """As "Helps with" is, between a row and what its cell holds."""
    first, *rest = _words_of(label)
    return len(rest) == 1 and rest[0] in _PREPOSITIONS and first.endswith("s") and first not in ("bonus", "points")


def is_event(label: str) -> bool:
    parts = _words_of(label)
    head = parts[: parts.index("with")] if "with" in parts[1:] else parts
    return head[-1] in _EVENTS and _is_simple_noun(head)


def is_made(name: str) -> bool:
    """Whether one makes a rule of this name, as a Save, and does not resolve it, as Taking damage."""
    first, *_ = parts = _words_of(name)
    return parts[-1] in _THINGS_MADE and _is_simple_noun(parts) and _deed_of(first) not in _PLAIN_DEEDS


def as_command(name: str) -> str | None:
    """A rule's name as something to do, if it names a deed: "Take damage" for "Taking damage"."""
    first, *rest = name.split() or [""]
    if first.casefold() in _DEEDS:
        return name if not rest or rest[0].casefold() in _DETERMINERS or rest[0][0].isupper() else None
    if rest and _is_simple_noun(_words_of(rest[0])) and _deed_of(first) not in _PLAIN_DEEDS:
        return None
    is_twofold = len(rest) > 1 and rest[0] in ("and", "or")
    verb, other = _deed_of(first), _deed_of(rest[1]) if is_twofold else None
    if not verb or (is_twofold and not other):
        return None
    return " ".join([verb.capitalize(), *([rest[0], other, *rest[2:]] if other else rest)])


def _deed_of(gerund: str) -> str | None:
    stem = gerund.casefold().removesuffix("ing")
    return next((word for word in (stem, f"{stem}e", stem[:-1]) if word in _DEEDS and stem != gerund.casefold()), None)


def is_participle(label: str) -> bool:
    return _words_of(label)[0] in ("kept", "paid", "got", "left", "spent", "won", "beaten", "bet", "staked", "risked")


def participle_of(verb: str) -> str | None:
    is_regular = verb in ("add", "gain", "heal", "inflict", "mark", "recover", "regain", "suffer")
    return f"{verb}ed" if is_regular else _PARTICIPLES.get(verb)


def singular(label: str) -> str | None:
    """Of a plural that is formed in the usual way."""
    if (
        not is_plural(label)
        or head_of(label) != label.split()[-1]
        or label.endswith(("ves", "ies"))
        or label[-1] != "s"
    ):
        return None
    return label[:-2] if label.endswith(("ches", "shes", "xes", "sses", "eroes", "nuses", "tuses")) else label[:-1]


def done_by(subject: Words, command: Words) -> Words:
    """ "The Foe takes 2 stress". Where a second verb may follow the first, it is "have the Foe take 2 stress"."""
    verb, space, rest = command[0].text.partition(" ")
    after_joiners = re.findall(r"(?:\b(?:and|or|then)|[,;.]) ([a-z]+)", plain(command))
    is_one_verb = all(
        word in _DETERMINERS or word in _PREPOSITIONS or word in ("if", "adding") for word in after_joiners
    )
    is_many = is_plural(plain(subject)) and not plain(subject).startswith("each ")
    if (
        not is_one_verb
        or not verb.isalpha()
        or not verb.islower()
        or _is_adverb(verb)
        or verb in ("be", "do")
        or is_many
    ):
        return words("have ", subject, " ", command)
    return words(subject, " ", [command[0]._replace(text=of_one(verb) + space + rest), *command[1:]])


def _is_adverb(word: str) -> bool:
    is_a_verb = word in ("apply", "fly", "multiply", "rally", "reply", "supply", "tally")
    return word in _PREPOSITIONS | _set("also always either first if never now then") or (
        word.endswith("ly") and not is_a_verb
    )


def is_period(label: str) -> bool:
    return label in ("Round", "Turn", "Day", "Hour", "Week", "Month", "Year", "Watch", "Term", "Attempt")


def is_quantity(label: str) -> bool:
    """Whether a number's label can follow "the", as "Severity" can and "Kept" cannot."""
    first, *rest = parts = _words_of(label)
    is_adjective = is_participle(label) or (first in _ORDINALS and not rest)
    is_word = len(first) > 2 or bool(rest)
    return (
        is_word
        and is_noun(label)
        and kind_of(label) in (Kind.OTHER, Kind.EVENT, Kind.SORT)
        and not (is_adjective and len(parts) < 3)
    )


def is_of_dice(label: str) -> bool:
    """Such a label needs "the", as one of a quantity does not."""
    parts = _words_of(label)
    return parts[-1] in _DICE and _is_simple_noun(parts) and parts[0] != "extra"


def wants_a_noun(label: str) -> bool:
    """ "Worn" and "First" do not say what is."""
    return " " not in label and (label.casefold() in _ORDINALS or kind_of(label) == Kind.STATE)


def with_verb(label: str) -> str:
    """ "Shield carried" is short for a clause, and so is "A full night"."""
    *first, last = label.split() or [""]
    if kind_of(label) != Kind.OTHER or not first or "," in label:
        return label
    if first[0] in ("A", "An") and len(first) < 3:
        return f"it is {lowered(label)}"
    is_short_for_clause = last.islower() and last.endswith("ed") and _is_adjective(last) and _is_simple_noun(first)
    return " ".join([*first, "are" if is_plural(" ".join(first)) else "is", last]) if is_short_for_clause else label


def is_noun(label: str) -> bool:
    """Whether it can follow "the" without quotation marks."""
    first, *_ = parts = _words_of(label)
    is_cut_off = len(parts) > 1 and (parts[-1] in _PREPOSITIONS - {"in", "up"} or parts[-1] in ("when", "if", "as"))
    return not is_cut_off and first not in _PREPOSITIONS and first != "choose" and kind_of(label) != Kind.VERB


def head_of(label: str) -> str:
    """The word that a verb agrees with: "Actions" in "your Actions this round"."""
    parts = label.split() or [""]
    ends = (
        at for at, word in enumerate(parts) if at and (word in _PREPOSITIONS or word in ("as", "this", "put", "left"))
    )
    parts = parts[: next(ends, None)]
    is_added = parts[-1].endswith("ed") or parts[-1] in ("spent", "kept", "known", "lost", "taken", "due")
    return parts[-2] if len(parts) > 1 and is_added and parts[-1].islower() else parts[-1]


def is_plural(label: str) -> bool:
    head = head_of(label).casefold()
    return (
        head in _PLURALS
        or head == "you"
        or (head.endswith("s") and not head.endswith(("ss", "us", "ics", "'s", "eirs", "ours")))
    )


def the(label: Words) -> Words:
    first, *rest = _words_of(plain(label))
    is_a_doing = first.endswith("ing") and bool(rest) and rest[0] in _DETERMINERS
    return label if first in _DETERMINERS or is_a_doing else words("the ", label)


def bare(text: Words) -> Words:
    return text[1:] if text[0].text == "the " else text


def a(label: Words) -> Words:
    text = plain(label).casefold().lstrip("“")
    if _words_of(text)[0] in _DETERMINERS or is_plural(text):
        return label
    return words(
        "an " if text.startswith(tuple("aeiou")) and not text.startswith(("uni", "use", "one")) else "a ", label
    )


def lowered(label: str) -> str:
    """A clause that an editor began with a capital. A first word that may be a name is left."""
    first = _words_of(label)[0]
    is_common = first in _DETERMINERS or first in _SUBJECTS or first in _PREPOSITIONS or first == "not"
    return label[:1].lower() + label[1:] if is_common else label


def denied(clause: str) -> str | None:
    """The clause with a "not", if there is an obvious place for one."""
    parts = clause.split()
    verbs = [at for at, word in enumerate(parts) if word in _BEING or word == "can"]
    if not verbs and len(parts) > 1 and parts[0].casefold() == "you" and not {"and", "or", *_MODALS} & set(parts):
        return " ".join([parts[0], "do not", *parts[1:]])
    if len(verbs) != 1 or "not" in parts or "and" in parts or parts[0].casefold().startswith(_QUANTIFIERS):
        return None
    parts[verbs[0]] = "cannot" if parts[verbs[0]] == "can" else f"{parts[verbs[0]]} not"
    return " ".join(parts)


def said_of(text: str, who: str, is_subject: bool) -> str:
    """Words about "you", for someone else. If they are the subject already, "their" will do."""
    text = re.sub(r"\b[Yy]our\b", lambda _: "their" if is_subject else f"{who}'s", text).replace(
        "yourself", "themselves"
    )

    def with_verb_of(found: re.Match[str]) -> str:
        verb = found[1]
        if is_subject or not verb:
            return f"{'they' if verb else 'them' if is_subject else who}{found[0][3:]}"
        is_verb = not found.start() or text[: found.start()].endswith(("if ", "that ", "when ", "and ", "what "))
        return f"{who} {of_one(verb) if is_verb or verb in _IRREGULAR else verb}"

    return re.sub(r"\b[Yy]ou\b(?: ([a-z]+))?", with_verb_of, text)


def conjugated(label: str, is_many: bool, holds: bool = True) -> str:
    """A label of the kind `VERB`, to follow a subject. `is_many` is true of "you" as well."""
    first, space, rest = label.partition(" ")
    verb = first.casefold()
    if verb == "is":
        verb = f"{'are' if is_many else 'is'}{'' if holds else ' not'}"
    elif verb in _MODALS:
        verb = verb if holds else {"can": "cannot", "cannot": "can"}.get(verb, f"{verb} not")
    elif holds:
        verb = _stem(verb) if is_many else verb
    else:
        verb = f"{'do' if is_many else 'does'} not {_stem(verb)}"
    return verb + space + rest


def of_one(verb: str) -> str:
    """The form that follows "it"."""
    if verb in _IRREGULAR or verb in _MODALS:
        return _IRREGULAR.get(verb, verb)
    if verb.endswith("y") and verb[-2:-1] not in "aeou":
        return f"{verb[:-1]}ies"
    return verb + ("es" if verb.endswith(("s", "sh", "ch", "x")) else "s")


def _stem(verb: str) -> str:
    irregular = {"has": "have", "does": "do", "goes": "go", "dies": "die"}
    return irregular.get(verb) or (f"{verb[:-3]}y" if verb.endswith("ies") else verb[:-1])


def starts_with_noun(text: str) -> bool:
    """Of the words that follow a number, as in "2 harm" but not "2 to Damage"."""
    first = _words_of(text)[0]
    is_verb = first in _VERBS or first in _BEING or first in _MODALS
    return first.isalpha() and _is_simple_noun([first]) and not is_verb and first not in ("as", "if", "more", "times")


def share_a_word(first: str, second: str) -> bool:
    """As "Stats" and "The nine stats" do. It goes by how words begin, which serves other languages too."""
    ones, others = (
        [word.removesuffix("ing")[:4] for word in _words_of(text) if len(word) > 2] for text in (first, second)
    )
    return any(
        one.startswith(other) or other.startswith(one)
        for one in ones
        for other in others
        if {one, other}.isdisjoint({"the", "and", ""})
    )
