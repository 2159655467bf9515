"""The rules. Each is a SHACL shape and its wording, in the file `PROFILE/GROUP/NAME.ttl`."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

import msgspec

from evigraph_shapes.rule import CORE, META, RULE, SEVERITIES, SH, Rule, Severity, WordingError

__all__ = ["CORE", "META", "RULE", "SEVERITIES", "SH", "Rule", "Severity", "WordingError"]

FOLDER = Path(__file__).parent
PAGES = FOLDER / "pages"
CATALOGUE = FOLDER / "catalogue.json"
"""Generated from the rules' files, since parsing those would slow every start."""


@cache
def catalogue() -> dict[str, Rule]:
    """Every built-in rule by name, in order of group and name."""
    rules = msgspec.json.decode(CATALOGUE.read_bytes(), type=list[Rule])
    return {rule.name: rule for rule in rules}


def shapes_turtle(rules: Iterable[Rule], structures: Iterable[Path]) -> str:
    """One shapes graph for the rules, with the generated shapes if any rule is structural."""
    rules = list(rules)
    parts = [rule.turtle for rule in rules]
    if any(rule.components for rule in rules):
        parts += [path.read_text(encoding="utf-8") for path in structures]
    return "\n".join(parts)
