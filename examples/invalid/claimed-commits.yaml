cited-run-of-another-commit:
  base: evidence-record
  file: record.yaml
  old: |
    claims:
  new: |
    claims:
      - id: still-detects
        text: The test still fails without the fix.
        asserts: detects the defect
        commits: [77aa310]
        supported_by: [test-before]
        cites_source: [ci-31]
  at: 92

unpassed-on-claimed-commit:
  base: evidence-record
  file: record.yaml
  old: |
    supersessions:
      - superseded: suite-first-try
        successors: [suite]
        rationale: The same job was run again on a clean runner.

    reviews:
      - id: approval
        reviewer: the maintainer
        verdict: approved
        commit: 4b1d0c9
        date: 2026-12-08
        cites_source: [pull-8]

    claims:
  new: |2
      - {id: lint, check: lint, outcome: passed, commit: 90e77a2, execution: executed, cites_source: [own-log]}

    supersessions:
      - superseded: suite-first-try
        successors: [suite]
        rationale: The same job was run again on a clean runner.

    reviews:
      - id: approval
        reviewer: the maintainer
        verdict: approved
        commit: 4b1d0c9
        date: 2026-12-08
        cites_source: [pull-8]

    claims:
      - id: both-pass
        text: The checks pass on both commits.
        asserts: these checks passed
        commits: [90e77a2, 4b1d0c9]
        supported_by: [test-after, lint]
        cites_source: [own-log]
  at: 'commits: [90e77a2'
