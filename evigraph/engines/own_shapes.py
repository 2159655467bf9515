"""A team's own SHACL rules, run by pySHACL beside the built-in ones."""

import logging
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from pyshacl import ShapesGraph
from pyshacl.errors import ReportableRuntimeError
from pyshacl.shape import Shape
from rdflib import RDF, RDFS, SH, BNode, Graph, URIRef
from rdflib.term import Node

from evigraph.engines import Violation
from evigraph.engines.reference import ReferenceEngine
from evigraph.sparql_guard import check_query, refuse_undefined
from evigraph_converters.errors import RequestError
from evigraph_converters.spelling import suggestion
from evigraph_converters.text.document import flatten, read_text
from evigraph_schema import PREFIXES
from evigraph_shapes import SEVERITIES, Rule, catalogue

GROUP = "own"
TARGETS = (SH.targetClass, SH.targetNode, SH.targetSubjectsOf, SH.targetObjectsOf, SH.target)
KEYWORDS = ("and", "class", "in", "not", "or")
SHACL_TERMS = {str(term) for term in dir(SH)} | {f"{SH}{name}" for name in KEYWORDS}


class OwnShapes:
    def __init__(self, files: Sequence[Path]) -> None:
        self._graph = Graph()
        for prefix, namespace in PREFIXES.items():
            self._graph.bind(prefix, namespace)
        for path in files:
            try:
                self._graph += _read(path)
            except RequestError as error:
                raise RequestError(f"{path}: {error}") from error
        self.rules: dict[str, Rule] = {}
        self._rule_of: dict[str, str] = {}
        targeted = {shape for target in TARGETS for shape in self._graph.subjects(target)}
        for shape in sorted(targeted, key=str):
            self._add_rules(shape, None)
        self.texts = [read_text(path) for path in files]

    def _add_rules(self, shape: Node, holder: str | None) -> None:
        """A shape is a rule under its local name. Nameless parts belong to their holder."""
        name = holder
        if isinstance(shape, URIRef):
            name = str(shape).replace("#", "/").replace(":", "/").rpartition("/")[2]
        if name is None:
            raise RequestError("a shape with a target needs an IRI, which gives the rule its name")
        if str(shape) in self._rule_of:
            return
        if name in catalogue():
            raise RequestError(f"the shape `{name}` has the name of a built-in rule")
        self._rule_of[str(shape)] = name
        described = self._graph.value(shape, SH.description) or self._graph.value(
            shape, RDFS.comment
        )
        if name not in self.rules:
            severity = SEVERITIES.get(str(self._graph.value(shape, SH.severity)), "error")
            advice = flatten(str(described or "This is one of your own rules.")).replace("{", "(")
            self.rules[name] = Rule(
                name, GROUP, severity, "", "", "{message}", advice, "value|this"
            )
        for part in self._graph.objects(shape, SH.property):
            self._add_rules(part, name)

    def validate(self, data: str) -> tuple[list[tuple[str, Violation]], Counter[str]]:
        """The results with the names of their rules, and how many nodes each rule looked at."""
        graph = Graph().parse(data=data, format="turtle")
        # pySHACL logs an error before it raises it.
        logging.disable(logging.ERROR)
        try:
            violations = ReferenceEngine(self._graph, advanced=True).validate(graph)
            looked_at: Counter[str] = Counter()
            for shape in ShapesGraph(self._graph).shapes:
                if str(shape.node) in self._rule_of:
                    looked_at[self._rule_of[str(shape.node)]] += _focus_count(shape, graph)
        except RequestError:
            raise
        except Exception as error:
            reason = error.message if isinstance(error, ReportableRuntimeError) else error
            raise RequestError(f"your shapes cannot be run: {flatten(str(reason))}") from error
        finally:
            logging.disable(logging.NOTSET)
        fallback = next(iter(self.rules))
        named = [(self._rule_of.get(one.shape, fallback), self._worded(one)) for one in violations]
        return named, looked_at

    def _worded(self, violation: Violation) -> Violation:
        """pySHACL's own messages speak of IRIs, so one of ours stands in where a shape has none."""
        shape = URIRef(violation.shape) if ":" in violation.shape else BNode(violation.shape)
        stated = self._graph.value(shape, SH.message) or any(
            self._graph.value(query, SH.message) for query in self._graph.objects(shape, SH.sparql)
        )
        is_part = isinstance(shape, BNode)
        severity = SEVERITIES.get(str(self._graph.value(shape, SH.severity))) if is_part else None
        if stated:
            return violation._replace(severity=severity)
        slot = f"`{violation.path.rpartition('/')[2]}`" if violation.path else "this"
        is_missing = violation.component == str(SH.MinCountConstraintComponent)
        complaint = "is missing" if is_missing else "does not meet the rule"
        return violation._replace(message=f"{slot} {complaint}", severity=severity)


def _focus_count(shape: Shape, graph: Graph) -> int:
    shape.set_advanced(True)
    return len(shape.focus_nodes(graph))


def _read(path: Path) -> Graph:
    text = read_text(path)
    try:
        graph = Graph().parse(data=text, format="turtle")
    # rdflib has no common class for what bad Turtle makes it raise.
    except Exception as error:
        raise RequestError(f"it is not Turtle: {flatten(str(error))[:200]}") from error
    iris = {str(term) for triple in graph for term in triple if isinstance(term, URIRef)}
    refuse_undefined(sorted(iris))
    for iri in sorted(iris - SHACL_TERMS):
        if iri.startswith(str(SH)):
            name = iri.removeprefix(str(SH))
            known = (term.removeprefix(str(SH)) for term in SHACL_TERMS)
            raise RequestError(f"`sh:{name}` is not a term of SHACL{suggestion(name, known)}")
    for kind in (SH.select, SH.ask, SH.construct, SH.update):
        for query in graph.objects(None, kind):
            check_query(str(query))
    if not any((None, target, None) in graph for target in TARGETS):
        is_shape = (None, RDF.type, SH.NodeShape) in graph
        raise RequestError("no shape in it has a target" if is_shape else "it holds no shape")
    return graph
