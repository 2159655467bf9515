"""The rules. Each is a SHACL shape and its wording, in the file `PROFILE/GROUP/NAME.ttl`."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from evigraph_shapes.loading import FOLDER, rules_in, with_echoes
from evigraph_shapes.rule import CORE, META, RULE, SEVERITIES, SH, Rule, Severity, WordingError

__all__ = ["CORE", "META", "RULE", "SEVERITIES", "SH", "Rule", "Severity", "WordingError"]

PAGES = FOLDER / "pages"


@cache
def catalogue() -> dict[str, Rule]:
    """Every built-in rule by name, in order of group and name."""
    folders = sorted(path for path in FOLDER.iterdir() if path.is_dir() and path != PAGES)
    rules = [rule for folder in folders for rule in rules_in(folder, folder.name)]
    by_name = {rule.name: rule for rule in sorted(rules, key=lambda one: (one.group, one.name))}
    for path in sorted(FOLDER.glob("*/echoes.ttl")):
        by_name |= with_echoes(by_name, path)
    return by_name


def shapes_turtle(rules: Iterable[Rule], structures: Iterable[Path]) -> str:
    """One shapes graph for the rules, with the generated shapes if any rule is structural."""
    rules = list(rules)
    parts = [rule.turtle for rule in rules]
    if any(rule.components for rule in rules):
        parts += [path.read_text(encoding="utf-8") for path in structures]
    return "\n".join(parts)
