"""A game, the runtime and the code of `live/` as the one script of a page."""

from __future__ import annotations

import posixpath
import re
from functools import cache

from ...model.expressions import Pick
from ...model.rules import Table
from ...program.routines import Variants
from ..packages import JAVASCRIPT
from ..pretty import call, on_one_line
from .code import array, entries, quoted
from .expressions import Mode, routine_name
from .files.data import range_literal
from .files.further_rolls import further_rolls
from .files.routines import question, write_routine
from .module import DATA, WORDS, Game, Module
from .names import exports_of
from .page_records import record_details

_IMPORT = re.compile(r'^import \{([^}]*)\} from "([^"]+)";', re.MULTILINE)
_COMMENT = re.compile(r"^\s*(?://.*|/\*\*(?s:.*?)\*/)", re.MULTILINE)
_START = "live/start.js"


def page_script(game: Game, variants: Variants) -> str:
    """Each file of the runtime keeps a scope of its own. The game's files share one, since they import each other."""
    own = Module(game, "")
    for routine in variants.routines:
        write_routine(own, game.program.signatures[routine.id.function], routine, Mode.ODDS)
    rules = _rules(own, variants)
    # Each file's constants need only the data, which makes nothing of any other file until a rule is called.
    first = [game.modules[DATA], game.modules[WORDS]]
    modules = [*first, *(module for module in game.modules.values() if module not in first), own]
    imports = {each for module in modules for each in module.imports if each[0].startswith("../_runtime/")}
    files: dict[str, str] = {}
    for path in sorted({_START, *(_source(path) for path, _, _ in imports)}):
        _gather(path, files)
    lines = [f'const {alias} = $files["{_source(path)}"].{name};' for path, name, alias in sorted(imports)]
    declared: set[str] = set()
    for module in modules:
        lines += [line.text for name, line in module.constants.items() if name not in declared]
        declared.update(module.constants)
        lines += [on_one_line(parts).removeprefix("export ") for _, parts in module.body.lines if parts]
    start = f"$files[{quoted(_START)}].start({rules});"
    return "\n".join(
        ['"use strict";', "(() => {", "const $files = {};", *files.values(), "{", *lines, start, "}", "})();"]
    )


def _source(imported: str) -> str:
    return imported.replace("../_runtime/", "runtime/")


def _rules(module: Module, variants: Variants) -> str:
    """What `live/page.js` calls `Rules`."""
    game = module.game
    ruleset, names = game.ruleset, game.names
    shown = [signature for signature in game.program.signatures.values() if not signature.function.header.hidden]
    shown = [each for each in shown if not each.function.constant and not each.function.is_column]
    picks = [
        array([quoted(each.function.id), array(range_literal(module, one) if one else "null" for one in value.ranges)])
        for each in shown
        if isinstance(value := each.function.value, Pick)
    ]
    tables = [rule for rule in game.program.rules if isinstance(rule, Table) and rule.roll and not rule.header.hidden]
    functions = [signature.function for signature in shown]
    narrow = [
        array(
            [
                quoted(rule),
                array(
                    array([array(map(quoted, path)), routine_name(module, routine, Mode.ODDS)])
                    for path, routine in leaves
                ),
            ]
        )
        for rule, leaves in variants.questions.items()
    ]
    details = {
        "id": quoted(ruleset.id),
        # Files that are opened from disk all share one store, and two games may have one id.
        "key": quoted(f"{ruleset.id} {ruleset.title.first}"),
        "game": names.own("GAME"),
        "vocabulary": names.own("VOCABULARY"),
        "questions": array(question(module, signature, Mode.ODDS, Mode.EXPLAINED) for signature in shown).text,
        "tables": array(array([names.shape(table.id), names.of("explained", table.id)]) for table in tables).text,
        "onlyChoose": array(quoted(each.id) for each in functions if each.takes_answers and not each.rolls).text,
        "picks": call("new Map", array(picks)).text,
        "narrow": call("new Map", array(narrow)).text,
        **further_rolls(module),
    }
    return entries((details | record_details(module, functions)).items()).text


def _gather(path: str, files: dict[str, str]) -> None:
    """Adds a file after all that it imports."""
    if path not in files:
        imported, text = _enclosed(path)
        for other in imported:
            _gather(other, files)
        files[path] = text


@cache
def _enclosed(path: str) -> tuple[list[str], str]:
    """What a file imports, and its code as a function that gives its exports. Comments and indents are left out."""
    source, imported = (JAVASCRIPT / path).read_text("utf-8"), []

    def importing(found: re.Match[str]) -> str:
        imported.append(posixpath.normpath(posixpath.join(posixpath.dirname(path), found[2])))
        return f"const {{{found[1]}}} = $files[{quoted(imported[-1])}];"

    code = _IMPORT.sub(importing, _COMMENT.sub("", source))
    lines = [line.strip().removeprefix("export ") for line in code.splitlines() if line.strip()]
    ending = f"return {{ {', '.join(exports_of(source))} }};"
    return imported, "\n".join([f"$files[{quoted(path)}] = (() => {{", *lines, ending, "})();"])
