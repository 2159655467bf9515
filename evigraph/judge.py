"""Judges one target: read it, observe its source, reason, validate, and word the results."""

import os
import shlex
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from evigraph.diagnostics.coverage import as_argument, coverage
from evigraph.diagnostics.echoes import fold
from evigraph.diagnostics.facts import Facts
from evigraph.diagnostics.findings import diagnose
from evigraph.diagnostics.model import Diagnostic, Place
from evigraph.engines import Engine, EngineName, Violation, start_engine
from evigraph.engines.data_graph import DataGraph
from evigraph.engines.reasoning import DERIVED_SLOTS, add_derived, derive_with_sparql
from evigraph.selection import Selection
from evigraph.sources import SourceFinder, Wanted, pins_of
from evigraph.sources.observe import forget_observations
from evigraph_converters.bundle import Bundle
from evigraph_converters.discovery import Target
from evigraph_converters.errors import RequestError
from evigraph_converters.privacy import redact
from evigraph_converters.reading import read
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
    """From `judge`, with echoes among them: they are folded once the baseline has been applied."""
    checked: Counter[str] = field(default_factory=Counter)
    judged: Counter[str] = field(default_factory=Counter)
    unjudged: Counter[tuple[str, str]] = field(default_factory=Counter)
    wanted: dict[Wanted, bool] = field(default_factory=dict)
    """The sources that the target pins, and whether each was at hand."""
    subjects: list[tuple[str, Place]] = field(default_factory=list)
    """For each whole, current analysis: the identity of its source, and where that is stated."""
    linked: dict[str, bool] = field(default_factory=dict)
    """The files other than members that links lead to, and whether each exists."""
    failure: str | None = None

    @property
    def is_lasting(self) -> bool:
        """False if it may come out otherwise with the same files and the same sources at hand."""
        return not self.failure and all(gap != "objects" for _, gap in self.unjudged)


@dataclass
class Judge:
    selection: Selection
    engine_name: EngineName
    sources: SourceFinder
    own_shapes: "OwnShapes | None" = None

    @cached_property
    def _engine(self) -> Engine:
        return start_engine(self.engine_name, shapes_turtle(self.selection.rules.values()))

    @cached_property
    def _data(self) -> DataGraph:
        # The reference engine, and shapes that we know nothing of, get the whole graph.
        is_whole = self.engine_name == "reference" or self.own_shapes is not None
        return DataGraph(list(self.selection.rules.values()), is_whole=is_whole)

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
            self._judge_bundles(list(read(target)), outcome)
        except RequestError as error:
            return Outcome(failure=str(error), wanted=outcome.wanted)
        return outcome

    def still_holds(self, target: Target, outcome: Outcome) -> bool:
        """Whether what an earlier outcome saw outside the target's own files is still so.

        A source is pinned by its content, so all that can change is whether it is at hand.
        """
        return all(
            (self.sources.find(wanted) is not None) == was_at_hand
            for wanted, was_at_hand in outcome.wanted.items()
        ) and all(
            os.path.lexists(target.path / name) == existed
            for name, existed in outcome.linked.items()
        )

    def prepare_for_readers(self, bundle: Bundle) -> Outcome:
        """Judge a bundle, then derive all that follows from it and take out its author's paths."""
        outcome = Outcome()
        self._judge_bundles([bundle], outcome)
        add_derived(bundle, derive_with_sparql(bundle, DERIVED_SLOTS))
        without_paths = redact(bundle)
        outcome.diagnostics = [
            replace(one, message=without_paths(one.message), echoes=())
            for one in fold(outcome.diagnostics)
        ]
        return outcome

    def _judge_bundles(self, bundles: list[Bundle], outcome: Outcome) -> None:
        """Add what comes of the bundles of one target to `outcome`."""
        graphs = [self._graph(bundle, outcome) for bundle in bundles]
        own = self._own_results(bundles, graphs, outcome)
        for bundle, data, own_results in zip(bundles, graphs, own, strict=True):
            results = [*self._with_rules(self._engine.validate(data)), *own_results]
            self._report(bundle, results, outcome)

    def _graph(self, bundle: Bundle, outcome: Outcome) -> str:
        if bundle.is_converted:
            forget_observations(bundle)
        self.sources.observe(bundle, outcome.wanted)
        add_derived(bundle, self._engine.derive(bundle, self._data.derived_slots))
        return self._data.turtle(bundle)

    def _own_results(
        self, bundles: list[Bundle], graphs: list[str], outcome: Outcome
    ) -> list[list[tuple[Rule, Violation]]]:
        """For each bundle, the results of a team's shapes, which see a file as one graph."""
        shares: list[list[tuple[Rule, Violation]]] = [[] for _ in bundles]
        if self.own_shapes and bundles:
            rules = self.selection.rules
            foreign = (line for bundle in bundles for line in bundle.foreign)
            results, focus_counts = self.own_shapes.validate("".join([*graphs, *foreign]))
            holders = {iri: n for n, bundle in enumerate(bundles) for iri in bundle.nodes}
            for name, result in results:
                if name in rules:
                    shares[holders.get(result.focus, 0)].append((rules[name], result))
            outcome.judged.update({name: n for name, n in focus_counts.items() if name in rules})
        return shares

    def _report(
        self, bundle: Bundle, results: list[tuple[Rule, Violation]], outcome: Outcome
    ) -> None:
        rules = self.selection.rules
        facts = Facts(bundle)
        diagnostics = diagnose(facts, results, self.selection.applies)
        reported = {(one.rule, cause.offender[1]) for one in diagnostics for cause in one.causes}
        missing_sources = _missing_sources(bundle, outcome.wanted)
        judged, unjudged = coverage(bundle, rules.values(), missing_sources, reported)
        outcome.diagnostics += diagnostics
        outcome.judged += judged
        outcome.unjudged += unjudged
        outcome.checked += _count(bundle)
        outcome.subjects += _subjects(facts)
        outcome.linked |= {
            link["link_file"]: link["target_found"]
            for link in bundle.instances("Link")
            if "target_found" in link and "target_report" not in link and not bundle.is_converted
        }

    def _with_rules(self, violations: list[Violation]) -> Iterator[tuple[Rule, Violation]]:
        rules = self.selection.rules
        structural = {component: rule for rule in rules.values() for component in rule.components}
        for violation in violations:
            if violation.shape.startswith(RULE):
                yield rules[violation.shape.removeprefix(RULE)], violation
            elif violation.component in structural:
                yield structural[violation.component], violation


def _missing_sources(bundle: Bundle, at_hand: dict[Wanted, bool]) -> dict[str, str]:
    """Why each source that is not at hand is not, by its IRI."""
    sources = (*bundle.instances("FrozenSource"), *bundle.instances("ExternalSource"))
    gaps = {source["id"]: "unpinned" for source in sources}
    for wanted, source in pins_of(bundle):
        if at_hand.get(wanted):
            del gaps[source["id"]]
        else:
            gaps[source["id"]] = wanted.kind
    return gaps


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
