"""The published ontology is OWL 2 DL and RL, as OWLAPI and HermiT judge it."""

import io
import subprocess
from pathlib import Path

import pytest
from rdflib import Graph

from evigraph_schema import EG, GENERATED
from tests.support import EXAMPLES, NOTEKEEPER, needs_program

pytestmark = [pytest.mark.slow, needs_program("java")]
ONTOLOGY = GENERATED / "ontology.ttl"
OWL = "http://www.w3.org/2002/07/owl#"


def profile_violations(path):
    checker = Path(__file__).with_name("Profiles.java")
    command = ["java", "-cp", "/usr/share/java/*", checker, path]
    axioms, *violations = subprocess.check_output(command, text=True).splitlines()
    assert int(axioms) > 0
    return violations


def unsatisfiable_classes(*turtle):
    import owlready2

    graph = Graph().parse(ONTOLOGY)
    for text in turtle:
        graph.parse(data=text, format="turtle")
    world = owlready2.World()
    triples = io.BytesIO(graph.serialize(format="nt", encoding="utf-8"))
    world.get_ontology("urn:example:all").load(fileobj=triples, format="ntriples")
    owlready2.sync_reasoner_hermit(world, debug=0)
    return list(world.inconsistent_classes())


@pytest.mark.parametrize(
    "path",
    [ONTOLOGY, *EXAMPLES.glob("plugin/*/schema/generated/ontology.ttl")],
    ids=lambda path: path.parts[-3],
)
def test_owlapi_finds_it_within_dl_and_rl(path):
    assert profile_violations(path) == []


def test_owlapi_would_notice_a_transitive_property_that_is_irreflexive(tmp_path):
    spoilt = tmp_path / "spoilt.ttl"
    spoilt.write_text(f"{ONTOLOGY.read_text()}<{EG}within> a <{OWL}IrreflexiveProperty> .\n")
    assert any("OWL 2 DL" in one and "within" in one for one in profile_violations(spoilt))


def test_hermit_finds_it_consistent_with_the_examples(cli):
    examples = (NOTEKEEPER, EXAMPLES / "evidence-record")
    assert unsatisfiable_classes(cli("convert", *examples, "--infer").out) == []


def test_hermit_would_notice_a_record_of_two_kinds():
    import owlready2

    with pytest.raises(owlready2.OwlReadyInconsistentOntologyError):
        unsatisfiable_classes(f"<urn:example:both> a <{EG}Route>, <{EG}AnalysisClaim> .")
