"""Reads a team's shape files, and refuses those that would check nothing or reach outside."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from rdflib import OWL, RDF, RDFS, SH, Graph, URIRef
from rdflib.term import Node

from evigraph.engines.sparql_guard import check_query, refuse_undefined
from evigraph.profiles import known_prefixes
from evigraph_converters.errors import RequestError
from evigraph_converters.spelling import suggestion
from evigraph_converters.text.document import flatten, read_text

TARGETS = (SH.targetClass, SH.targetNode, SH.targetSubjectsOf, SH.targetObjectsOf, SH.target)
KEYWORDS = ("and", "class", "in", "not", "or")
SHACL_TERMS = {str(term) for term in dir(SH)} | {f"{SH}{name}" for name in KEYWORDS}


def read_shapes(files: Sequence[Path]) -> Graph:
    """All the files as one graph, since one may use the shapes and prefixes of another."""
    whole = Graph()
    for prefix, namespace in known_prefixes().items():
        whole.bind(prefix, namespace)
    graphs = {}
    for path in files:
        with _naming(path):
            graphs[path] = _parse(path)
        # In the order of the file, which decides the names of nameless shapes.
        for predicate in dict.fromkeys((*TARGETS, *graphs[path].predicates())):
            whole += graphs[path].triples((None, predicate, None))
    targeted = targeted_shapes(whole)
    for path, graph in graphs.items():
        with _naming(path):
            _check_terms(graph)
            for kind in (SH.select, SH.ask, SH.construct, SH.update):
                for holder, query in graph.subject_objects(kind):
                    check_query(str(query), prefixes=_declared(whole, holder))
            others = (other for other in graphs.values() if other is not graph)
            used = {term for other in others for term in other.objects()} if targeted else set()
            if used.union(targeted).isdisjoint(graph.subjects()):
                is_shape = (None, RDF.type, SH.NodeShape) in graph
                reason = "no shape in it has a target" if is_shape else "it holds no shape"
                raise RequestError(reason)
    return whole


def targeted_shapes(graph: Graph) -> list[Node]:
    """The shapes that state a target, and those that are a class and so target its instances."""
    stated = [shape for target in TARGETS for shape in graph.subjects(target)]
    kinds = (RDFS.Class, OWL.Class, *graph.subjects(RDFS.subClassOf, RDFS.Class))
    classes = (one for kind in kinds for one in graph.subjects(RDF.type, kind))
    return list(dict.fromkeys([*stated, *(one for one in classes if _is_shape(graph, one))]))


def _is_shape(graph: Graph, node: Node) -> bool:
    terms = (*graph.predicates(node), *graph.objects(node, RDF.type))
    return any(str(term).startswith(str(SH)) for term in terms)


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except RequestError as error:
        raise RequestError(f"{path}: {error}") from error


def _parse(path: Path) -> Graph:
    text = read_text(path)
    try:
        return Graph().parse(data=text, format="turtle")
    # rdflib has no common class for what bad Turtle makes it raise.
    except Exception as error:
        raise RequestError(f"it is not Turtle: {flatten(str(error))[:200]}") from error


def _check_terms(graph: Graph) -> None:
    iris = {str(term) for triple in graph for term in triple if isinstance(term, URIRef)}
    refuse_undefined(sorted(iris))
    for iri in sorted(iris - SHACL_TERMS - {str(SH)}):
        if iri.startswith(str(SH)):
            name = iri.removeprefix(str(SH))
            known = (term.removeprefix(str(SH)) for term in SHACL_TERMS)
            raise RequestError(f"`sh:{name}` is not a term of SHACL{suggestion(name, known)}")


def _declared(graph: Graph, query_holder: Node) -> dict[str, str]:
    """The prefixes that `sh:declare` gives a query: those of any ontology, then its own."""
    named = list(graph.objects(query_holder, SH.prefixes))
    declarers = [*graph.subjects(RDF.type, OWL.Ontology), *named] if named else []
    return {
        str(graph.value(declaration, SH.prefix)): str(graph.value(declaration, SH.namespace))
        for declarer in declarers
        for declaration in graph.objects(declarer, SH.declare)
    }
