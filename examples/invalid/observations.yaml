dates-run-backward:
  base: evidence-record
  file: record.yaml
  old: 'date: 2026-12-08'
  new: 'date: 2026-12-06'

erased-observation:
  base: evidence-record
  file: record.yaml
  old: |2
      - id: suite-first-try
        check: unit tests
        text: The runner ran out of disk.
        outcome: failed
        commit: 4b1d0c9
        execution: recorded
        recorded_by: CI
        date: 2026-12-07
        cites_source: [ci-31]
  new: ''
  at: '- superseded:'

hearsay-marked-executed:
  base: evidence-record
  file: record.yaml
  old: 'execution: recorded'
  new: 'execution: executed'

outcome-against-counts:
  base: evidence-record
  file: record.yaml
  old: 'passed_count: 12'
  new: 'passed_count: 0'
  at: |-
    outcome: passed
        passed_count

run-of-another-commit:
  base: evidence-record
  file: record.yaml
  old: |-
    is_optional_check: true
        commit: 4b1d0c9
  new: |-
    is_optional_check: true
        commit: 90e77a2

superseded-by-another-check:
  base: evidence-record
  file: record.yaml
  old: |-
    check: unit tests
        text: The runner
  new: |-
    check: lint
        text: The runner
  at: '- superseded:'

unlinked-failure:
  base: evidence-record
  file: record.yaml
  old: |+
    supersessions:
      - superseded: suite-first-try
        successors: [suite]
        rationale: The same job was run again on a clean runner.

  new: ''
  at: 'id: suite-first-try'

unsourced-observation:
  base: evidence-record
  file: record.yaml
  old: |2
        recorded_by: CI
        cites_source: [ci-31]
  new: |2
        recorded_by: CI
  at: 'id: windows'

before-and-after-on-one-commit:
  base: evidence-record
  file: record.yaml
  old: |2
        commit: 4b1d0c9
        execution: recorded
        recorded_by: CI
        date: 2026-12-07
        cites_source: [ci-31]
      - id: suite
  new: |2
        phase: before
        commit: 4b1d0c9
        execution: recorded
        recorded_by: CI
        date: 2026-12-07
        cites_source: [ci-31]
      - id: suite
        phase: after
  at: |-
    commit: 4b1d0c9
        execution: recorded

failure-superseded-by-skip:
  base: evidence-record
  file: record.yaml
  old: |2

    supersessions:
  new: |2
      - id: windows-first-try
        check: unit tests on Windows
        outcome: failed
        execution: recorded
        cites_source: [ci-31]

    supersessions:
      - superseded: windows-first-try
        successors: [windows]
        rationale: The job was turned off.
  at: 'id: windows-first-try'

failure-without-failed-case:
  base: evidence-record
  file: record.yaml
  old: 'text: The runner ran out of disk.'
  new: 'failed_count: 0'
