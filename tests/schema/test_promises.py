"""What users stored under a released version, and the terms that they wrote against, stay usable.

Each folder of tests/released holds one version's terms and files, which are never edited.
"""

import json
from pathlib import Path

import pytest
import yaml
from rdflib import OWL, RDF, Graph

from codegen import ROOT
from evigraph_schema import EG, GENERATED, VERSION
from tests.support import NOTEKEEPER, Copy

RELEASES = sorted((ROOT / "tests/released").iterdir())
KINDS = (
    OWL.Class,
    OWL.ObjectProperty,
    OWL.DatatypeProperty,
    OWL.AnnotationProperty,
    OWL.NamedIndividual,
)


def current_terms():
    ontology = Graph().parse(GENERATED / "ontology.ttl")
    return {
        term.removeprefix(EG): kind.fragment
        for kind in KINDS
        for term in ontology.subjects(RDF.type, kind)
    }


def broken_promises(released, current, retired):
    """A term may go, or change its kind, only with a reason and a test of its migration."""

    def is_retired(term):
        entry = retired.get(term, {})
        file, _, test = entry.get("migration", "").partition("::")
        is_tested = test and (ROOT / file).is_file() and f"def {test}(" in (ROOT / file).read_text()
        return entry.get("deprecated") and is_tested

    return [
        term
        for term, kind in released.items()
        if current.get(term) != kind and not is_retired(term)
    ]


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_no_released_term_has_gone_or_changed_its_kind(release):
    retired = yaml.safe_load((ROOT / "schema/retired-terms.yaml").read_text()) or {}
    assert (
        broken_promises(json.loads((release / "terms.json").read_text()), current_terms(), retired)
        == []
    )


def test_the_comparison_notices_both():
    released = {"kept": "Class", "gone": "Class", "changed": "DatatypeProperty"}
    current = {"kept": "Class", "changed": "ObjectProperty"}
    assert broken_promises(released, current, {"gone": {"deprecated": "Unused."}}) == [
        "gone",
        "changed",
    ]
    migration = f"{Path(__file__).relative_to(ROOT)}::test_stored_data_opens_whole"
    assert broken_promises(
        released, current, {"gone": {"deprecated": "Unused.", "migration": migration}}
    ) == ["changed"]


def test_the_current_version_is_kept_too():
    assert VERSION in [release.name for release in RELEASES]


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
@pytest.mark.parametrize("name", ["export.ttl", "export.yaml"])
def test_stored_data_opens_whole(release, name, cli):
    assert cli("check", release / name).status == 0
    reopened = Graph().parse(data=cli("convert", release / name).out)
    assert set(Graph().parse(release / "export.ttl")) <= set(reopened)


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_a_stored_baseline_still_matches(release, tmp_path):
    copy = Copy(NOTEKEEPER, tmp_path / "set").replace(
        "runtime.md", "The docstring of SRC-1", "Somebody"
    )
    (tmp_path / "baseline.json").write_bytes((release / "baseline.json").read_bytes())
    assert (copy.rules(), copy.rules(baseline=tmp_path / "baseline.json")) == (
        ["uncited-claim"],
        [],
    )
