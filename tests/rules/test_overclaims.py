"""Ways to make an evidence record say more than its observations do."""

import pytest
import yaml

import evigraph

HEAD, OTHER = "aaaaaaa", "bbbbbbb"
EVERY = {"asserts": "every check passed", "commits": [HEAD], "supported_by": ["pass"]}
THESE = EVERY | {"asserts": "these checks passed"}
DETECTS = {"asserts": "detects the defect", "commits": [HEAD], "supported_by": ["pass", "other"]}


def run(name, **facts):
    usual = {"check": "unit", "outcome": "passed", "execution": "recorded", "commit": HEAD}
    return {"id": name, "cites_source": ["log"], "date": "2026-01-01"} | usual | facts


@pytest.mark.parametrize(
    ("claim", "other", "successor", "rules"),
    [
        (EVERY, {"check": "lint"}, None, []),
        (EVERY, {"outcome": "failed"}, "pass", []),
        (
            EVERY,
            {"outcome": "failed", "check": "lint"},
            "pass",
            ["superseded-by-another-check"],
        ),
        (
            EVERY,
            {"outcome": "skipped", "check": "e2e", "commit": None},
            None,
            ["not-every-check-passed"],
        ),
        (EVERY, {"outcome": "skipped", "check": "e2e", "commit": OTHER}, None, []),
        (
            EVERY,
            {"outcome": "failed", "phase": "before"},
            None,
            ["not-every-check-passed", "unpassed-check-counted"],
        ),
        (EVERY, {"check": "e2e", "skipped_count": 40}, None, ["not-every-check-passed"]),
        (
            THESE,
            {"outcome": "failed", "date": "2026-01-05"},
            None,
            ["unlinked-failure", "unpassed-check-counted"],
        ),
        (DETECTS, {"outcome": "failed", "phase": "before", "commit": OTHER}, None, []),
        (
            DETECTS,
            {"outcome": "failed", "phase": "before", "check": "lint"},
            None,
            ["detection-without-failure"],
        ),
        (
            {"status": "observed", "commits": [HEAD], "supported_by": ["other"]},
            {"outcome": "skipped"},
            None,
            ["unpassed-check-counted"],
        ),
        ({}, {"execution": "executed", "cites_source": []}, None, ["unsourced-observation"]),
        (
            {"execution": "executed", "supported_by": ["nope"]},
            {},
            None,
            ["recorded-presented-as-executed", "wrong-target"],
        ),
        ({"text": " "}, {}, None, ["missing-value"]),
        ({"quotations": [{"text": "", "quoted_source": "log"}]}, {}, None, ["empty-quotation"]),
    ],
)
def test_what_a_record_may_claim(claim, other, successor, rules, tmp_path):
    record = {
        "type": "EvidenceRecord",
        "schema_version": "1.0",
        "sources": [
            {"id": "log", "medium": "document", "identity": "log", "layers": ["observed run"]}
        ],
        "observations": [run("pass"), run("other", **other)],
        "claims": [{"id": "claim", "text": "It works.", "cites_source": ["log"]} | claim],
    }
    if successor:
        record["supersessions"] = [
            {"superseded": "other", "successors": [successor], "rationale": "Again."}
        ]
    (tmp_path / "record.yaml").write_text(yaml.safe_dump(record))
    for engine in ("native", "reference"):
        result = evigraph.check(
            tmp_path / "record.yaml",
            engine=engine,
            select="claims,observations,structure,empty-quotation",
        )
        assert sorted(one.rule for one in result.diagnostics) == rules
