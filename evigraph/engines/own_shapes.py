"""A team's own SHACL rules, run by pySHACL beside the built-in ones."""

import logging
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from pyshacl import ShapesGraph
from pyshacl.errors import ReportableRuntimeError
from pyshacl.target import apply_target_types, gather_target_types
from rdflib import RDF, SH, BNode, Graph, URIRef
from rdflib.term import Node

from evigraph.engines import Violation
from evigraph.engines.own_rules import GRAVEST_FIRST, OwnRules, local_name
from evigraph.engines.reference import ReferenceEngine
from evigraph.engines.shape_files import read_shapes
from evigraph.engines.standard_graph import add_standard_terms
from evigraph_converters.errors import RequestError
from evigraph_converters.text.document import flatten, read_text
from evigraph_converters.triples import term_nodes
from evigraph_schema import EG

NAMED_BLANK = re.compile(r"urn:evigraph:[^/]+/blank-[0-9]+")
"""The IRI that a blank node gets when RDF is read."""


class OwnShapes:
    def __init__(self, files: Sequence[Path]) -> None:
        self._graph = read_shapes(files)
        self.texts = [read_text(path) for path in files]
        self._own = own = OwnRules(self._graph)
        self.rules = own.rules
        self._shapes = {str(part): part for shape in own.targeted for part in own.parts(shape)}

    def validate(self, data: str) -> tuple[list[tuple[str, Violation]], Counter[str]]:
        """The results with the names of their rules, and how many nodes each rule looked at."""
        graph = Graph().parse(data=data, format="turtle")
        add_standard_terms(graph)
        _restore_blank_nodes(graph)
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
        rank = GRAVEST_FIRST.index(self._own.severity(self._shapes[violation.shape]))
        return rank, violation.focus, violation.path or "", violation.component

    def _focus_counts(self, graph: Graph) -> Counter[str]:
        shapes = ShapesGraph(self._graph)
        active = {shape.node: shape for shape in shapes.shapes if not shape.deactivated}
        apply_target_types(gather_target_types(shapes))
        counts: Counter[str] = Counter()
        for node, shape in active.items():
            if node in self._own.targeted:
                shape.set_advanced(True)
                names = {
                    self._own.rule_of[str(part)] for part in self._own.parts(node) if part in active
                }
                counts.update(dict.fromkeys(names, len(shape.focus_nodes(graph))))
        return counts

    def _result(self, violation: Violation, has_place: bool) -> tuple[str, Violation]:
        shape, name = self._shapes[violation.shape], self._own.rule_of[violation.shape]
        message = self._message(shape, violation)
        if not has_place:
            message = f"`{violation.focus}`: {message}"
        # Where it is the rule's own severity, the settings may replace it.
        severity = self._own.severity(shape)
        departure = None if severity == self.rules[name].severity else severity
        return name, violation._replace(message=message, severity=departure)

    def _message(self, shape: Node, violation: Violation) -> str:
        """pySHACL's own messages speak of IRIs, so one of ours stands in where a shape has none."""
        speakers = (shape, *self._graph.objects(shape, SH.sparql))
        if violation.message and any((one, SH.message, None) in self._graph for one in speakers):
            return violation.message
        slot = f"`{local_name(violation.path)}`" if violation.path else "this"
        is_missing = violation.component == str(SH.MinCountConstraintComponent)
        return f"{slot} {'is missing' if is_missing else 'does not meet the rule'}"


def _restore_blank_nodes(graph: Graph) -> None:
    """Each is labelled with its IRI, so that a result still leads to its place."""
    for iri in [one for one in graph.all_nodes() if NAMED_BLANK.fullmatch(str(one))]:
        if isinstance(iri, URIRef):
            blank = BNode(str(iri))
            for predicate, value in list(graph.predicate_objects(iri)):
                graph.add((blank, predicate, value))
            graph.remove((iri, None, None))
            for subject, predicate in list(graph.subject_predicates(iri)):
                graph.add((subject, predicate, blank))
            graph.remove((None, None, iri))
