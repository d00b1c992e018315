"""Any rule can be worded, in a language with the compiler's idioms and in one without, and no inner name shows."""

import re

import pytest
from test_never_alike import as_read

from random_games import MAKERS, random_text, seeds
from rulesc.book.procedures.steps import StepWriter, effect_blocks
from rulesc.build.compiler import Compiler, compiler_settings
from rulesc.diagnostics import Report
from rulesc.model.rules import Table
from rulesc.wording.locale import Locale
from rulesc.wording.voice import Voice
from support import write


def plain_voice(ruleset):
    """That of a translation which has phrases of its own, but no idioms."""
    voice = Voice(ruleset, ruleset.languages[0])
    voice.locale = Locale("fr", {"style.yes": "oui"})
    voice.say = voice.locale.say
    return voice


@seeds(1)
@pytest.mark.parametrize("kind", MAKERS)
def test_every_rule_is_worded(tmp_path, kind, seed):
    with compiler_settings():
        ruleset = Compiler(Report()).compile(write(tmp_path / "game.yaml", random_text(kind, seed))).ruleset
    for voice in (Voice(ruleset, "en"), Voice(ruleset, "ru"), plain_voice(ruleset)):
        read = []
        for function in ruleset.functions.values():
            if not function.has_results and (function.is_of_record or not function.is_column):
                writer = StepWriter(voice, function)
                read.append(as_read(writer.formula() if function.value else writer.procedure()))
        for table in (rule for rule in ruleset.rules.values() if isinstance(rule, Table)):
            read += [as_read(effect_blocks(voice, row.effects)) for row in table.rows]
        assert read and not re.findall(r".{0,60}(?:#[a-z]|\bthe the\b|\{\d).{0,20}", str(read))
