"""Which rules apply, how gravely, and to which files."""

import os
import posixpath
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from pathlib import Path

from evigraph.common.settings import Settings
from evigraph_converters.errors import RequestError
from evigraph_converters.spelling import suggestion
from evigraph_shapes import Rule


@dataclass(frozen=True)
class Selection:
    rules: dict[str, Rule]
    asked_for: frozenset[str]
    """The rules that were selected by name or group. Their advice is listed, not just counted."""
    ignored_in: dict[str, frozenset[str]]
    folder: Path

    def applies(self, rule: Rule, path: str) -> bool:
        if not self.ignored_in:
            return True
        relative = Path(os.path.relpath(Path(path).resolve(), self.folder))
        names = [one.as_posix() for one in (relative, *relative.parents)]
        return not any(
            rule.name in ignored
            and any(fnmatchcase(name, posixpath.normpath(pattern)) for name in names)
            for pattern, ignored in self.ignored_in.items()
        )


def choose(
    known: Mapping[str, Rule], select: Iterable[str], ignore: Iterable[str], settings: Settings
) -> Selection:
    """A `select` that is given replaces that of the settings, and overrides their `ignore`."""
    given = expand(known, select)
    asked_for = given or expand(known, settings.select)
    asked_for |= {part for name in asked_for for part in known[name].parts}
    ignored = expand(known, ignore) | (expand(known, settings.ignore) - given)
    severities = {
        name: severity
        # The setting for a rule outranks that for its group.
        for key, severity in sorted(settings.severity.items(), key=lambda item: item[0] in known)
        for name in expand(known, [key])
    }
    rules = {
        name: replace(rule, severity=severities[name]) if name in severities else rule
        for name, rule in known.items()
        if (name in asked_for or not asked_for) and name not in ignored
    }
    if not rules:
        raise RequestError("every selected rule is also ignored, so there is nothing to check")
    ignored_in = {path: expand(known, names) for path, names in settings.per_path_ignores.items()}
    return Selection(rules, asked_for, ignored_in, settings.folder)


def expand(known: Mapping[str, Rule], written: Iterable[str]) -> frozenset[str]:
    """The rules that names of rules and groups stand for. Blank names stand for none."""
    names: set[str] = set()
    for name in filter(None, (part.strip() for text in written for part in text.split(","))):
        meant = {rule.name for rule in known.values() if name in (rule.name, rule.group)}
        if not meant:
            choices = [*known, *(rule.group for rule in known.values())]
            raise RequestError(f"there is no rule or group `{name}`{suggestion(name, choices)}")
        names |= meant
    return frozenset(names)
