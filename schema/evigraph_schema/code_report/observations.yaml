id: https://w3id.org/evigraph/schema/code-report/observations
name: observations
title: What a check sees of cited code
description: The facts about references and excerpts that the checker finds in a repository.
prefixes:
  eg: https://w3id.org/evigraph/
  linkml: https://w3id.org/linkml/
default_prefix: eg
default_range: string
imports:
  - linkml:types
  - ../check/check

classes:
  CheckedCodeReport:
    description: What a check finds out about a code report.
    mixin: true
    apply_to:
      - CodeReport
    slots:
      - pin_gap

  CheckedCodeReference:
    description: What a check finds out about a reference to code.
    mixin: true
    apply_to:
      - CodeReference
    slots:
      - judged_at
      - found_path
      - is_exact_path
      - file_absence
      - line_count
      - runs_backward
      - history_gap
      - written_at
      - line_fate
      - new_lines
      - new_path
      - new_spelling
      - is_mend_sure
      - ranges_fit
      - difference

  CheckedExcerpt:
    description: What a check finds out about an excerpt.
    mixin: true
    apply_to:
      - Excerpt
    slots:
      - judged_at
      - found_path
      - new_lines
      - is_in_file
      - is_far
      - found_lines

slots:
  pin_gap:
    description: Why a report could not be judged at the commit that it pins.
    in_subset:
      - observed
  judged_at:
    description: The version of the code at which this was looked up, in words.
    in_subset:
      - observed
  found_path:
    description: The file that a reference means, from the top of the repository.
    in_subset:
      - observed
  is_exact_path:
    description: Whether a reference can mean no other file than the one that was found.
    range: boolean
    in_subset:
      - observed
  file_absence:
    description: >-
      Why a missing file counts against a report: `permalink` if the link's own commit lacks it,
      `deleted` if history shows it deleted or renamed, and `unexplained` if it only lies in a
      folder of the repository.
    in_subset:
      - observed
  line_count:
    description: How many lines the cited file has.
    range: integer
    in_subset:
      - observed
  runs_backward:
    description: Whether a range of lines ends before it starts.
    range: boolean
    in_subset:
      - observed
  history_gap:
    description: Why cited lines could not be compared with what they were when written.
    in_subset:
      - observed
  written_at:
    description: The version of the code in which a reference was written, in words.
    in_subset:
      - observed
  line_fate:
    description: >-
      What became of the cited lines since then: `kept`, `moved`, `changed` or `gone`.
    in_subset:
      - observed
  new_lines:
    description: The lines that a reference would have to cite to show what it is meant to.
    in_subset:
      - observed
  new_path:
    description: The path to which the cited file was renamed.
    in_subset:
      - observed
  new_spelling:
    description: That path, from where the reference starts its own.
    in_subset:
      - observed
  is_mend_sure:
    description: Whether the new path and lines are certainly the code that was cited.
    range: boolean
    in_subset:
      - observed
  is_in_file:
    description: Whether an excerpt is in its file, but for omissions, comments and layout.
    range: boolean
    in_subset:
      - observed
  is_far:
    description: Whether an excerpt stands far from the lines that are cited for it.
    range: boolean
    in_subset:
      - observed
  found_lines:
    description: The lines of its file over which an excerpt stands.
    in_subset:
      - observed
