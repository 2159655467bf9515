id: https://w3id.org/evigraph/schema/evidence-record
name: evidence_record
title: Evidence records
description: >-
  The profile for accounts of engineering work: claims, the sources and checks behind them,
  reviews and corrections.
prefixes:
  eg: https://w3id.org/evigraph/
  linkml: https://w3id.org/linkml/
  medium: https://w3id.org/evigraph/medium/
  outcome: https://w3id.org/evigraph/outcome/
  execution: https://w3id.org/evigraph/execution/
  phase: https://w3id.org/evigraph/phase/
  assertion: https://w3id.org/evigraph/assertion/
  verdict: https://w3id.org/evigraph/verdict/
  cito: http://purl.org/spar/cito/
  earl: http://www.w3.org/ns/earl#
  sdo: https://schema.org/
  limit: https://w3id.org/evigraph/limit/
default_prefix: eg
default_range: string
imports:
  - linkml:types
  - ../core/core

classes:
  EvidenceRecord:
    description: >-
      An account of engineering work that keeps apart what is claimed, what was checked, and
      who saw the checks run. People write it as YAML or JSON.
    is_a: Report
    slots:
      - schema_version
      - date
      - claims
      - observations
      - reviews
      - corrections
    slot_usage:
      schema_version:
        required: true
      sources:
        range: ExternalSource

  ExternalSource:
    description: >-
      Something outside an evidence record that it leans on, such as a pull request or a CI
      run.
    is_a: Source
    slots:
      - label
      - medium
      - is_survey
    slot_usage:
      medium:
        required: true
      identity:
        required: true
    mixins:
      - PinnedSource

  EvidenceClaim:
    description: >-
      An assertion of an evidence record, with its scope, its limits and what supports it.
    is_a: Claim
    slots:
      - status
      - scope
      - limits
      - asserts
      - is_general
      - commits
      - execution
    slot_usage:
      text:
        required: true

  Observation:
    description: A record of the result of one run of one check.
    is_a: Record
    slots:
      - check
      - outcome
      - execution
      - recorded_by
      - passed_count
      - failed_count
      - skipped_count
      - date
      - commit
      - phase
      - is_optional_check
      - covers
    slot_usage:
      check:
        required: true
      outcome:
        required: true
      execution:
        required: true
    close_mappings:
      - earl:Assertion

  Review:
    description: A record of somebody's judgement of a change.
    is_a: Record
    slots:
      - reviewer
      - verdict
      - date
      - commit
    close_mappings:
      - sdo:Review

  Correction:
    description: >-
      A later statement that puts an earlier one right. The earlier one stays as it was written.
    is_a: Record
    slots:
      - corrects
      - date
    slot_usage:
      corrects:
        required: true

  LimitInEvidenceRecord:
    description: What an evidence record adds to a limit.
    mixin: true
    apply_to:
      - Limit
    slots:
      - limit_kind

slots:
  claims:
    description: What an evidence record asserts.
    range: EvidenceClaim
    multivalued: true
    inlined: true
    inlined_as_list: true
  observations:
    description: The results of checks.
    range: Observation
    multivalued: true
    inlined: true
    inlined_as_list: true
  reviews:
    description: The judgements of reviewers.
    range: Review
    multivalued: true
    inlined: true
    inlined_as_list: true
  corrections:
    description: What was put right afterwards.
    range: Correction
    multivalued: true
    inlined: true
    inlined_as_list: true
  medium:
    title: medium
    description: What sort of thing a source is.
    range: Medium
  is_survey:
    description: True when the source covers a defined population, rather than single cases.
    range: boolean
  asserts:
    title: assertion
    description: What a claim says about checks, if it says anything about them.
    range: Assertion
  is_general:
    description: True when a claim reaches beyond the cases that were examined.
    range: boolean
  commits:
    title: commit
    description: A commit that a claim is about, as at least seven lowercase hexadecimal digits.
    multivalued: true
    pattern: ^[0-9a-f]{7,64}$
  execution:
    title: execution
    description: >-
      Whether a check was run for this report, or its result was taken from somebody's record.
      On a claim: how it presents its results.
    range: Execution
  check:
    description: >-
      The name of the test, suite or job. Runs of one check share it, apart from case, spaces,
      hyphens and underscores.
  outcome:
    title: outcome
    description: How a check ended.
    range: Outcome
  recorded_by:
    description: Who or what recorded a result that was not produced for this report.
  passed_count:
    title: count of passes
    description: How many cases passed, as a whole number.
    range: integer
    minimum_value: 0
  failed_count:
    title: count of failures
    description: How many cases failed, as a whole number.
    range: integer
    minimum_value: 0
  skipped_count:
    title: count of skips
    description: How many cases were skipped, as a whole number.
    range: integer
    minimum_value: 0
  commit:
    title: commit
    description: >-
      The commit that was checked or reviewed, as at least seven lowercase hexadecimal digits.
    pattern: ^[0-9a-f]{7,64}$
  phase:
    title: phase
    description: Whether a check ran before or after the change that it tests.
    range: Phase
  covers:
    description: Another check that this run includes, so that it can supersede a run of that
      one.
    multivalued: true
  is_optional_check:
    description: True when a change may be accepted without this check.
    range: boolean
  reviewer:
    description: Who reviewed, by name or by role.
  verdict:
    title: verdict
    description: What a review decided.
    range: Verdict
  corrects:
    description: The record that a correction puts right.
    range: Record
    multivalued: true
    broad_mappings:
      - cito:corrects
  limit_kind:
    title: kind of limit
    description: What sort of bound a limit is, where a rule depends on that.
    range: LimitKind

enums:
  Medium:
    title: medium
    description: What sort of thing a source is.
    permissible_values:
      issue:
        description: A report of a problem in a tracker.
        meaning: medium:issue
      pull request:
        description: A proposed change, with its description and discussion.
        meaning: medium:pull-request
      issue or pull request:
        description: A numbered thread of a tracker, where the text does not say which it is.
        meaning: medium:issue-or-pull-request
      commit:
        description: One version of a repository.
        meaning: medium:commit
      review:
        description: A reviewer's comments on a change.
        meaning: medium:review
      CI run:
        description: The log of an automated run of checks.
        meaning: medium:ci-run
      document:
        description: A text, such as an article or a log that was saved.
        meaning: medium:document
      URL:
        description: Anything else that has an address.
        meaning: medium:url

  Outcome:
    title: outcome
    description: How a check ended.
    permissible_values:
      passed:
        description: It ran and succeeded.
        meaning: outcome:passed
        close_mappings:
          - earl:passed
      failed:
        description: It ran and did not succeed. Running out of time is failing.
        meaning: outcome:failed
        close_mappings:
          - earl:failed
      skipped:
        description: It did not run, and so shows nothing.
        meaning: outcome:skipped
        close_mappings:
          - earl:untested

  Execution:
    title: execution
    description: Where a result comes from.
    permissible_values:
      executed:
        description: The check was run for this report.
        meaning: execution:executed
      recorded:
        description: Somebody, or some system, ran it and left a record.
        meaning: execution:recorded

  Phase:
    title: phase
    description: When a check ran, relative to the change that it tests.
    permissible_values:
      before:
        description: On the code without the change.
        meaning: phase:before
      after:
        description: On the code with the change.
        meaning: phase:after

  Assertion:
    title: assertion
    description: What a claim says about checks.
    permissible_values:
      these checks passed:
        description: The observations that the claim names all passed.
        meaning: assertion:these-checks-passed
      every check passed:
        description: On the claim's commits, no check failed and none was skipped.
        meaning: assertion:every-check-passed
      detects the defect:
        description: The claim's tests fail where the defect is present.
        meaning: assertion:detects-the-defect

  Verdict:
    title: verdict
    description: What a review decided.
    permissible_values:
      approved:
        description: The change may go in.
        meaning: verdict:approved
      changes requested:
        description: The change needs more work.
        meaning: verdict:changes-requested
      commented:
        description: The review decides nothing.
        meaning: verdict:commented

  LimitKind:
    title: kind of limit
    description: What sort of bound a limit is.
    permissible_values:
      single cases:
        description: >-
          The evidence is a few cases, which show neither how common a thing is nor that it
          holds elsewhere.
        meaning: limit:single-cases
      not run:
        description: Something that could have been executed was not.
        meaning: limit:not-run
      out of scope:
        description: Something near the claim was not examined.
        meaning: limit:out-of-scope
