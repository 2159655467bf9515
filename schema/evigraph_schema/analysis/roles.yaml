# What the format asks of each member of an analysis. Each entry becomes an eg:Role node,
# which converters read as data and shapes read as triples.
#
# A section is its heading, or a mapping with the slots of eg:ExpectedSection.
# An agreement is `field: role` or `field: role/other-field`.

common:
  required_fields: [type, description, run-id, reviewed-boundary]
  forbidden_fields: [status]
  agreements: {run-id: boundary, reviewed-boundary: boundary}

roles:
  boundary:
    stated_type: agentic-system-analyses/types/agentic-system-boundary.md
    always_required: true
    may_cite: [boundary]
    sections:
      - Boundary and evidence
      - Source register
      - {heading: Not reached, is_optional: true}
    sections_are_closed: true
    required_fields:
      [result-disposition, target-class, boundary-kind, analysis-cutoff, evidence-tier, source]
    nullable_fields:
      [reviewed-boundary, target-class, boundary-kind, analysis-cutoff, evidence-tier, source]
    agreements: {reviewed-boundary: boundary/source.revision}

  overview:
    stated_type: agentic-system-analyses/types/agentic-system-analysis-overview.md
    always_required: true
    may_cite: &evidence [boundary, runtime, memory, epistemic, workflow]
    sections: [Members, Amendment index, Deterministic validation]
    sections_are_closed: true
    sections_are_ordered: true
    required_fields:
      [result-disposition, target-class, boundary-kind, analysis-cutoff, evidence-tier,
       system, run-date, inputs-commit]
    nullable_fields: [reviewed-boundary, target-class, boundary-kind, analysis-cutoff, evidence-tier]
    forbidden_fields: [members]
    admits_extra_fields: true
    agreements:
      result-disposition: boundary
      target-class: boundary
      boundary-kind: boundary
      analysis-cutoff: boundary
      evidence-tier: boundary
      description: synthesis

  runtime:
    stated_type: agentic-system-analyses/types/agentic-system-runtime-report.md
    record_prefix: RT
    may_cite: *evidence
    sections:
      - {heading: Runtime account, needs_content: true}
      - {heading: Shared records, with_kind_headings: true}
      - Annotations
    sections_are_closed: true
    sections_are_ordered: true
    admits_extra_fields: true

  memory:
    stated_type: agentic-system-analyses/types/agentic-system-memory-report.md
    record_prefix: MEM
    may_cite: *evidence
    sections:
      - Boundary and evidence
      - Core ideas
      - Shared records
      - {heading: Annotations, is_optional: true}
      - Write side
      - Read-back
      - Integration issues
      - Limitations and checks
    required_fields: [source-identity]
    optional_fields: [report-status]
    agreements: {source-identity: boundary/source.identity}

  epistemic:
    stated_type: agentic-system-analyses/types/agentic-system-epistemic-report.md
    record_prefix: EPI
    may_cite: *evidence
    sections:
      - Source-and-claim boundary
      - {heading: Epistemic-object inventory, needs_content: true}
      - Authority-route ledger
      - {heading: System-claim versus route comparison, needs_content: true}
      - Bounded conclusion
      - Shared records
    sections_are_closed: true
    sections_are_ordered: true
    admits_extra_fields: true

  workflow:
    stated_type: agentic-system-analyses/types/agentic-system-workflow-report.md
    record_prefix: WF
    may_cite: *evidence
    sections:
      - {heading: Workflow account, needs_content: true}
      - {heading: Shared records, with_kind_headings: true}
      - Annotations
    sections_are_closed: true
    sections_are_ordered: true
    admits_extra_fields: true

  reconciliation:
    stated_type: agentic-system-analyses/types/agentic-system-reconciliation-report.md
    may_cite: *evidence
    sections: [{heading: Reconciliation, needs_content: true}]
    sections_are_closed: true

  memory-profile:
    stated_type: agentic-system-analyses/types/agentic-system-memory-profile.md
    may_cite: [runtime, memory, epistemic, workflow]
    sections: [Comparison rationale]
    required_fields: [source-identity, memory-comparison]
    agreements: {source-identity: boundary/source.identity}

  synthesis:
    stated_type: agentic-system-analyses/types/agentic-system-synthesis.md
    may_cite:
      [boundary, runtime, memory, epistemic, workflow, report-verification, profile-verification]
    sections:
      - {heading: Bounded synthesis, needs_content: true}
      - {heading: Limitations, needs_content: true}
    sections_are_closed: true
    sections_are_ordered: true

  report-verification:
    <<: &verification
      stated_type: agentic-system-analyses/types/agentic-system-verification.md
      sections:
        - {heading: Verification, needs_content: true}
        - {heading: Blockers, needs_content: true}
        - {heading: Limits, needs_content: true}
      sections_are_closed: true
      sections_are_ordered: true
    may_cite: [boundary, runtime, memory, epistemic, workflow, reconciliation]
    verifies: [runtime, memory, epistemic, workflow, reconciliation]

  profile-verification:
    <<: *verification
    may_cite: [runtime, memory, epistemic, workflow, memory-profile]
    verifies: [memory-profile]

  synthesis-verification:
    <<: *verification
    may_cite: [boundary, runtime, memory, epistemic, workflow, synthesis]
    verifies: [synthesis]
