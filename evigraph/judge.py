"""Judges one target: read it, observe its source, reason, validate, and word the results."""

import re
import shlex
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from evigraph.diagnostics.coverage import as_argument, coverage
from evigraph.diagnostics.facts import Facts
from evigraph.diagnostics.findings import diagnose
from evigraph.diagnostics.model import Diagnostic, Place
from evigraph.engines import Engine, EngineName, Violation, start_engine
from evigraph.engines.reasoning import DERIVED_SLOTS, add_derived
from evigraph.selection import Selection
from evigraph.sources import SourceFinder, Wanted, pins_of
from evigraph.sources.observe import forget_observations
from evigraph_converters.bundle import Bundle
from evigraph_converters.discovery import Target
from evigraph_converters.errors import RequestError
from evigraph_converters.reading import read
from evigraph_converters.triples import bundle_turtle, vocabulary_turtle
from evigraph_shapes import RULE, Rule, shapes_turtle

if TYPE_CHECKING:
    from evigraph.engines.own_shapes import OwnShapes

COUNTED = {
    "analyses": "Analysis",
    "reports": "Report",
    "records": "Record",
    "quotations": "Quotation",
}


@dataclass
class Outcome:
    """What came of one target."""

    diagnostics: list[Diagnostic] = field(default_factory=list)
    checked: Counter[str] = field(default_factory=Counter)
    judged: Counter[str] = field(default_factory=Counter)
    unjudged: Counter[tuple[str, str]] = field(default_factory=Counter)
    wanted: list[Wanted] = field(default_factory=list)
    """The sources that the target pins."""
    subjects: list[tuple[str, Place]] = field(default_factory=list)
    """For each whole, current analysis: the identity of its source, and where that is stated."""
    failure: str | None = None


@dataclass
class Judge:
    selection: Selection
    engine_name: EngineName
    sources: SourceFinder
    own_shapes: "OwnShapes | None" = None

    @cached_property
    def _shapes(self) -> str:
        return shapes_turtle(self.selection.rules.values())

    @cached_property
    def _engine(self) -> Engine:
        return start_engine(self.engine_name, self._shapes)

    @cached_property
    def _derived_slots(self) -> list[str]:
        """The derived slots that a rule reads, in its query or in its wording."""
        if self.own_shapes:
            return DERIVED_SLOTS
        rules = "".join(rule.turtle for rule in self.selection.rules.values())
        return [slot for slot in DERIVED_SLOTS if re.search(rf"[:/{{]{slot}\b", rules)]

    @cached_property
    def _vocabulary(self) -> str:
        return vocabulary_turtle()

    def judge(self, target: Target) -> Outcome:
        outcome = Outcome()
        try:
            if target.kind == "prose":
                command = shlex.join(
                    ["evigraph", "convert", as_argument(target.path), "--to", "yaml"]
                )
                raise RequestError(
                    f"{target.path} is prose with no report type, so no rule could fail on it; "
                    f"draft an evidence record from it with `{command}`"
                )
            for bundle in read(target):
                self._judge_bundle(bundle, outcome)
        except RequestError as error:
            return Outcome(failure=str(error), wanted=outcome.wanted)
        return outcome

    def _judge_bundle(self, bundle: Bundle, outcome: Outcome) -> None:
        outcome.wanted += [wanted for wanted, _ in pins_of(bundle)]
        if bundle.is_converted:
            forget_observations(bundle)
        source_gap = self.sources.observe(bundle)
        add_derived(bundle, self._engine.derive(bundle, self._derived_slots))
        data = bundle_turtle(bundle) + self._vocabulary
        results = list(self._with_rules(self._engine.validate(data)))
        rules = self.selection.rules
        judged, unjudged = coverage(bundle, rules.values(), source_gap)
        if self.own_shapes:
            own_results, focus_counts = self.own_shapes.validate(data)
            results += [(rules[name], result) for name, result in own_results if name in rules]
            judged.update({name: count for name, count in focus_counts.items() if name in rules})
        facts = Facts(bundle)
        outcome.diagnostics += diagnose(facts, results, self.selection.applies)
        outcome.judged += judged
        outcome.unjudged += unjudged
        outcome.checked += _count(bundle)
        outcome.subjects += _subjects(facts)

    def _with_rules(self, violations: list[Violation]) -> Iterator[tuple[Rule, Violation]]:
        rules = self.selection.rules
        structural = {component: rule for rule in rules.values() for component in rule.components}
        for violation in violations:
            if violation.shape.startswith(RULE):
                yield rules[violation.shape.removeprefix(RULE)], violation
            elif violation.component in structural:
                yield structural[violation.component], violation


def _count(bundle: Bundle) -> Counter[str]:
    counts: Counter[str] = Counter()
    for name, class_name in COUNTED.items():
        nodes = [node for node in bundle.instances(class_name) if bundle.in_focus(node)]
        counts[name] = len(nodes)
        if class_name == "Quotation":
            found = (node.get("occurrences") == 1 and node.get("ranges_fit") for node in nodes)
            counts["quotations_verified"] = sum(map(bool, found))
    return counts


def _subjects(facts: Facts) -> list[tuple[str, Place]]:
    bundle = facts.bundle
    is_archived = "retained-archive" in Path(bundle.where).resolve().parts
    if bundle.root["type"] != "Analysis" or bundle.focus is not None or is_archived:
        return []
    frozen = facts.follow("reports/frozen_source", {".": [bundle.root]})
    return [
        (one["repository"], facts.place(one, "identity")) for one in frozen if "repository" in one
    ]
