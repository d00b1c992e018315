"""The files of the generated package."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping

from ...filenames import safe_stem
from .declarations import declaration_files
from .module import HEADER, Game
from .naming import RUNTIME, runtime_sources
from .public import write_public

_DEFAULT_VERSION = "1.0.0"
_VERSION = re.compile(r"v?([0-9]{1,15})(?:\.([0-9]{1,15}))?(?:\.([0-9]{1,15}))?")


def folder_name(ruleset_id: str) -> str:
    """npm leaves some folders out of a package, and the runtime has one of its own."""
    stem = safe_stem(ruleset_id)
    return f"{stem}_" if stem.casefold() in ("_runtime", "node_modules", "cvs") else stem


def game_files(game: Game) -> dict[str, str]:
    """By path inside the game's folder."""
    write_public(game)
    return {path: module.text() for path, module in game.modules.items()} | declaration_files(game)


def package_files(name: str, versions: Mapping[str, str | None]) -> dict[str, str]:
    """What a package holds besides its rulesets. `versions` holds each ruleset's, by its id."""
    exports = {".": "./index"}
    for ruleset in sorted(versions):
        folder = folder_name(ruleset)
        exports[f"./{ruleset}"] = f"./{folder}/index"
        exports |= {f"./{ruleset}/{part}": f"./{folder}/{part}" for part in ("odds", "explain")}
    manifest = {
        "name": name,
        "version": _package_version(set(versions.values())),
        "description": f"Tabletop rules compiled by rulesc: {', '.join(sorted(versions))}",
        "type": "module",
        "sideEffects": False,
        "engines": {"node": ">=20"},
        "files": ["**/*.js", "**/*.d.ts"],
        "exports": {path: {"types": f"{stem}.d.ts", "default": f"{stem}.js"} for path, stem in exports.items()},
    }
    return {
        "package.json": json.dumps(manifest, indent=2, ensure_ascii=False) + "\n",
        "index.js": f'{HEADER}\n\nexport * from "./_runtime/index.js";\n',
        "index.d.ts": (RUNTIME.parent / "index.d.ts").read_text("utf-8"),
        **{f"_runtime/{file}": source for file, source in runtime_sources().items()},
    }


def _package_version(versions: set[str | None]) -> str:
    """The rulesets' own, if they agree on one that is only numbers."""
    if len(versions) == 1 and (found := _VERSION.fullmatch(next(iter(versions)) or "")):
        return ".".join(str(int(part or 0)) for part in found.groups())
    return _DEFAULT_VERSION
