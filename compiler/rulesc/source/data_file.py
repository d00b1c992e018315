"""A file that holds one value, such as a character, in YAML or in JSON."""

from __future__ import annotations

import json
import math
import re
from pathlib import Path

from ..diagnostics import Fault, Report, SourceFile
from ..runtime.numbers import to_exact
from .text import nowhere
from .yaml.equality import nodes_in
from .yaml.parser import read_tree
from .yaml.tree import Entries, Node, Scalar

# How JSON may write a character past U+FFFF. YAML refuses each half. An escaped backslash is matched to be skipped.
SURROGATE_PAIR = re.compile(r"\\\\|\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}")
# No one types so many digits. It is the nearest float to a fraction, such as 1/3.
_FLOAT = re.compile(r"-?(?=[0-9.]{16})[0-9]+\.[0-9]+(?:e[-+][0-9]{1,3})?")


def is_json(path: Path, text: str) -> bool:
    """Much YAML is JSON as well, as `{}` is. So under another name it counts only if it quotes a key as JSON must."""
    if path.suffix.lower() == ".json":
        return True
    try:
        json.loads(text, parse_int=str)
    except (ValueError, RecursionError):
        return False
    return bool(re.search(r'"\s*:', text))


def read_data_file(path: Path, file: SourceFile, report: Report) -> Node:
    """Keys that start with `x-` are the player's own notes. JSON is read as the generated packages write it."""
    as_json = is_json(path, file.text)
    if as_json:
        file = SourceFile(file.path, SURROGATE_PAIR.sub(_whole_character, file.text))
    if (tree := read_tree(file, report)) is None:
        raise Fault.at("empty-file", "this file is empty", nowhere(path))
    if isinstance(tree, Entries):
        for key in [key for key in tree.keys if key.startswith("x-")]:
            tree.drop(key)
    for node in nodes_in(tree) if as_json else ():
        if isinstance(node, Scalar) and not node.style:
            node.text = _as_in_yaml(node.text)
    return tree


def _whole_character(found: re.Match[str]) -> str:
    return found[0] if found[0] == "\\\\" else json.loads(f'"{found[0]}"')


def _as_in_yaml(text: str) -> str:
    if text == "null":
        return "none"
    return str(to_exact(float(text))) if _FLOAT.fullmatch(text) and math.isfinite(float(text)) else text
