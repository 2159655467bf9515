"""Each named query, against answers worked out from the text of the real reports."""

import json
import re
from collections import Counter

import pytest
import yaml

from evigraph.cli import main
from evigraph.engines.sparql_guard import check_query
from evigraph.graph.query.named import library
from evigraph.profiles import profiles
from tests.support import AGENT_R, CORPUS, EXAMPLES, REAL_SETS, SHARED, needs_shared

pytestmark = [needs_shared, pytest.mark.xdist_group("real store")]

ID = r"(?:RT|MEM|EPI|WF)-[A-Z]{3}-[a-z0-9-]*[a-z0-9]"
CITED = re.compile(rf"\[({ID})\]\(")
STRENGTHS = ["claimed", "afforded", "wired", "observed", "causally supported"]
ARGUMENTS = {
    "record": "RT-CMP-func-call-offline",
    "path": "eval.py",
    "value": "yes",
    "at_least": "wired",
}
OF_DECISIONS = {"decisions-in-force": [], "replacements": ["--param", "record=ADR-0001"]}
PAGES = {
    "Agent S report verification",
    "Agent-R report verification",
    "ByteRover CLI report verification",
}


@pytest.fixture(scope="module")
def real_store(tmp_path_factory):
    folder = tmp_path_factory.mktemp("real store")
    assert main(["index", str(CORPUS), str(SHARED / "pages"), "--store", str(folder)]) == 0
    return folder


@pytest.fixture
def ask(rows, real_store):
    def run(name, **given):
        options = [part for pair in given.items() for part in ("--param", "=".join(pair))]
        return rows(name, *options, "--store", real_store)

    return run


def text(name, member):
    return (CORPUS / name / f"{member}.md").read_text()


def front(name, member):
    return yaml.load(text(name, member).split("\n---\n")[0], yaml.CSafeLoader)


def system(name):
    return front(name, "overview")["system"]


def declarations(name):
    members = "".join(
        text(name, member) for member in ("runtime", "memory", "epistemic", "workflow")
    )
    return dict(re.findall(rf"(?ms)^#### ({ID})\n(.*?)(?=^#|^---$|\Z)", members))


def of(found, subject):
    return [row[1:] for row in found if row[0] == subject]


def findings(name):
    for axis, assessed in front(name, "memory-profile")["memory-comparison"]["axes"].items():
        yield axis, assessed, [one for unit in assessed["units"] for one in unit["findings"]]


# Reports of prose are not in this store. The tests of their profiles run their queries.
OF_PROSE = {path.stem for one in profiles() if one.is_prose for path in one.home.glob("queries/*")}


@pytest.mark.parametrize("name", sorted(library().keys() - OF_PROSE))
def test_each_query_is_documented_sound_and_finds_rows(name, ask, rows):
    query = library()[name]
    check_query(query.text)
    assert query.summary.endswith(".")
    if name in OF_DECISIONS:
        assert rows(name, EXAMPLES / "decisions", *OF_DECISIONS[name])
    else:
        assert ask(name, **{one.name: ARGUMENTS[one.name] for one in query.parameters})


def test_systems_and_their_verdicts(ask):
    boundaries = {system(name): front(name, "boundary") for name in REAL_SETS}
    assert {row[0]: row[1:3] for row in ask("systems")} == {
        name: (one["evidence-tier"], one["boundary-kind"]) for name, one in boundaries.items()
    }
    assert [row[:2] for row in ask("verdicts") if row[1] != "0"] == [
        ("recall (parcha-skills)", "2")
    ]
    assert [row[3:5] for row in ask("problems") if row[1] == "error"] == [
        ("epistemic.md", "782"),
        ("runtime.md", "503"),
    ]


def test_the_memory_matrix(ask):
    expected = set()
    for name in REAL_SETS:
        for axis, assessed, found in findings(name):
            best = {
                one["value"]: one["basis"]
                for one in sorted(found, key=lambda one: STRENGTHS.index(one["basis"]))
            }
            cells = best.items() or [(None, None)]
            expected |= {(system(name), axis, assessed["assessment"], *cell) for cell in cells}
    assert Counter(ask("memory-matrix")) == Counter(expected)


@pytest.mark.parametrize("floor", ["claimed", "wired", "observed"])
def test_systems_with_a_value(floor, ask):
    expected = {
        (system(name), one["basis"], record.partition("#")[2])
        for name in REAL_SETS
        for _, _, found in findings(name)
        for one in found
        if one["value"] == "yes" and STRENGTHS.index(one["basis"]) >= STRENGTHS.index(floor)
        for record in one["records"]
    }
    found = ask("systems-with-value", value="yes", at_least=floor)
    assert sorted((row[0], row[3], row[4].lower()) for row in found) == sorted(expected)


def test_records_absences_and_quotations(ask):
    everything, absences, unquoted = ask("records"), ask("absences"), ask("unquoted-records")
    for name in REAL_SETS:
        declared = declarations(name)
        assert [row[0] for row in of(everything, system(name))] == sorted(declared)
        assert [row[0] for row in of(absences, system(name))] == sorted(
            one for one in declared if "-ABS-" in one
        )
        assert [row[0] for row in of(unquoted, system(name))] == sorted(
            one for one, body in declared.items() if "> ---" not in body
        )
    assert ask("quotations", record="RT-RTE-provider-alternate")[0][3:] == (
        "mcts_utils/llm_server.py",
        None,
        "if ind > 100000:\n    return -1\nind += 1\ncontinue",
    )


def test_claims_without_an_implemented_route(ask):
    found = ask("claims-without-route")
    # A paper shows no code, so none of its claims has one. Agent-R's one claim has wired routes.
    assert [row[0] for row in of(found, "AgeMem")] == sorted(
        one for one in declarations("2601-01885v1") if "-CLM-" in one
    )
    assert of(found, "Agent-R") == []
    compared = {row[1]: row[-1] for row in found}
    assert compared["EPI-CLM-benchmark-results"] == "yes"
    assert compared["WF-CLM-project-phases"] == "no"
    assert "MEM-CLM-empty-no-answer" not in compared
    assert "RT-CLM-evidence-gate" in [row[0] for row in of(found, "recall (parcha-skills)")]


def test_statuses_by_layer(ask):
    lines = re.findall(
        r"(?m)^- (\w+) conclusion status: (\w+)$", "".join(declarations(AGENT_R.name).values())
    )
    assert of(ask("statuses-by-layer"), "Agent-R") == sorted(
        (*pair, str(count)) for pair, count in Counter(lines).items()
    )


def test_limits_and_conflicts_with_their_records(ask):
    limits = ask("limits")
    for name in REAL_SETS:
        sections = (
            text(name, f"{kind}-verification").partition("## Limits")[2]
            for kind in ("report", "profile", "synthesis")
        )
        assert {row[2] for row in of(limits, system(name))} - {None} == set(
            CITED.findall("".join(sections))
        )
    assert {title: [row[2] for row in of(limits, title)] for title in PAGES} == {
        "Agent S report verification": [
            "MEM-OBJ-formulate-query",
            "MEM-OBJ-rag-knowledge",
            "MEM-RTE-query-cache",
        ],
        "Agent-R report verification": ["MEM-CMP-context-helpers"],
        "ByteRover CLI report verification": ["RT-RTE-agent-curation", "RT-RTE-context-control"],
    }
    assert [(row[0], row[3]) for row in ask("conflicts")] == [
        ("ByteRover CLI", "MEM-OBJ-compaction-boundary"),
        ("ByteRover CLI", "RT-RTE-context-control"),
    ]


def test_supersessions_and_what_is_inherited(ask):
    found, expected = ask("supersessions"), json.loads((CORPUS / "EXPECTED.json").read_text())
    for name in REAL_SETS:
        assert [list(row[:2]) for row in of(found, system(name))] == expected[name]["superseded_by"]
    assert [list(row[:2]) for row in of(found, "Exocomp reconciliation")] == expected[
        "cookiengineer--exocomp"
    ]["superseded_by"]
    assert of(found, "Agent-R")[0][2] == "3"
    assert [row[2][:24] for row in of(ask("inherited-findings"), "Agent-R")] == [
        "implementation: afforded",
        "operation: uninspected",
        'temp = {\n    "system": r',
    ]


def test_what_each_report_covers_and_names(ask):
    coverage, named = (
        of(ask("verification-coverage"), "Agent-R"),
        of(ask("named-records"), "Agent-R"),
    )
    for role in ("report-verification", "profile-verification", "synthesis-verification"):
        cited = set(CITED.findall(text(AGENT_R.name, role)))
        assert [row[1:] for row in coverage if row[0] == role] == [
            (record, "yes" if record in cited else "no")
            for record in sorted(declarations(AGENT_R.name))
        ]
        assert {row[1] for row in named if row[0] == f"{role}.md"} == cited
    page = (SHARED / "pages/agent-r-verification.txt").read_text()
    assert [
        row[1] for row in of(ask("verification-coverage"), "Agent-R report verification")
    ] == sorted(set(re.findall(ID, page)))


def test_the_files_that_are_cited(ask):
    files = ask("named-files")
    for page in SHARED.glob("pages/*ion.txt"):
        paths = Counter(
            re.findall(
                r"[\w./-]+\.(?:py|go|ts|md|txt|tex|json|yaml)\b", page.read_text().split("\n", 3)[3]
            )
        )
        named = {row[1]: int(row[2]) for row in of(files, page.read_text().partition("\n")[0])}
        assert {
            path: count for path, count in named.items() if "." in path.rpartition("/")[2]
        } == paths
    citing = sum(
        "`mcts_utils/llm_server.py" in body for body in declarations(AGENT_R.name).values()
    )
    assert of(ask("most-cited-files"), "Agent-R")[0] == ("mcts_utils/llm_server.py", str(citing))


def test_what_depends_on_a_record_or_a_file(ask):
    declared = declarations(AGENT_R.name)
    # A record does not depend on its container, nor on what it is only compared with.
    unrelated = re.compile(r"(?m)^Part of:.*|No counterpart after comparison with.*?(?:\. |$)")
    cites = {one: set(CITED.findall(unrelated.sub("", body))) for one, body in declared.items()}

    def dependents(found):
        more = {one for one, cited in cites.items() if cited & found} - found
        return dependents(found | more) if more else found

    def records(found):
        return {row[0] for row in of(found, "Agent-R")} & set(declared)

    assert records(ask("record-dependents", record="RT-CMP-func-call-offline")) == dependents(
        {"RT-CMP-func-call-offline"}
    ) - {"RT-CMP-func-call-offline"}
    naming = {one for one, body in declared.items() if "`eval.py`" in body}
    assert records(ask("file-dependents", path="eval.py")) == dependents(naming)
