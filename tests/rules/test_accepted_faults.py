"""A fault that is ignored or accepted hides no other."""

import json
from pathlib import Path

import pytest

import evigraph
from tests.rules.test_runs import PASS, THESE, UNLINKED, UNPASSED, fail, run, write

COUNTS = "outcome-against-counts"


@pytest.mark.parametrize(
    ("claim", "facts", "hindered"),
    [
        (THESE | {"commits": ["main"]}, {}, "check-of-another-commit"),
        (THESE, {"date": "5 Jan"}, UNPASSED),
        (THESE, {"failed_count": "two"}, COUNTS),
        (THESE, {"failed_count": -2}, COUNTS),
        (THESE, {"failed_cuont": 2}, COUNTS),
        (THESE, {"check": None}, UNPASSED),
        ({"asert": "every check passed"}, {}, "not-every-check-passed"),
        (THESE, {"remark": "slow"}, None),
    ],
)
def test_a_rule_that_cannot_read_a_value_is_not_checked(claim, facts, hindered):
    record = write(Path("r.yaml"), claim, [run("pass", **facts)])
    result = evigraph.check(record, select=hindered or "claims,observations", cache=False)
    assert [one.rule for one in result.not_checked] == ([hindered] if hindered else [])


def test_a_misspelt_list_hinders_the_rules_of_its_entries():
    record = write(Path("r.yaml"), {}, [PASS])
    record.write_text(record.read_text().replace("observations:", "observation:"))
    result = evigraph.check(record, select=COUNTS, cache=False)
    assert [one.rule for one in result.not_checked] == [COUNTS]


def new_faults(*runs):
    record = write(Path("r.yaml"), THESE, list(runs))
    result = evigraph.check(record, baseline="b.json", select="claims,observations", cache=False)
    return [one.rule for one in result.diagnostics]


def test_an_entry_holds_the_facts_of_a_run_and_one_without_them_still_matches(cli):
    write(Path("r.yaml"), THESE, [run("pass", failed_count=1)])
    cli("check", "r.yaml", "--write-baseline", "b.json")
    assert new_faults(run("pass", failed_count=1, text="Reworded.")) == []
    assert new_faults(run("pass", failed_count=40)) == [COUNTS]
    baseline = json.loads(Path("b.json").read_text())
    for entry in baseline["accepted"]:
        entry.pop("facts", None)
    Path("b.json").write_text(json.dumps(baseline))
    assert new_faults(run("pass", failed_count=1)) == []


def test_a_further_failure_is_reported_though_the_false_claim_is_accepted(cli):
    write(Path("r.yaml"), THESE, [PASS, fail()])
    cli("check", "r.yaml", "--write-baseline", "b.json")
    assert new_faults(PASS, fail(), fail("again")) == [UNLINKED]
