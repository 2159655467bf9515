id: https://w3id.org/evigraph/schema/check-result
name: check_result
title: Results of checks
description: >-
  What a store keeps beside each bundle: the verdict of the check, and what tells whether the
  bundle has changed.
prefixes:
  eg: https://w3id.org/evigraph/
  linkml: https://w3id.org/linkml/
  earl: http://www.w3.org/ns/earl#
default_prefix: eg
default_range: string
imports:
  - linkml:types
  - core

classes:
  CheckResult:
    description: The verdict on one bundle at the time that it was indexed.
    is_a: Node
    slots:
      - checked_bundle
      - error_count
      - warning_count
      - is_complete
      - problems
      - indexed_from
      - input_digest
      - outside_facts

  Problem:
    description: One error or warning of a check.
    is_a: Node
    slots:
      - rule
      - severity
      - text
      - path
      - record_id
    broad_mappings:
      - earl:Assertion

slots:
  checked_bundle:
    description: The bundle that was checked.
    range: uriorcurie
  error_count:
    description: How many errors the check found.
    range: integer
    minimum_value: 0
  warning_count:
    description: How many warnings the check found.
    range: integer
    minimum_value: 0
  is_complete:
    description: True when every rule could be applied.
    range: boolean
  problems:
    description: The errors and warnings that the check found.
    range: Problem
    multivalued: true
    inlined: true
    inlined_as_list: true
  indexed_from:
    description: The folder or file that the bundle was read from.
  input_digest:
    description: A digest of the files, the options and the program that the result depends on.
  outside_facts:
    description: Which sources and linked files were at hand, as JSON.
  rule:
    description: The name of the rule that is broken.
  severity:
    description: 'How grave the problem is: error or warning.'
