"""The engine knows no format, the core stands alone, and a slot's name is checked by its type."""

import ast
import re
import subprocess
import sys

import pytest
import yaml
from rdflib import RDF, Graph, URIRef

from codegen import ROOT
from codegen.contracts import NoProfileContract
from evigraph.profiles import profiles
from evigraph_schema import CLASSES, FOLDER, GENERATED, SHARED_MODULES, SLOTS, VOCABULARIES
from evigraph_shapes import CORE, META, catalogue
from evigraph_shapes.wording import OF_ECHO, OF_RELATED, OF_RULE

NAMES = [profile.name for profile in profiles()]
TERMS = {**CLASSES, **SLOTS, **VOCABULARIES}
OF_PROFILES = {name for name, term in TERMS.items() if term.module not in SHARED_MODULES}


def engine_files():
    for top in ("evigraph", "converters"):
        paths = (ROOT / top).rglob("*.py")
        yield from (path for path in paths if set(NAMES).isdisjoint(path.parts[len(ROOT.parts) :]))


def test_the_engine_names_no_term_of_a_profile():
    # A slot such as `text` or `claim` is also a plain word, so only compound names can be told.
    telling = {name for name in OF_PROFILES if re.search(r"_|[a-z][A-Z]|^Analysis$", name)}
    named = {
        (path.name, word)
        for path in engine_files()
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
        for word in telling.intersection(re.findall(r"\w+", node.value))
    }
    assert named == set()


def test_the_shared_modules_import_and_use_no_profile():
    for name in SHARED_MODULES:
        module = yaml.safe_load((FOLDER / name / f"{name}.yaml").read_bytes())
        assert set(NAMES).isdisjoint(one.rpartition("/")[2] for one in module.get("imports", ()))
        ranges = {slot.get("range") for slot in module["slots"].values()}
        used = {term for one in module["classes"].values() for term in one.get("slots", ())}
        used |= {one.get("is_a") for one in module["classes"].values()}
        assert (ranges | used) & OF_PROFILES == set()


def test_a_test_observation_has_no_slot_of_an_analysis():
    assert {SLOTS[slot].module for slot in CLASSES["Observation"].slots}.isdisjoint(["analysis"])


def test_the_rules_of_the_core_use_no_term_of_a_profile():
    core = [rule for rule in catalogue().values() if rule.profile == CORE]
    used = {(rule.name, term) for rule in core for term in re.findall(r"eg:(\w+)", rule.turtle)}
    assert {(rule, term) for rule, term in used if term in OF_PROFILES} == set()


def test_the_terms_that_word_a_rule_are_in_the_ontology():
    ontology = Graph().parse(GENERATED / "ontology.ttl")
    terms = OF_RULE | OF_RELATED | OF_ECHO
    assert {
        term for term in terms if (URIRef(META + term), RDF.type, None) not in ontology
    } == set()


class Imports:
    """The few methods of an import graph that the contract uses."""

    modules = frozenset({"evigraph.profiles.analysis", "evigraph_converters.analysis"})

    def __init__(self, importer):
        self.importer = importer

    def find_children(self, _):
        return {"evigraph.profiles.analysis", "evigraph.profiles.interface"}

    def find_descendants(self, _):
        return set()

    def find_modules_that_directly_import(self, module):
        return {self.importer} if module == "evigraph_converters.analysis" else set()


@pytest.mark.parametrize(
    ("importer", "is_kept"), [("evigraph.profiles.analysis", True), ("evigraph.site", False)]
)
def test_the_contract_on_imports_can_fail(importer, is_kept):
    contract = NoProfileContract("no profile", {}, {})
    assert contract.check(Imports(importer), verbose=False).kept == is_kept


@pytest.mark.slow
def test_a_misspelt_slot_fails_the_type_check(tmp_path):
    lines = [
        'node["recrod_id"]',
        'node.get("qoutations", ())',
        'node["lable"] = "x"',
        'node["line"] = "x"',
        'Node(id="x", tpye="Limit")',
        'is_a(node, "Limt")',
        'recorder.add(node, "limits", "Limit", (0, 0), txet="x")',
        'print("recrod_id" in node)',
    ]
    head = [
        "from evigraph_converters.bundle import Recorder",
        "from evigraph_schema import Node, is_a",
        "def use(node: Node, recorder: Recorder) -> None:",
        '    node["label"] = node["record_id"]',
    ]
    (tmp_path / "use.py").write_text("\n".join([*head, *(f"    {line}" for line in lines)]))
    command = [sys.executable, "-m", "mypy", tmp_path / "use.py"]
    said = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    faulted = {int(line) for line in re.findall(r"use\.py:(\d+): error", said)}
    assert faulted == set(range(len(head) + 1, len(head) + len(lines) + 1))
