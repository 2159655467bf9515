"""A team's own SHACL rules, run by pySHACL beside the built-in ones."""

import logging
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from pathlib import Path

from pyshacl import ShapesGraph
from pyshacl.errors import ReportableRuntimeError
from pyshacl.target import apply_target_types, gather_target_types
from rdflib import RDF, RDFS, SH, Graph, URIRef
from rdflib.term import Node

from evigraph.engines import Violation
from evigraph.engines.reference import ReferenceEngine
from evigraph.engines.shape_files import TARGETS, read_shapes, targeted_shapes
from evigraph.engines.standard_graph import add_standard_terms
from evigraph.profiles import all_rules, profiles
from evigraph.profiles.shortfall import CORE_NEEDS
from evigraph_converters.errors import RequestError
from evigraph_converters.text.document import flatten, read_text
from evigraph_converters.triples import term_nodes
from evigraph_schema import EG
from evigraph_shapes import META, SEVERITIES, Rule, Severity, WordingError
from evigraph_shapes.wording import Said, worded

GROUP = "own"
GRAVEST_FIRST = list(SEVERITIES.values())


class OwnShapes:
    """Each shape with a name or a target is a rule. Other shapes belong to their holder's rule."""

    def __init__(self, files: Sequence[Path]) -> None:
        self._graph = read_shapes(files)
        self.texts = [read_text(path) for path in files]
        self._targeted = targeted_shapes(self._graph)
        reached = [part for shape in self._targeted for part in self._parts(shape)]
        named = sorted({shape for shape in reached if isinstance(shape, URIRef)})
        heads = dict.fromkeys([*named, *self._targeted])
        self.rules: dict[str, Rule] = {}
        self._shapes = {str(shape): shape for shape in reached}
        self._rule_of: dict[str, str] = {}
        self._said: Said = defaultdict(dict)
        for subject, predicate, value in sorted(self._graph):
            self._said[str(subject)].setdefault(str(predicate), []).append(str(value))
        for shape in heads:
            self._add_rule(shape, heads)
        self._refuse_idle_wording(heads)

    def _refuse_idle_wording(self, heads: Iterable[Node]) -> None:
        parts = {
            one
            for link in ("related", "echoes")
            for one in self._graph.objects(None, URIRef(META + link))
        }
        for subject, predicate, _ in sorted(self._graph):
            if str(predicate).startswith(META) and subject not in heads and subject not in parts:
                raise RequestError(
                    f"`meta:{_local_name(str(predicate))}` stands on a shape that is no rule, "
                    "and would be ignored; put it on a shape with a name or a target"
                )
        known = {*all_rules(), *self.rules}
        for rule in self.rules.values():
            for other in sorted({echo.rule for echo in rule.echoes} - known):
                raise RequestError(f"the shape `{rule.name}` echoes `{other}`, which is no rule")

    def _parts(self, shape: Node) -> Iterator[Node]:
        """A shape, and the shapes that report results of their own when it is applied."""
        return (
            one for one in self._graph.transitive_objects(shape, SH.property) if one is not None
        )

    def _add_rule(self, shape: Node, heads: Iterable[Node]) -> None:
        name = self._free_name(shape)
        members = [shape]
        for member in members:
            parts = self._graph.objects(member, SH.property)
            members += [part for part in parts if part not in heads and part not in members]
        for member in members:
            self._rule_of.setdefault(str(member), name)
        value = self._graph.value
        described = value(shape, SH.description) or value(shape, RDFS.comment)
        rule = Rule(
            name=name,
            group=GROUP,
            severity=min(map(self._severity, members), key=GRAVEST_FIRST.index),
            summary="",
            why="",
            message="{message}",
            help=flatten(str(described or "This is one of your own rules.")).replace("{", "("),
            at="value|this",
            group_by="{this} {value} {message}",
        )
        try:
            self.rules[name] = _usable(worded(rule, self._said, str(shape)))
        except WordingError as error:
            raise RequestError(f"the shape `{name}` cannot be used: {error}") from error

    def _free_name(self, shape: Node) -> str:
        if isinstance(shape, URIRef):
            name = _local_name(shape)
        else:
            targets = (one for target in TARGETS for one in self._graph.objects(shape, target))
            subject = min((one for one in targets if isinstance(one, URIRef)), default="target")
            name = f"shape-of-{_local_name(subject)}"
        if name in all_rules():
            raise RequestError(f"the shape `{name}` has the name of a built-in rule")
        numbered = (f"{name}-{number}" for number in count(2))
        return (
            next(one for one in numbered if one not in self.rules) if name in self.rules else name
        )

    def _severity(self, shape: Node) -> Severity:
        """No shape inherits a severity. One that SHACL does not know fails the data too."""
        return SEVERITIES.get(str(self._graph.value(shape, SH.severity)), "error")

    def validate(self, data: str) -> tuple[list[tuple[str, Violation]], Counter[str]]:
        """The results with the names of their rules, and how many nodes each rule looked at."""
        graph = Graph().parse(data=data, format="turtle")
        add_standard_terms(graph)
        # pySHACL logs an error before it raises it.
        logging.disable(logging.ERROR)
        try:
            violations = ReferenceEngine(self._graph, advanced=True).validate(graph)
            looked_at = self._focus_counts(graph)
        except RequestError:
            raise
        except Exception as error:
            reason = error.message if isinstance(error, ReportableRuntimeError) else error
            raise RequestError(f"your shapes cannot be run: {flatten(str(reason))}") from error
        finally:
            logging.disable(logging.NOTSET)
        typed = graph.subject_objects(RDF.type)
        written = {str(node) for node, kind in typed if str(kind).startswith(EG)} - set(
            term_nodes()
        )
        violations.sort(key=self._order)
        return [self._result(one, one.focus in written) for one in violations], looked_at

    def _order(self, violation: Violation) -> tuple[int, str, str, str]:
        """pySHACL gives its results in no order."""
        rank = GRAVEST_FIRST.index(self._severity(self._shapes[violation.shape]))
        return rank, violation.focus, violation.path or "", violation.component

    def _focus_counts(self, graph: Graph) -> Counter[str]:
        shapes = ShapesGraph(self._graph)
        active = {shape.node: shape for shape in shapes.shapes if not shape.deactivated}
        apply_target_types(gather_target_types(shapes))
        counts: Counter[str] = Counter()
        for node, shape in active.items():
            if node in self._targeted:
                shape.set_advanced(True)
                names = {self._rule_of[str(part)] for part in self._parts(node) if part in active}
                counts.update(dict.fromkeys(names, len(shape.focus_nodes(graph))))
        return counts

    def _result(self, violation: Violation, has_place: bool) -> tuple[str, Violation]:
        shape, name = self._shapes[violation.shape], self._rule_of[violation.shape]
        message = self._message(shape, violation)
        if not has_place:
            message = f"`{violation.focus}`: {message}"
        # Where it is the rule's own severity, the settings may replace it.
        severity = self._severity(shape)
        departure = None if severity == self.rules[name].severity else severity
        return name, violation._replace(message=message, severity=departure)

    def _message(self, shape: Node, violation: Violation) -> str:
        """pySHACL's own messages speak of IRIs, so one of ours stands in where a shape has none."""
        speakers = (shape, *self._graph.objects(shape, SH.sparql))
        if violation.message and any((one, SH.message, None) in self._graph for one in speakers):
            return violation.message
        slot = f"`{_local_name(violation.path)}`" if violation.path else "this"
        is_missing = violation.component == str(SH.MinCountConstraintComponent)
        return f"{slot} {'is missing' if is_missing else 'does not meet the rule'}"


def _usable(rule: Rule) -> Rule:
    if rule.fix or rule.components:
        raise WordingError("`meta:fix` and `meta:component` are for the rules of a profile")
    needs = CORE_NEEDS.union(*(profile.needs for profile in profiles()))
    for need in sorted(set(rule.needs) - needs):
        raise WordingError(
            f"`meta:needs` takes one of {', '.join(sorted(needs))}, and not `{need}`"
        )
    return rule


def _local_name(iri: str) -> str:
    return re.split("[/#:]", iri.rstrip("/#:"))[-1]
