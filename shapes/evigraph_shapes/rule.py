"""What a rule is."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from evigraph_schema import EG

RULE = EG + "rule/"
META = EG + "meta/"
SH = "http://www.w3.org/ns/shacl#"
CORE = "core"
"""Stands for the profile of a rule that holds for every kind of report."""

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
    """A rule and its wording. docs/writing-rules.md explains the templates and paths."""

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
    parts: tuple[str, ...] = ()
    """For a team's shape: the named shapes that it holds. They are selected with it."""
    turtle: str = ""
    iri: str = ""
    profile: str = CORE


class WordingError(ValueError):
    """A rule, or the `meta:` terms that word it, cannot be used. The message says why."""
