id: collection
type: Collection
schema_version: '1.1'
bundles:
- id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01
  type: Analysis
  schema_version: '1.1'
  reports:
  - id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md
    type: Member
    path: boundary.md
    role: boundary
    sha256: 6b7aa47e457ff342be51107fe232f7d33e86ec8283d005e3714503286fdbd2e0
    fields:
    - id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md#Field-1
      type: Field
      in_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md
      line: 2
      column: 7
      end_line: 2
      end_column: 63
      name: type
      form: text
      text: agentic-system-analyses/types/agentic-system-boundary.md
      expected_form: text
    - id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md#Field-2
      type: Field
      in_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md
      line: 3
      column: 14
      end_line: 3
      end_column: 81
      name: description
      form: text
      text: Tally counts words and calls no model, so it is not agent software.
      expected_form: text
    - id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md#Field-3
      type: Field
      in_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md
      line: 4
      column: 9
      end_line: 4
      end_column: 45
      name: run-id
      form: text
      text: AAS-2026-12-01-tally-8c41e07a92b6-01
      expected_form: text
    - id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md#Field-4
      type: Field
      in_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md
      line: 5
      column: 20
      end_line: 5
      end_column: 60
      name: reviewed-boundary
      form: text
      text: 262aa66ed1d4c940a239b1752474027c6ff889bb
      expected_form: text
      may_be_empty: true
      should_equal: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md#Field-13
    - id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md#Field-5
      type: Field
      in_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md
      line: 6
      column: 21
      end_line: 6
      end_column: 33
      name: result-disposition
      form: text
      text: out-of-scope
      expected_form: text
    - id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md#Field-6
      type: Field
      in_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md
      line: 7
      column: 1
      end_line: 7
      end_column: 13
      name: target-class
      form: empty
      expected_form: text
      may_be_empty: true
    - id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md#Field-7
      type: Field
      in_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md
      line: 8
      column: 1
      end_line: 8
      end_column: 14
      name: boundary-kind
      form: empty
      expected_form: text
      may_be_empty: true
    - id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md#Field-8
      type: Field
      in_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md
      line: 9
      column: 19
      end_line: 9
      end_column: 29
      name: analysis-cutoff
      form: text
      text: '2026-12-01'
      expected_form: text
      may_be_empty: true
    - id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md#Field-9
      type: Field
      in_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md
      line: 10
      column: 16
      end_line: 10
      end_column: 29
      name: evidence-tier
      form: text
      text: code-grounded
      expected_form: text
      may_be_empty: true
    - id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md#Field-10
      type: Field
      in_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md
      line: 11
      column: 1
      end_line: 11
      end_column: 7
      name: source
      form: a mapping
      expected_form: a mapping
      may_be_empty: true
    - id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md#Field-11
      type: Field
      in_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md
      line: 12
      column: 9
      end_line: 12
      end_column: 12
      name: source.kind
      form: text
      text: git
      expected_form: text
    - id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md#Field-12
      type: Field
      in_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md
      line: 13
      column: 13
      end_line: 13
      end_column: 45
      name: source.identity
      form: text
      text: https://github.com/example/tally
      expected_form: text
    - id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md#Field-13
      type: Field
      in_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md
      line: 14
      column: 13
      end_line: 14
      end_column: 53
      name: source.revision
      form: text
      text: 262aa66ed1d4c940a239b1752474027c6ff889bb
      expected_form: text
    - id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md#Field-14
      type: Field
      in_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md
      line: 15
      column: 9
      end_line: 15
      end_column: 25
      name: source.path
      form: text
      text: /…/tally
      expected_form: text
    stated_type: agentic-system-analyses/types/agentic-system-boundary.md
    description: Tally counts words and calls no model, so it is not agent software.
    run_id: AAS-2026-12-01-tally-8c41e07a92b6-01
    reviewed_boundary: 262aa66ed1d4c940a239b1752474027c6ff889bb
    result_disposition: out-of-scope
    analysis_cutoff: '2026-12-01'
    evidence_tier: code-grounded
    frozen_source:
      id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md#FrozenSource-1
      type: FrozenSource
      in_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md
      line: 11
      column: 1
      end_line: 11
      end_column: 7
      pin_kind: git
      identity: https://github.com/example/tally
      revision: 262aa66ed1d4c940a239b1752474027c6ff889bb
      local_path: /…/tally
      repository: https://github.com/example/tally
    is_read: true
    sections:
    - id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md#Section-1
      type: Section
      in_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md
      line: 19
      column: 1
      end_line: 19
      end_column: 17
      heading: Tally boundary
      level: 1
    - id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md#Section-2
      type: Section
      in_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md
      line: 21
      column: 1
      end_line: 21
      end_column: 25
      heading: Boundary and evidence
      level: 2
      section: Boundary and evidence
      fills: urn:evigraph:role/boundary/section-1
    - id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md#Section-3
      type: Section
      in_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md
      line: 28
      column: 1
      end_line: 28
      end_column: 19
      heading: Source register
      level: 2
      section: Source register
      fills: urn:evigraph:role/boundary/section-2
      follows: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md#Section-2
    - id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md#Section-4
      type: Section
      in_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md
      line: 34
      column: 1
      end_line: 34
      end_column: 15
      heading: Not reached
      level: 2
      section: Not reached
      fills: urn:evigraph:role/boundary/section-3
      follows: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md#Section-3
    title: Tally boundary
    passages:
    - id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md#Passage-1
      type: Passage
      in_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md
      line: 23
      column: 1
      end_line: 23
      end_column: 56
      section: Boundary and evidence
      source_references:
      - id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md#SourceReference-1
        type: SourceReference
        in_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md
        line: 23
        column: 37
        end_line: 23
        end_column: 42
        source_id: SRC-1
        register: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md
        refers_to_source: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md#RegisteredSource-1
      anchors:
      - id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md#SourceAnchor-1
        type: SourceAnchor
        in_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md
        line: 23
        column: 44
        end_line: 23
        end_column: 54
        source_path: tally.py
        plainly_cited: true
      quotations:
      - id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md#Quotation-1
        type: Quotation
        in_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md
        line: 25
        column: 1
        end_line: 26
        end_column: 19
        text: print(len(sys.stdin.read().split()))
        attribution: '`tally.py:5`'
        source_path: tally.py
        line_ranges: "5"
        quoted_source: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md#RegisteredSource-1
      text: 'The whole program is one statement (SRC-1, tally.py):'
      cites_source:
      - urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md#RegisteredSource-1
    - id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md#Passage-2
      type: Passage
      in_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md
      line: 36
      column: 1
      end_line: 36
      end_column: 60
      section: Not reached
      text: No report was written, since there is no agent to describe.
    has_table:
    - Source register
    sources:
    - id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md#RegisteredSource-1
      type: RegisteredSource
      in_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md
      line: 32
      column: 3
      end_line: 32
      end_column: 8
      section: Source register
      source_id: SRC-1
      cell_count: 8
      column_count: 8
      anchors:
      - id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md#SourceAnchor-2
        type: SourceAnchor
        in_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md
        line: 32
        column: 129
        end_line: 32
        end_column: 231
        source_path: tally.py
        revision: 262aa66ed1d4c940a239b1752474027c6ff889bb
        repository: https://github.com/example/tally
        is_link: true
        plainly_cited: true
      source_kind: git
      identity: https://github.com/example/tally
      revision: 262aa66ed1d4c940a239b1752474027c6ff889bb
      layers_text: implementation
      layers:
      - implementation
      inspected_scope: The one file
      citation_anchors: the program
      access_gaps: None
      repository: https://github.com/example/tally
      origin:
      - https://github.com/example/tally
      version_id:
      - swh:1:rev:262aa66ed1d4c940a239b1752474027c6ff889bb
      - https://github.com/example/tally/commit/262aa66ed1d4c940a239b1752474027c6ff889bb
      code_repository:
      - https://github.com/example/tally
    generated_by: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/run
  - id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/overview.md
    type: Member
    path: overview.md
    role: overview
    sha256: b093ad84eb32b927de51fd911c935df15343a9f588dcc5cc3dffd4b9653ad8d3
    fields:
    - id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/overview.md#Field-1
      type: Field
      in_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/overview.md
      line: 2
      column: 7
      end_line: 2
      end_column: 72
      name: type
      form: text
      text: agentic-system-analyses/types/agentic-system-analysis-overview.md
      expected_form: text
    - id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/overview.md#Field-2
      type: Field
      in_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/overview.md
      line: 3
      column: 14
      end_line: 3
      end_column: 81
      name: description
      form: text
      text: Tally counts words and calls no model, so it is not agent software.
      expected_form: text
    - id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/overview.md#Field-3
      type: Field
      in_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/overview.md
      line: 4
      column: 9
      end_line: 4
      end_column: 45
      name: run-id
      form: text
      text: AAS-2026-12-01-tally-8c41e07a92b6-01
      expected_form: text
      should_equal: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md#Field-3
    - id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/overview.md#Field-4
      type: Field
      in_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/overview.md
      line: 5
      column: 20
      end_line: 5
      end_column: 60
      name: reviewed-boundary
      form: text
      text: 262aa66ed1d4c940a239b1752474027c6ff889bb
      expected_form: text
      may_be_empty: true
      should_equal: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md#Field-4
    - id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/overview.md#Field-5
      type: Field
      in_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/overview.md
      line: 6
      column: 21
      end_line: 6
      end_column: 33
      name: result-disposition
      form: text
      text: out-of-scope
      expected_form: text
      should_equal: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md#Field-5
    - id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/overview.md#Field-6
      type: Field
      in_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/overview.md
      line: 7
      column: 1
      end_line: 7
      end_column: 13
      name: target-class
      form: empty
      expected_form: text
      may_be_empty: true
      should_equal: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md#Field-6
    - id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/overview.md#Field-7
      type: Field
      in_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/overview.md
      line: 8
      column: 1
      end_line: 8
      end_column: 14
      name: boundary-kind
      form: empty
      expected_form: text
      may_be_empty: true
      should_equal: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md#Field-7
    - id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/overview.md#Field-8
      type: Field
      in_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/overview.md
      line: 9
      column: 19
      end_line: 9
      end_column: 29
      name: analysis-cutoff
      form: text
      text: '2026-12-01'
      expected_form: text
      may_be_empty: true
      should_equal: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md#Field-8
    - id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/overview.md#Field-9
      type: Field
      in_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/overview.md
      line: 10
      column: 16
      end_line: 10
      end_column: 29
      name: evidence-tier
      form: text
      text: code-grounded
      expected_form: text
      may_be_empty: true
      should_equal: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md#Field-9
    - id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/overview.md#Field-10
      type: Field
      in_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/overview.md
      line: 11
      column: 9
      end_line: 11
      end_column: 14
      name: system
      form: text
      text: Tally
      expected_form: text
    - id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/overview.md#Field-11
      type: Field
      in_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/overview.md
      line: 12
      column: 12
      end_line: 12
      end_column: 22
      name: run-date
      form: text
      text: '2026-12-01'
      expected_form: text
    - id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/overview.md#Field-12
      type: Field
      in_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/overview.md
      line: 13
      column: 17
      end_line: 13
      end_column: 57
      name: inputs-commit
      form: text
      text: "0000000000000000000000000000000000000000"
      expected_form: text
    stated_type: agentic-system-analyses/types/agentic-system-analysis-overview.md
    description: Tally counts words and calls no model, so it is not agent software.
    run_id: AAS-2026-12-01-tally-8c41e07a92b6-01
    reviewed_boundary: 262aa66ed1d4c940a239b1752474027c6ff889bb
    result_disposition: out-of-scope
    analysis_cutoff: '2026-12-01'
    evidence_tier: code-grounded
    system: Tally
    run_date: '2026-12-01'
    inputs_commit: "0000000000000000000000000000000000000000"
    is_read: true
    sections:
    - id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/overview.md#Section-1
      type: Section
      in_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/overview.md
      line: 16
      column: 1
      end_line: 16
      end_column: 17
      heading: Tally analysis
      level: 1
    - id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/overview.md#Section-2
      type: Section
      in_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/overview.md
      line: 18
      column: 1
      end_line: 18
      end_column: 11
      heading: Members
      level: 2
      section: Members
      fills: urn:evigraph:role/overview/section-1
    - id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/overview.md#Section-3
      type: Section
      in_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/overview.md
      line: 22
      column: 1
      end_line: 22
      end_column: 19
      heading: Amendment index
      level: 2
      section: Amendment index
      fills: urn:evigraph:role/overview/section-2
      follows: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/overview.md#Section-2
    - id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/overview.md#Section-4
      type: Section
      in_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/overview.md
      line: 26
      column: 1
      end_line: 26
      end_column: 28
      heading: Deterministic validation
      level: 2
      section: Deterministic validation
      fills: urn:evigraph:role/overview/section-3
      follows: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/overview.md#Section-3
    title: Tally analysis
    passages:
    - id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/overview.md#Passage-1
      type: Passage
      in_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/overview.md
      line: 20
      column: 3
      end_line: 20
      end_column: 26
      section: Members
      links:
      - id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/overview.md#Link-1
        type: Link
        in_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/overview.md
        line: 20
        column: 3
        end_line: 20
        end_column: 26
        destination: boundary.md
        link_file: boundary.md
        target_found: true
        target_report: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md
      text: boundary
    - id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/overview.md#Passage-2
      type: Passage
      in_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/overview.md
      line: 24
      column: 1
      end_line: 24
      end_column: 5
      section: Amendment index
      text: none
    - id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/overview.md#Passage-3
      type: Passage
      in_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/overview.md
      line: 28
      column: 1
      end_line: 28
      end_column: 38
      section: Deterministic validation
      text: The tests of evigraph check this set.
    generated_by: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/run
  manifest:
    id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/ARTIFACT.yaml
    type: Manifest
    path: ARTIFACT.yaml
    sha256: 2a45d1f247406b468c9eda6f5c23273e811ecc229972caa85f251918a362e702
    fields:
    - id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/ARTIFACT.yaml#Field-1
      type: Field
      in_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/ARTIFACT.yaml
      line: 1
      column: 7
      end_line: 1
      end_column: 67
      name: type
      form: text
      text: agentic-system-analyses/types/agentic-system-analysis-set.md
      expected_form: text
    - id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/ARTIFACT.yaml#Field-2
      type: Field
      in_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/ARTIFACT.yaml
      line: 2
      column: 1
      end_line: 2
      end_column: 8
      name: members
      form: a mapping
      expected_form: a mapping
    stated_type: agentic-system-analyses/types/agentic-system-analysis-set.md
    pins:
    - id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/ARTIFACT.yaml#Pin-1
      type: Pin
      in_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/ARTIFACT.yaml
      line: 3
      column: 3
      end_line: 3
      end_column: 14
      path: boundary.md
      sha256: 6b7aa47e457ff342be51107fe232f7d33e86ec8283d005e3714503286fdbd2e0
      pinned_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md
    - id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/ARTIFACT.yaml#Pin-2
      type: Pin
      in_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/ARTIFACT.yaml
      line: 5
      column: 3
      end_line: 5
      end_column: 14
      path: overview.md
      sha256: b093ad84eb32b927de51fd911c935df15343a9f588dcc5cc3dffd4b9653ad8d3
      pinned_file: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/overview.md
  subject_name: Tally
  run:
    id: urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/run
    type: Run
    used:
    - urn:evigraph:AAS-2026-12-01-tally-8c41e07a92b6-01/boundary.md#RegisteredSource-1
- id: urn:evigraph:notekeeper-empty-file/standalone/evidence
  type: Standalone
  schema_version: '1.1'
  reports:
  - id: urn:evigraph:notekeeper-empty-file
    type: EvidenceRecord
    schema_version: '1.0'
    title: Notekeeper no longer fails on an empty file of notes
    date: '2026-12-10'
    sources:
    - id: urn:evigraph:notekeeper-empty-file/id/issue-7
      type: ExternalSource
      medium: issue
      identity: https://example.org/notekeeper/issues/7
      layers:
      - reported operation
      in_file: urn:evigraph:notekeeper-empty-file
      line: 9
      column: 9
      end_line: 9
      end_column: 16
      source_id: issue-7
      repository: https://example.org/notekeeper/issues/7
      origin:
      - https://example.org/notekeeper/issues/7
    - id: urn:evigraph:notekeeper-empty-file/id/pull-8
      type: ExternalSource
      medium: pull request
      identity: https://example.org/notekeeper/pull/8
      revision: 4b1d0c9
      layers:
      - implementation
      - reported operation
      in_file: urn:evigraph:notekeeper-empty-file
      line: 13
      column: 9
      end_line: 13
      end_column: 15
      source_id: pull-8
      repository: https://example.org/notekeeper/pull/8
      origin:
      - https://example.org/notekeeper/pull/8
    - id: urn:evigraph:notekeeper-empty-file/id/ci-31
      type: ExternalSource
      medium: CI run
      identity: https://example.org/notekeeper/runs/31
      revision: 4b1d0c9
      layers:
      - observed run
      in_file: urn:evigraph:notekeeper-empty-file
      line: 18
      column: 9
      end_line: 18
      end_column: 14
      source_id: ci-31
      repository: https://example.org/notekeeper/runs/31
      origin:
      - https://example.org/notekeeper/runs/31
    - id: urn:evigraph:notekeeper-empty-file/id/own-log
      type: ExternalSource
      medium: document
      identity: run.log
      sha256: 9626672f59a891b2a7adc08ad09de0fbcb880fafa24ba9fa790efe9d2c4c8c0e
      layers:
      - observed run
      in_file: urn:evigraph:notekeeper-empty-file
      line: 23
      column: 9
      end_line: 23
      end_column: 16
      source_id: own-log
      repository: run.log
      version_id:
      - ni:///sha-256;liZnL1mokbKnrcCK0J3g-8uID6-iS6n6eQ7-nSxMjA4
    observations:
    - id: urn:evigraph:notekeeper-empty-file/id/test-before
      type: Observation
      check: test_empty_file
      outcome: failed
      phase: before
      commit: 90e77a2
      execution: executed
      date: '2026-12-09'
      cites_source:
      - urn:evigraph:notekeeper-empty-file/id/own-log
      in_file: urn:evigraph:notekeeper-empty-file
      line: 30
      column: 9
      end_line: 30
      end_column: 20
      record_id: test-before
    - id: urn:evigraph:notekeeper-empty-file/id/test-after
      type: Observation
      check: test_empty_file
      outcome: passed
      phase: after
      commit: 4b1d0c9
      execution: executed
      date: '2026-12-09'
      cites_source:
      - urn:evigraph:notekeeper-empty-file/id/own-log
      in_file: urn:evigraph:notekeeper-empty-file
      line: 38
      column: 9
      end_line: 38
      end_column: 19
      record_id: test-after
    - id: urn:evigraph:notekeeper-empty-file/id/suite-first-try
      type: Observation
      check: unit tests
      text: The runner ran out of disk.
      outcome: failed
      commit: 4b1d0c9
      execution: recorded
      recorded_by: CI
      date: '2026-12-07'
      cites_source:
      - urn:evigraph:notekeeper-empty-file/id/ci-31
      in_file: urn:evigraph:notekeeper-empty-file
      line: 46
      column: 9
      end_line: 46
      end_column: 24
      record_id: suite-first-try
      superseded_by:
      - urn:evigraph:notekeeper-empty-file/id/suite
    - id: urn:evigraph:notekeeper-empty-file/id/suite
      type: Observation
      check: unit tests
      outcome: passed
      passed_count: 12
      commit: 4b1d0c9
      execution: recorded
      recorded_by: CI
      date: '2026-12-08'
      cites_source:
      - urn:evigraph:notekeeper-empty-file/id/ci-31
      in_file: urn:evigraph:notekeeper-empty-file
      line: 55
      column: 9
      end_line: 55
      end_column: 14
      record_id: suite
    - id: urn:evigraph:notekeeper-empty-file/id/windows
      type: Observation
      check: unit tests on Windows
      outcome: skipped
      is_optional_check: true
      commit: 4b1d0c9
      execution: recorded
      recorded_by: CI
      cites_source:
      - urn:evigraph:notekeeper-empty-file/id/ci-31
      in_file: urn:evigraph:notekeeper-empty-file
      line: 64
      column: 9
      end_line: 64
      end_column: 16
      record_id: windows
    supersessions:
    - id: urn:evigraph:notekeeper-empty-file/Supersession-1
      type: Supersession
      superseded: urn:evigraph:notekeeper-empty-file/id/suite-first-try
      successors:
      - urn:evigraph:notekeeper-empty-file/id/suite
      rationale: The same job was run again on a clean runner.
      in_file: urn:evigraph:notekeeper-empty-file
      line: 74
      column: 5
      end_line: 74
      end_column: 15
    reviews:
    - id: urn:evigraph:notekeeper-empty-file/id/approval
      type: Review
      reviewer: the maintainer
      verdict: approved
      commit: 4b1d0c9
      date: '2026-12-08'
      cites_source:
      - urn:evigraph:notekeeper-empty-file/id/pull-8
      in_file: urn:evigraph:notekeeper-empty-file
      line: 79
      column: 9
      end_line: 79
      end_column: 17
      record_id: approval
    claims:
    - id: urn:evigraph:notekeeper-empty-file/id/fixed
      type: EvidenceClaim
      text: An empty file of notes is now read as no notes.
      scope: A file of no bytes. Other damage to the file still raises an error.
      status: wired
      cites_source:
      - urn:evigraph:notekeeper-empty-file/id/pull-8
      supported_by:
      - urn:evigraph:notekeeper-empty-file/id/approval
      in_file: urn:evigraph:notekeeper-empty-file
      line: 87
      column: 9
      end_line: 87
      end_column: 14
      record_id: fixed
    - id: urn:evigraph:notekeeper-empty-file/id/test-detects
      type: EvidenceClaim
      text: The new test fails without the fix.
      status: observed
      asserts: detects the defect
      execution: executed
      commits:
      - 4b1d0c9
      supported_by:
      - urn:evigraph:notekeeper-empty-file/id/test-before
      - urn:evigraph:notekeeper-empty-file/id/test-after
      cites_source:
      - urn:evigraph:notekeeper-empty-file/id/own-log
      quotations:
      - id: urn:evigraph:notekeeper-empty-file/Quotation-1
        type: Quotation
        text: FAILED test_empty_file - JSONDecodeError
        quoted_source: urn:evigraph:notekeeper-empty-file/id/own-log
        in_file: urn:evigraph:notekeeper-empty-file
        line: 102
        column: 9
        end_line: 102
        end_column: 13
      in_file: urn:evigraph:notekeeper-empty-file
      line: 93
      column: 9
      end_line: 93
      end_column: 21
      record_id: test-detects
    - id: urn:evigraph:notekeeper-empty-file/id/suite-passes
      type: EvidenceClaim
      text: The unit tests pass in CI.
      status: observed
      asserts: these checks passed
      execution: recorded
      commits:
      - 4b1d0c9
      supported_by:
      - urn:evigraph:notekeeper-empty-file/id/suite
      cites_source:
      - urn:evigraph:notekeeper-empty-file/id/ci-31
      limits:
      - id: urn:evigraph:notekeeper-empty-file/Limit-1
        type: Limit
        text: The job for Windows did not run.
        limit_kind: not run
        in_file: urn:evigraph:notekeeper-empty-file
        line: 113
        column: 9
        end_line: 113
        end_column: 13
        restricts:
        - urn:evigraph:notekeeper-empty-file/id/suite-passes
      in_file: urn:evigraph:notekeeper-empty-file
      line: 104
      column: 9
      end_line: 104
      end_column: 21
      record_id: suite-passes
    - id: urn:evigraph:notekeeper-empty-file/id/interrupted-writes
      type: EvidenceClaim
      text: Agents that rewrite a whole file can lose it when they are interrupted.
      status: claimed
      is_general: true
      cites_source:
      - urn:evigraph:notekeeper-empty-file/id/issue-7
      limits:
      - id: urn:evigraph:notekeeper-empty-file/Limit-2
        type: Limit
        text: One report about one toy says nothing of how often this happens.
        limit_kind: single cases
        in_file: urn:evigraph:notekeeper-empty-file
        line: 121
        column: 9
        end_line: 121
        end_column: 13
        restricts:
        - urn:evigraph:notekeeper-empty-file/id/interrupted-writes
      in_file: urn:evigraph:notekeeper-empty-file
      line: 115
      column: 9
      end_line: 115
      end_column: 27
      record_id: interrupted-writes
    corrections:
    - id: urn:evigraph:notekeeper-empty-file/id/cause
      type: Correction
      text: The issue blames a full disk. The file was emptied by an interrupted write.
      corrects:
      - urn:evigraph:notekeeper-empty-file/id/interrupted-writes
      date: '2026-12-10'
      cites_source:
      - urn:evigraph:notekeeper-empty-file/id/pull-8
      in_file: urn:evigraph:notekeeper-empty-file
      line: 125
      column: 9
      end_line: 125
      end_column: 14
      record_id: cause
    path: record.yaml
  subject_name: Notekeeper no longer fails on an empty file of notes
