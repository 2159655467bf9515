"""The facts of a published case study as an evidence record, and the rewritings it warns against.

The study is "When an agent tool reports the wrong success" by Ayobami John Haastrup. This reading
of it is model-labelled. The study does not print the pull requests' head commits, so each pull
request's number, padded, stands in for its head.
"""

import pytest
import yaml

import evigraph
from tests.support import SHARED, needs_shared

MERGES_LINE, COUNTS_LINE, DAEMON_LINE, REACH_LINE = 91, 93, 95, 103
PULLS = (1749, 1747, 1745, 1739)
REQUIRED = ("unit-tests", "verify", "gate")
PASSES = {1747: 64, 1745: 36, 1739: 28, 1749: 13}
FAILED_BEFORE = {1747: 4, 1745: 7, 1739: 1}


def head(pull):
    return f"{pull:07}"


def source(name, medium, line, *layers):
    identity = f"tool-case-study.txt, line {line}"
    return {"id": name, "medium": medium, "identity": identity, "layers": list(layers)}


def recorded(name, check, outcome, cited, **more):
    facts = {"id": name, "check": check, "outcome": outcome, "execution": "recorded"}
    return facts | {"cites_source": [cited]} | more


def claim(name, status, cited, **more):
    return {"id": name, "text": name, "status": status, "cites_source": cited} | more


def of_pull(pull):
    text, ci = f"text-{pull}", f"ci-{pull}"
    at_head = {"commit": head(pull), "date": "2026-10-25"}
    required = [recorded(f"{job}-{pull}", job, "passed", ci, **at_head) for job in REQUIRED]
    yield "sources", source(f"pull-{pull}", "pull request", MERGES_LINE, "implementation")
    yield "sources", source(ci, "CI run", MERGES_LINE, "observed run")
    yield "sources", source(text, "pull request", COUNTS_LINE, "reported operation")
    yield from (("observations", one) for one in required)
    yield "observations", recorded(f"optional-{pull}", "optional", "skipped", ci, **at_head)
    local = f"focused tests of {pull}"
    yield (
        "observations",
        recorded(f"local-{pull}", local, "passed", text, passed_count=PASSES[pull]),
    )
    yield "claims", claim(f"merged-{pull}", "wired", [f"pull-{pull}"])
    passed = {"asserts": "these checks passed", "execution": "recorded"}
    supports = {"commits": [head(pull)], "supported_by": [one["id"] for one in required]}
    yield "claims", claim(f"green-{pull}", "observed", [ci], **passed, **supports)
    yield (
        "claims",
        claim(f"count-{pull}", "claimed", [text], **passed, supported_by=[f"local-{pull}"]),
    )
    if pull in FAILED_BEFORE:
        before = {"phase": "before", "failed_count": FAILED_BEFORE[pull]}
        yield "observations", recorded(f"before-{pull}", local, "failed", text, **before)
        detects = {"asserts": "detects the defect", "supported_by": [f"before-{pull}"]}
        yield "claims", claim(f"detects-{pull}", "claimed", [text], **detects)


@pytest.fixture
def study():
    record = {
        "type": "EvidenceRecord",
        "schema_version": "1.0",
        "id": "four-fixes",
        "date": "2026-10-25",
        "sources": [source("follow-up", "review", DAEMON_LINE, "reported operation")],
        "observations": [
            recorded("lifecycle", "lifecycle tests", "passed", "follow-up", passed_count=3),
            recorded("timeout", "adjacent suite", "failed", "follow-up"),
        ],
        "supersessions": [
            {
                "superseded": "timeout",
                "successors": ["unit-tests-1749"],
                "rationale": "CI came later.",
            }
        ],
        "claims": [
            claim(
                "method",
                "claimed",
                [f"pull-{pull}" for pull in PULLS],
                is_general=True,
                limits=[{"text": f"See line {REACH_LINE}.", "limit_kind": "single cases"}],
            )
        ],
    }
    for pull in PULLS:
        for slot, entry in of_pull(pull):
            record[slot].append(entry)
    named(record["observations"], "unit-tests-1749")["covers"] = ["adjacent suite"]
    return record


def named(entries, name):
    return next(entry for entry in entries if entry["id"] == name)


def rules_broken(record, tmp_path):
    (tmp_path / "study.yaml").write_text(yaml.safe_dump(record, sort_keys=False))
    return [one.rule for one in evigraph.check(tmp_path / "study.yaml", info=True).diagnostics]


@needs_shared
def test_the_facts_stand_on_the_lines_that_are_given():
    lines = ["", *(SHARED / "pages/tool-case-study.txt").read_text().split("\n")]
    assert all(f"#{pull}" in lines[MERGES_LINE] for pull in PULLS)
    assert all(job in lines[MERGES_LINE] for job in (*REQUIRED, "skipped"))
    assert all(f" {count} " in lines[COUNTS_LINE] for count in (64, 36, 28))
    assert all(word in lines[DAEMON_LINE] for word in (" 13 ", "three", "timeout"))
    assert "prevalence" in lines[REACH_LINE]


def test_the_study_as_written_passes(study, tmp_path):
    assert rules_broken(study, tmp_path) == []


def test_every_check_ran_is_caught(study, tmp_path):
    named(study["claims"], "green-1747")["asserts"] = "every check passed"
    assert rules_broken(study, tmp_path) == ["not-every-check-passed"]


def test_recorded_counts_as_fresh_runs_are_caught(study, tmp_path):
    named(study["claims"], "count-1747")["execution"] = "executed"
    assert rules_broken(study, tmp_path) == ["recorded-presented-as-executed"]
    named(study["observations"], "local-1747")["execution"] = "executed"
    assert rules_broken(study, tmp_path) == ["hearsay-marked-executed"]


def test_dropping_the_timeout_is_caught(study, tmp_path, cli):
    (tmp_path / "before.yaml").write_text(yaml.safe_dump(study))
    study["observations"].remove(named(study["observations"], "timeout"))
    assert rules_broken(study, tmp_path) == ["erased-observation"]

    # With its supersession gone too, only the earlier version still knows of it.
    del study["supersessions"]
    assert rules_broken(study, tmp_path) == []
    ran = cli("diff", tmp_path / "before.yaml", tmp_path / "study.yaml", "--format", "json")
    assert [(one["rule"], one["record"]) for one in ran.json["diagnostics"]] == [
        ("record-dropped", "timeout")
    ]


def test_four_cases_as_prevalence_are_caught(study, tmp_path):
    del named(study["claims"], "method")["limits"]
    assert rules_broken(study, tmp_path) == ["general-claim-without-limit"]


def test_one_heads_checks_do_not_speak_for_another(study, tmp_path):
    named(study["claims"], "green-1747")["commits"] = [head(1745)]
    assert rules_broken(study, tmp_path) == ["check-of-another-commit"]
