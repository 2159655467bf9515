# yaml-language-server: $schema=../../schema/evigraph_schema/generated/schema.json
type: EvidenceRecord
schema_version: "1.0"
id: notekeeper-empty-file
title: Notekeeper no longer fails on an empty file of notes
date: 2026-12-10

sources:
  - id: issue-7
    medium: issue
    identity: https://example.org/notekeeper/issues/7
    layers: [reported operation]
  - id: pull-8
    medium: pull request
    identity: https://example.org/notekeeper/pull/8
    revision: 4b1d0c9
    layers: [implementation, reported operation]
  - id: ci-31
    medium: CI run
    identity: https://example.org/notekeeper/runs/31
    revision: 4b1d0c9
    layers: [observed run]
  - id: own-log
    medium: document
    identity: run.log
    sha256: 9626672f59a891b2a7adc08ad09de0fbcb880fafa24ba9fa790efe9d2c4c8c0e
    layers: [observed run]

observations:
  - id: test-before
    check: test_empty_file
    outcome: failed
    phase: before
    commit: 90e77a2
    execution: executed
    date: 2026-12-09
    cites_source: [own-log]
  - id: test-after
    check: test_empty_file
    outcome: passed
    phase: after
    commit: 4b1d0c9
    execution: executed
    date: 2026-12-09
    cites_source: [own-log]
  - id: suite-first-try
    check: unit tests
    text: The runner ran out of disk.
    outcome: failed
    commit: 4b1d0c9
    execution: recorded
    recorded_by: CI
    date: 2026-12-07
    cites_source: [ci-31]
  - id: suite
    check: unit tests
    outcome: passed
    passed_count: 12
    commit: 4b1d0c9
    execution: recorded
    recorded_by: CI
    date: 2026-12-08
    cites_source: [ci-31]
  - id: windows
    check: unit tests on Windows
    outcome: skipped
    is_optional_check: true
    commit: 4b1d0c9
    execution: recorded
    recorded_by: CI
    cites_source: [ci-31]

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
  - id: fixed
    text: An empty file of notes is now read as no notes.
    scope: A file of no bytes. Other damage to the file still raises an error.
    status: wired
    cites_source: [pull-8]
    supported_by: [approval]
  - id: test-detects
    text: The new test fails without the fix.
    status: observed
    asserts: detects the defect
    execution: executed
    commits: [4b1d0c9]
    supported_by: [test-before, test-after]
    cites_source: [own-log]
    quotations:
      - text: FAILED test_empty_file - JSONDecodeError
        quoted_source: own-log
  - id: suite-passes
    text: The unit tests pass in CI.
    status: observed
    asserts: these checks passed
    execution: recorded
    commits: [4b1d0c9]
    supported_by: [suite]
    cites_source: [ci-31]
    limits:
      - text: The job for Windows did not run.
        limit_kind: not run
  - id: interrupted-writes
    text: Agents that rewrite a whole file can lose it when they are interrupted.
    status: claimed
    is_general: true
    cites_source: [issue-7]
    limits:
      - text: One report about one toy says nothing of how often this happens.
        limit_kind: single cases

corrections:
  - id: cause
    text: The issue blames a full disk. The file was emptied by an interrupted write.
    corrects: [interrupted-writes]
    date: 2026-12-10
    cites_source: [pull-8]
