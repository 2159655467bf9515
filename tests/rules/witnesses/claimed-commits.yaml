cited-run-of-another-commit:
  - why: the run before the fix
    fires: false
    base: evidence-record
    edits:
      - {file: record.yaml, old: "sources:\n", new: "sources:\n  - {id: ci-30, medium: CI run, identity: run 30, revision: 90e77a2}\n"}
      - {file: record.yaml, old: "[test-before, test-after]\n    cites_source: [own-log]", new: "[test-before, test-after]\n    cites_source: [ci-30]"}
  - why: the run of a third commit
    fires: true
    base: evidence-record
    edits:
      - {file: record.yaml, old: "sources:\n", new: "sources:\n  - {id: ci-30, medium: CI run, identity: run 30, revision: 77aa310}\n"}
      - {file: record.yaml, old: "[test-before, test-after]\n    cites_source: [own-log]", new: "[test-before, test-after]\n    cites_source: [ci-30]"}

unpassed-on-claimed-commit:
  - why: a later pass on that commit
    fires: false
    base: evidence-record
    edits:
      - {file: record.yaml, old: "commits: [4b1d0c9]\n    supported_by: [suite]", new: "commits: [4b1d0c9, 77aa310]\n    supported_by: [suite]"}
      - {file: record.yaml, old: "observations:\n", new: "observations:\n  - {id: x, check: unit tests, outcome: failed, commit: 77aa310, date: 2026-12-08}\n"}
      - {file: record.yaml, old: "observations:\n", new: "observations:\n  - {id: y, check: unit tests, outcome: passed, commit: 77aa310, date: 2026-12-09}\n"}
  - why: an earlier pass on that commit
    fires: true
    base: evidence-record
    edits:
      - {file: record.yaml, old: "commits: [4b1d0c9]\n    supported_by: [suite]", new: "commits: [4b1d0c9, 77aa310]\n    supported_by: [suite]"}
      - {file: record.yaml, old: "observations:\n", new: "observations:\n  - {id: x, check: unit tests, outcome: failed, commit: 77aa310, date: 2026-12-08}\n"}
      - {file: record.yaml, old: "observations:\n", new: "observations:\n  - {id: y, check: unit tests, outcome: passed, commit: 77aa310, date: 2026-12-07}\n"}

detection-without-failure:
  - why: an unnamed pass where the test failed
    fires: true
    base: evidence-record
    edits:
      - {file: record.yaml, old: "observations:\n", new: "observations:\n  - {id: x, check: test_empty_file, outcome: passed, commit: 90e77a2, date: 2026-12-10}\n"}
  - why: such a pass on an earlier day
    fires: false
    base: evidence-record
    edits:
      - {file: record.yaml, old: "observations:\n", new: "observations:\n  - {id: x, check: test_empty_file, outcome: passed, commit: 90e77a2, date: 2026-12-01}\n"}
  - why: a failure on the claimed commit, superseded on another
    fires: true
    base: evidence-record
    edits:
      - {file: record.yaml, old: "observations:\n", new: "observations:\n  - {id: x, check: test_empty_file, outcome: failed, commit: 4b1d0c9}\n"}
      - {file: record.yaml, old: "observations:\n", new: "observations:\n  - {id: y, check: test_empty_file, outcome: passed, commit: 77aa310}\n"}
      - {file: record.yaml, old: "supersessions:\n", new: "supersessions:\n  - {superseded: x, successors: [y]}\n"}
  - why: a failure on another commit, superseded on a third
    fires: false
    base: evidence-record
    edits:
      - {file: record.yaml, old: "observations:\n", new: "observations:\n  - {id: x, check: test_empty_file, outcome: failed, phase: after, commit: 55bb210}\n"}
      - {file: record.yaml, old: "observations:\n", new: "observations:\n  - {id: y, check: test_empty_file, outcome: passed, commit: 77aa310}\n"}
      - {file: record.yaml, old: "supersessions:\n", new: "supersessions:\n  - {superseded: x, successors: [y]}\n"}
      - {file: record.yaml, old: "[test-before, test-after]", new: "[test-before]"}
