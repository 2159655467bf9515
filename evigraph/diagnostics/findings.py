"""From SHACL results to diagnostics: one for each mistake, in the words of its rule."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any
from urllib.parse import unquote

from evigraph.diagnostics.facts import Facts, listed, words
from evigraph.diagnostics.fixes import Offence, suggest_fix
from evigraph.diagnostics.model import Cause, Diagnostic, Place
from evigraph.engines import Violation
from evigraph_converters.text.document import flatten
from evigraph_schema import EG, SLOTS, VOCABULARIES, Node, terms_of
from evigraph_shapes import Rule

MOST_RELATED = 5
# Baselines store what these slots hold, so their order is part of that format.
SUBJECT_SLOTS = (
    *("record_id", "cited_id", "source_id", "name", "heading", "destination", "written"),
    *("text", "source_path", "route", "scope", "note", "axis", "path"),
)
LONGEST_SUBJECT = 80
RANK = {"error": 0, "warning": 1, "info": 2}


@dataclass
class _Finding:
    rule: Rule
    offence: Offence
    bindings: dict[str, list[Any]]
    cause: Cause


def diagnose(
    facts: Facts,
    results: Iterable[tuple[Rule, Violation]],
    is_wanted: Callable[[Rule, str], bool],
) -> list[Diagnostic]:
    """`is_wanted` says whether a rule applies to the file at a path."""
    findings = [_finding(facts, rule, violation) for rule, violation in results]
    findings.sort(key=lambda one: (one.offence.place, one.rule.name, _order(facts, one.bindings)))
    groups: dict[tuple[Any, ...], list[_Finding]] = {}
    for finding in findings:
        rule, offence = finding.rule, finding.offence
        if facts.bundle.in_focus(offence.node) and is_wanted(rule, offence.place.path):
            groups.setdefault((rule.name, _group_key(facts, finding)), []).append(finding)
    worded = [(group[0].rule, _diagnostic(facts, group)) for group in groups.values()]
    return sorted(_without_echoes(worded), key=lambda one: (one.place, one.rule))


def _order(facts: Facts, bindings: Mapping[str, list[Any]]) -> list[tuple[int, str]]:
    """Engines give results in no order, and output must not depend on the engine."""
    return [
        (value.get("position", 0), value["id"]) if type(value) is dict else (0, facts.name(value))
        for value in (*bindings["this"], *bindings["value"], *bindings.get("slot", ()))
    ]


def _finding(facts: Facts, rule: Rule, violation: Violation) -> _Finding:
    this = facts.node(violation.focus) or facts.bundle.root
    value = facts.node(violation.value or "") or violation.value
    bindings: dict[str, list[Any]] = {
        ".": [this],
        "this": [this],
        "value": [] if value is None else [value],
    }
    slot = rule.slot
    if violation.path and (rule.components or not rule.turtle):
        slot = violation.path.removeprefix(EG)
        bindings |= _structural_words(this, slot)
    if not rule.turtle:
        bindings["message"] = [violation.message]
    nodes = (one for one in facts.follow(rule.at, bindings) if type(one) is dict)
    offender = next((one for one in nodes if one["id"] in facts.bundle.nodes), this)
    bindings["."] = [offender]
    cause = Cause(
        violation.shape,
        violation.focus,
        violation.component,
        violation.value,
        type(value) is dict,
        violation.path,
        _subject(facts, offender, value),
    )
    if violation.severity:
        rule = replace(rule, severity=violation.severity)
    offence = Offence(offender, slot, value, facts.place(offender, slot))
    return _Finding(rule, offence, bindings, cause)


def _subject(facts: Facts, offender: Node, value: Any) -> str:
    said = (offender[slot] for slot in SUBJECT_SLOTS if slot in offender)
    subject = flatten(str(next(said, "")))[:LONGEST_SUBJECT]
    is_detail = value is not None and value is not offender and facts.name(value) != subject
    return f"{subject} | {facts.name(value)[:LONGEST_SUBJECT]}" if is_detail else subject


def _structural_words(node: Node, name: str) -> dict[str, list[Any]]:
    said: dict[str, list[Any]] = {"class": [words(node["type"])], "key": [unquote(name)]}
    if slot := SLOTS.get(name):
        said |= {"slot": [slot.title], "meaning": [slot.description], "range": [words(slot.range)]}
        if slot.kind == "enum":
            said["choices"] = [listed([f"`{one}`" for one in _choices(slot.range, name)], "or")]
    return said


def _choices(vocabulary: str, slot: str) -> list[str]:
    if slot == "basis":
        return [value for value, term in terms_of(vocabulary).items() if "strength" in term]
    return list(VOCABULARIES[vocabulary].iris)


def _group_key(facts: Facts, finding: _Finding) -> Any:
    if finding.rule.group_by is None:
        # Several constraints of one shape can fail for one value.
        return finding.offence.node["id"], finding.offence.slot, finding.offence.place
    paths = (path.strip("{}") for path in finding.rule.group_by.split())
    return tuple(
        frozenset(
            value["id"] if type(value) is dict else value
            for value in facts.follow(path, finding.bindings)
        )
        for path in paths
    )


def _diagnostic(facts: Facts, group: list[_Finding]) -> Diagnostic:
    first = group[0]
    rule, place = first.rule, first.offence.place
    together = first.bindings | {"value": [v for one in group for v in one.bindings["value"]]}
    related = [replace(one.offence.place, message="also here") for one in group[1:]]
    for path, note in rule.related:
        nodes = [one for one in facts.follow(path, together) if type(one) is dict]
        related += [
            facts.place(node, None, facts.fill(note, together | {".": [node]}))
            for node in nodes[:MOST_RELATED]
        ]
    related += facts.origin(first.offence.node)
    distinct = {_start(other): other for other in related if _start(other) != _start(place)}
    return Diagnostic(
        rule=rule.name,
        severity=rule.severity,
        message=facts.fill(rule.message, together),
        help=facts.fill(rule.help, together).strip(),
        place=place,
        record=facts.record_of(first.offence.node),
        related=tuple(distinct.values()),
        fix=suggest_fix(facts, rule.fix, [one.offence for one in group]),
        causes=tuple(dict.fromkeys(one.cause for one in group)),
    )


def _start(place: Place) -> tuple[str, int, int]:
    return place.path, place.line, place.column


def _without_echoes(worded: list[tuple[Rule, Diagnostic]]) -> list[Diagnostic]:
    """Drop the diagnostic of a rule that yields where another, as grave, explains its place."""
    kept: list[Diagnostic] = []
    claimed: dict[tuple[str, int, int], list[Diagnostic]] = {}
    in_turn = sorted(
        worded, key=lambda pair: (RANK[pair[0].severity], pair[0].yields, bool(pair[0].components))
    )
    for rule, diagnostic in in_turn:
        places = [_start(place) for place in (diagnostic.place, *diagnostic.related)]
        others = (other for place in places for other in claimed.get(place, ()))
        if rule.yields and any(other.rule != rule.name for other in others):
            continue
        kept.append(diagnostic)
        also = [_start(place) for place in diagnostic.related if place.message == "also here"]
        for place in places if rule.yields else [places[0], *also]:
            claimed.setdefault(place, []).append(diagnostic)
    return kept
