"""Shares out the triples in other vocabularies among the bundles of one file."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from evigraph_converters.bundle import Bundle
from evigraph_converters.standard_terms import standard_triples
from evigraph_converters.triples import term_nodes, values_of
from evigraph_schema import MIGRATIONS, VERSION, by_name


class Foreign(NamedTuple):
    line: str
    """The triple, as N-Triples."""
    leads_to: str | None
    """Its object, if that is an IRI."""


def share_out(bundles: Sequence[Bundle], said: Mapping[str, list[Foreign]]) -> None:
    """Give each bundle what is said of its nodes, and of the outside nodes linked with them.

    An outside node that is linked with no bundle goes to the first.
    """
    held = {iri: bundle for bundle in bundles for iri in bundle.nodes}
    nodes = [node for bundle in bundles for node in bundle.nodes.values()]
    # What --infer added in standard terms is worked out anew, like all that it added.
    implied = {*standard_triples(nodes), *standard_triples(term_nodes().values())}
    implied.update(_withdrawn(bundles))
    stated = {iri: [one for one in said[iri] if one.line not in implied] for iri in said}
    outside = {iri: triples for iri, triples in stated.items() if iri not in held}
    starts = {bundle.root["id"]: [*bundle.nodes, *term_nodes()] for bundle in bundles}
    for iri, triples in outside.items():
        for triple in triples:
            if triple.leads_to in held:
                starts[held[triple.leads_to].root["id"]].append(iri)
    unplaced = dict.fromkeys(outside)
    for bundle in bundles:
        subjects = list(dict.fromkeys(starts[bundle.root["id"]]))
        seen = set(subjects)
        for iri in subjects:
            unplaced.pop(iri, None)
            for line, leads_to in stated.get(iri, ()):
                bundle.foreign.append(line)
                if leads_to in outside and leads_to not in seen:
                    seen.add(leads_to)
                    subjects.append(leads_to)
    bundles[0].foreign += [triple.line for iri in unplaced for triple in outside[iri]]


def _withdrawn(bundles: Sequence[Bundle]) -> Iterator[str]:
    """What --infer added under an earlier version of the schema, and adds no longer."""
    for bundle in (one for one in bundles if one.root["schema_version"] != VERSION):
        for slot, standard in MIGRATIONS["withdrawn_mappings"].items():
            for iri, node in bundle.nodes.items():
                values = values_of(by_name(node).get(slot))
                yield from (f"<{iri}> <{standard}> <{value}> .\n" for value in values)
