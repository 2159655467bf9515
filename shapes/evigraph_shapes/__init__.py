"""The rules. Each is one Turtle file under `rules/<group>/`: a SHACL shape and its wording."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

import pyoxigraph

from evigraph_schema import EG, GENERATED

FOLDER = Path(__file__).parent
PAGES = FOLDER / "pages"
RULE = EG + "rule/"
META = EG + "meta/"
SH = "http://www.w3.org/ns/shacl#"

Severity = Literal["error", "warning", "info"]
SEVERITIES: dict[str, Severity] = {
    SH + "Violation": "error",
    SH + "Warning": "warning",
    SH + "Info": "info",
}


class Echo(NamedTuple):
    """A result is the same mistake as one of `rule` at a node that the path `at` leads to."""

    rule: str
    at: str
    value: str | None
    """A template for the value of that other result, where not just any will do."""


@dataclass(frozen=True)
class Rule:
    """A rule and its wording. docs/extending.md explains the templates and paths."""

    name: str
    group: str
    severity: Severity
    summary: str
    why: str
    message: str
    help: str
    at: str = "this"
    slot: str | None = None
    related: tuple[tuple[str, str], ...] = ()
    group_by: str | None = None
    fix: str | None = None
    yields: bool = False
    echoes: tuple[Echo, ...] = ()
    subject: str | None = None
    looks_at: tuple[str, ...] = ()
    having: str | None = None
    unless: str | None = None
    needs: tuple[str, ...] = ()
    consults: tuple[str, ...] = ()
    components: tuple[str, ...] = ()
    """For a structural rule: the constraint components of the generated shapes that it words."""
    turtle: str = ""


@cache
def catalogue() -> dict[str, Rule]:
    """Every built-in rule by name, in order of group and name."""
    return {path.stem: _read_rule(path) for path in sorted(FOLDER.glob("rules/*/*.ttl"))}


def shapes_turtle(rules: Iterable[Rule]) -> str:
    """One shapes graph for the rules, with the generated shapes if any of them is structural."""
    rules = list(rules)
    parts = [rule.turtle for rule in rules]
    if any(rule.components for rule in rules):
        parts.append((GENERATED / "structure.ttl").read_text(encoding="utf-8"))
    return "\n".join(parts)


def _read_rule(path: Path) -> Rule:
    turtle = path.read_text(encoding="utf-8")
    said: defaultdict[str, dict[str, list[str]]] = defaultdict(dict)
    for quad in pyoxigraph.parse(turtle, pyoxigraph.RdfFormat.TURTLE):
        said[_text(quad.subject)].setdefault(quad.predicate.value, []).append(_text(quad.object))
    facts = said[RULE + path.stem]

    def every(name: str) -> tuple[str, ...]:
        return tuple(" ".join(value.removeprefix(EG).split()) for value in facts.get(name, ()))

    def one(name: str) -> str | None:
        return next(iter(every(name)), None)

    return Rule(
        name=path.stem,
        group=path.parent.name,
        severity=SEVERITIES[facts[SH + "severity"][0]],
        summary=every(SH + "message")[0],
        why=every(META + "why")[0],
        message=every(META + "message")[0],
        help=every(META + "help")[0],
        at=one(META + "at") or "this",
        slot=one(META + "slot"),
        related=tuple(
            (said[place][META + "at"][0], said[place][META + "note"][0])
            for place in facts.get(META + "related", ())
        ),
        group_by=one(META + "group_by"),
        fix=one(META + "fix"),
        yields=one(META + "yields") == "true",
        echoes=tuple(
            Echo(other.removeprefix(RULE), path, said[echo].get(META + "value", [None])[0])
            for echo in facts.get(META + "echoes", ())
            for other in said[echo][META + "rule"]
            for path in said[echo].get(META + "at", ["."])
        ),
        subject=one(META + "subject"),
        looks_at=every(META + "looks_at") or every(SH + "targetClass"),
        having=one(META + "having"),
        unless=one(META + "unless"),
        needs=every(META + "needs"),
        consults=every(META + "consults"),
        components=every(META + "component"),
        turtle=turtle,
    )


def _text(term: object) -> str:
    return str(getattr(term, "value", term))
