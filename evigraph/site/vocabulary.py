"""The ontology and the rules, as files for programs and pages for people."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

import pyoxigraph
import pyromark
from markupsafe import Markup
from pyoxigraph import RdfFormat

from evigraph.profiles import all_rules, structure_of
from evigraph.profiles.interface import Profile
from evigraph.site import render
from evigraph.site.class_diagram import class_diagram
from evigraph_schema import CLASSES, EG, GENERATED, OUTSIDE_PREFIXES, SLOTS, VERSION, VOCABULARIES
from evigraph_schema import FOLDER as SCHEMA_FOLDER
from evigraph_shapes import Rule, catalogue, shapes_turtle
from evigraph_shapes.page import rule_page

COPIED = ("ontology.ttl", "schema.json", "context.jsonld", "alignments.ttl", "alignments.sssom.tsv")
DEFINITION = OUTSIDE_PREFIXES["skos"] + "definition"


def downloads(met: Iterable[Profile]) -> Iterator[tuple[str, bytes]]:
    """Each file twice: at the top, and under the path of its version. A plugin's are once."""
    files = {name: (GENERATED / name).read_bytes() for name in COPIED}
    triples = list(pyoxigraph.parse(files["ontology.ttl"], RdfFormat.TURTLE))
    # The parser names the cells of lists at random, and a site should not change for that.
    dataset = pyoxigraph.Dataset(triples)
    dataset.canonicalize(pyoxigraph.CanonicalizationAlgorithm.UNSTABLE)
    for name, form in (("ontology.rdf", RdfFormat.RDF_XML), ("ontology.jsonld", RdfFormat.JSON_LD)):
        files[name] = pyoxigraph.serialize(sorted(dataset, key=str), format=form) or b""
    files["shapes.ttl"] = shapes_turtle(
        catalogue().values(), sorted(GENERATED.glob("structure-*.ttl"))
    ).encode()
    files["linkml/evigraph.yaml"] = (GENERATED / "evigraph.yaml").read_bytes()
    for name, data in files.items():
        yield from ((name, data), (f"{VERSION}/{name}", data))
    for plugin in (one for one in met if one.schema):
        rules = [rule for rule in all_rules().values() if rule.profile == plugin.name]
        structure = structure_of(plugin.name)
        shapes = shapes_turtle(rules, []) + structure.read_text(encoding="utf-8")
        yield f"plugins/{plugin.name}/shapes.ttl", shapes.encode()
        yield (
            f"plugins/{plugin.name}/ontology.ttl",
            structure.with_name("ontology.ttl").read_bytes(),
        )


def pages(base_url: str, **shared: Any) -> Iterator[tuple[str, str]]:
    triples = pyoxigraph.parse(path=GENERATED / "ontology.ttl", format=RdfFormat.TURTLE)
    definitions = {
        str(one.subject)[1:-1].removeprefix(EG): getattr(one.object, "value", "")
        for one in triples
        if one.predicate.value == DEFINITION
    }
    table = (GENERATED / "alignments.sssom.tsv").read_text(encoding="utf-8").splitlines()
    matches: dict[str, list[str]] = {}
    for row in csv.DictReader((line for line in table if line[0] != "#"), delimiter="\t"):
        term = row["subject_id"].removeprefix("eg:").replace(":", "/")
        strength = row["predicate_id"].removeprefix("skos:").removesuffix("Match")
        matches.setdefault(term, []).append(f"{row['object_id']} ({strength})")
    yield (
        "ontology.html",
        render(
            "ontology.html",
            classes=_ours(CLASSES),
            own_slots=_own_slots,
            slots=_ours(SLOTS),
            vocabularies=_ours(VOCABULARIES),
            definitions=definitions,
            matches=matches,
            diagram=class_diagram(),
            namespace=EG,
            **shared,
        ),
    )
    groups = [
        (group, [(rule, _rule_html(rule)) for rule in rules])
        for group, rules in groupby(all_rules().values(), lambda rule: rule.group)
    ]
    yield "rules.html", render("rules.html", groups=groups, **shared)
    base = base_url.rstrip("/") + "/"
    rules = (SCHEMA_FOLDER / "w3id.htaccess").read_text(encoding="utf-8")
    yield "w3id-htaccess.txt", rules.replace("{base}", base)


def _ours(terms: dict[str, Any]) -> dict[str, Any]:
    return {name: term for name, term in terms.items() if ":" not in name}


def _own_slots(name: str) -> list[str]:
    above = {"Node", *CLASSES[name].lineage} - {name}
    return [
        slot for slot in CLASSES[name].slots if not any(slot in CLASSES[one].slots for one in above)
    ]


def _rule_html(rule: Rule) -> Markup:
    """The page of the rule, less its title and with its headings moved down."""
    text = rule_page(rule).partition("\n")[2]
    return Markup(re.sub(r"<(/?)h2>", r"<\1h4>", pyromark.html(text)))
