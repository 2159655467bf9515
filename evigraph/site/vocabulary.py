"""The ontology and the rules, as files for programs and pages for people."""

import csv
import re
from collections.abc import Iterator
from itertools import groupby
from typing import Any

import pyoxigraph
import pyromark
from markupsafe import Markup
from pyoxigraph import RdfFormat

from evigraph.site import render
from evigraph.site.class_diagram import class_diagram
from evigraph_schema import CLASSES, EG, GENERATED, OUTSIDE_PREFIXES, SLOTS, VERSION, VOCABULARIES
from evigraph_schema import FOLDER as SCHEMA_FOLDER
from evigraph_shapes import PAGES, catalogue, shapes_turtle

COPIED = ("ontology.ttl", "schema.json", "context.jsonld", "alignments.ttl", "alignments.sssom.tsv")
DEFINITION = OUTSIDE_PREFIXES["skos"] + "definition"


def downloads() -> Iterator[tuple[str, bytes]]:
    """Each file twice: at the top, and under the path of its version."""
    files = {name: (GENERATED / name).read_bytes() for name in COPIED}
    triples = list(pyoxigraph.parse(files["ontology.ttl"], RdfFormat.TURTLE))
    # The parser names the cells of lists at random, and a site should not change for that.
    dataset = pyoxigraph.Dataset(triples)
    dataset.canonicalize(pyoxigraph.CanonicalizationAlgorithm.UNSTABLE)
    for name, form in (("ontology.rdf", RdfFormat.RDF_XML), ("ontology.jsonld", RdfFormat.JSON_LD)):
        files[name] = pyoxigraph.serialize(sorted(dataset, key=str), format=form) or b""
    files["shapes.ttl"] = shapes_turtle(catalogue().values()).encode()
    files |= {
        f"linkml/{path.name}": path.read_bytes() for path in SCHEMA_FOLDER.glob("linkml/*.yaml")
    }
    for name, data in files.items():
        yield from ((name, data), (f"{VERSION}/{name}", data))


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
            classes=CLASSES,
            own_slots=_own_slots,
            slots=SLOTS,
            vocabularies=VOCABULARIES,
            definitions=definitions,
            matches=matches,
            diagram=class_diagram(),
            namespace=EG,
            **shared,
        ),
    )
    groups = [
        (group, [(rule, _rule_html(rule.name)) for rule in rules])
        for group, rules in groupby(catalogue().values(), lambda rule: rule.group)
    ]
    yield "rules.html", render("rules.html", groups=groups, **shared)
    base = base_url.rstrip("/") + "/"
    rules = (SCHEMA_FOLDER / "w3id.htaccess").read_text(encoding="utf-8")
    yield "w3id-htaccess.txt", rules.replace("{base}", base)


def _own_slots(name: str) -> list[str]:
    above = {"Node", *CLASSES[name].lineage} - {name}
    return [
        slot for slot in CLASSES[name].slots if not any(slot in CLASSES[one].slots for one in above)
    ]


def _rule_html(name: str) -> Markup:
    """Our own page of the rule, less its title and with its headings moved down."""
    text = (PAGES / f"{name}.md").read_text(encoding="utf-8").partition("\n")[2]
    return Markup(re.sub(r"<(/?)h2>", r"<\1h4>", pyromark.html(text)))
