"""Bundles in the formats that `convert` writes."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import pyoxigraph
from pyoxigraph import NamedNode, Quad, RdfFormat

from evigraph.common.settings import find_settings
from evigraph.engines.reasoning import DERIVED_SLOTS, add_derived
from evigraph.graph.names import VOCABULARY_GRAPH, graph_names
from evigraph.output import inert_rdf
from evigraph.reading.intake import Intake
from evigraph.reading.targets import read
from evigraph.sources import SourceFinder, Wanted
from evigraph_converters.bundle import Bundle
from evigraph_converters.errors import RequestError
from evigraph_converters.instances import instance_document, jsonld_node, yaml_text
from evigraph_converters.privacy import redact
from evigraph_converters.standard_terms import standard_triples
from evigraph_converters.triples import (
    HEADER,
    bundle_turtle,
    describe,
    term_nodes,
    vocabulary_turtle,
)
from evigraph_schema import GENERATED, SLOTS

RDF_FORMATS = ("turtle", "ntriples", "nquads", "trig", "jsonld")


def read_bundles(
    paths: Sequence[Path],
    sources: Sequence[str] = (),
    *,
    whole_sets: bool = False,
    intake: Intake | None = None,
) -> Iterator[Bundle]:
    """Each bundle under the paths, with what its source shows. Failures are raised at the end.

    So is what could not be read, unless the caller brings its own `intake` to learn of that.
    """
    finder = SourceFinder(sources, find_settings())
    taken = intake or Intake(paths)
    pinned: dict[Wanted, bool] = {}
    for target in taken.targets:
        try:
            bundles = read(
                replace(target, only=None) if whole_sets else target, only_what_is_named=True
            )
            for bundle in bundles:
                finder.observe(bundle, pinned)
        except RequestError as error:
            taken.note_failure(target, str(error))
            continue
        for bundle in bundles:
            redact(bundle)
            if taken.admit(bundle.root["id"], bundle.where):
                taken.unread += bundle.unread_parts()
                yield bundle
    taken.require_enough(
        is_empty=not taken.admitted, unmatched=lambda: finder.unmatched(list(pinned))
    )
    if intake is None:
        taken.require_all()


def export(bundles: Iterable[Bundle], to: str, *, infer: bool = False) -> Iterator[str]:
    if infer and to not in RDF_FORMATS:
        raise RequestError(f"--infer needs a plain RDF format; {to} holds only what is asserted")
    if to == "nanopub":
        from evigraph.graph.nanopublications import nanopublications

        yield from map(inert_rdf, nanopublications(bundles))
    elif to not in RDF_FORMATS:
        document = instance_document(list(bundles))
        yield yaml_text(document) if to == "yaml" else _json(document)
    elif to == "jsonld":
        yield _jsonld(bundles, infer=infer)
    else:
        yield HEADER if to in ("turtle", "trig") else ""
        for name, text in _graphs(bundles, infer=infer):
            yield inert_rdf(_graph_text(name, text, to))


def _graphs(bundles: Iterable[Bundle], *, infer: bool) -> Iterator[tuple[str, str]]:
    """The name of each graph, and its triples as Turtle."""
    for bundle in bundles:
        yield bundle.root["id"], asserted_turtle(bundle)
        if infer:
            yield graph_names(bundle.root["id"]).derived, _inferred(bundle)
    if infer:
        yield VOCABULARY_GRAPH, vocabulary_graph()


def _inferred(bundle: Bundle) -> str:
    from evigraph.engines.reference import derive_with_owl

    add_derived(bundle, derive_with_owl(bundle, DERIVED_SLOTS))
    return derived_turtle(bundle)


def asserted_turtle(bundle: Bundle) -> str:
    return bundle_turtle(bundle, SLOTS.keys() - DERIVED_SLOTS) + "".join(bundle.foreign)


def derived_turtle(bundle: Bundle) -> str:
    nodes = (node for node in bundle.nodes.values() if not node.keys().isdisjoint(DERIVED_SLOTS))
    derived = (describe(node, DERIVED_SLOTS, typed=False) for node in nodes)
    return "".join([HEADER, *derived, *standard_triples(bundle.nodes.values())])


def vocabulary_graph() -> str:
    return vocabulary_turtle() + "".join(standard_triples(term_nodes().values()))


def quads(name: str, text: str) -> Iterator[Quad]:
    graph = NamedNode(name)
    for quad in pyoxigraph.parse(text, RdfFormat.TURTLE):
        yield Quad(quad.subject, quad.predicate, quad.object, graph)


def _graph_text(name: str, text: str, to: str) -> str:
    if to == "turtle":
        return text.removeprefix(HEADER)
    if to == "trig":
        return f"\n<{name}> {{\n{text.removeprefix(HEADER)}}}\n"
    if to == "nquads":
        return "".join(f"{quad} .\n" for quad in quads(name, text))
    return "".join(f"{quad} .\n" for quad in pyoxigraph.parse(text, RdfFormat.TURTLE))


def _jsonld(bundles: Iterable[Bundle], *, infer: bool) -> str:
    """One graph, with its context inline so that reading it needs no network."""
    context = json.loads((GENERATED / "context.jsonld").read_bytes())["@context"]
    nodes = []
    for bundle in bundles:
        nodes.append(jsonld_node(bundle.root))
        nodes += _expanded("".join([*bundle.misfits, *bundle.foreign]))
        if infer:
            nodes += _expanded(_inferred(bundle))
    if infer:
        nodes += _expanded(vocabulary_graph())
    return _json({"@context": context, "@graph": nodes})


def _expanded(text: str) -> Any:
    triples = pyoxigraph.parse(text, RdfFormat.TURTLE)
    return json.loads(pyoxigraph.serialize(triples, format=RdfFormat.JSON_LD) or b"[]")


def _json(data: Any) -> str:
    return json.dumps(data, indent=1) + "\n"
