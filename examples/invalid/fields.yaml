description-length:
  file: workflow.md
  old: 'description: A fact is told to Notekeeper in one turn, and asked for in the next.'
  new: 'description: A workflow.'

field-mismatch:
  file: memory.md
  old: 5f2c9a1b7d30-01
  new: 5f2c9a1b7d30-02

malformed-frozen-source:
  base: out-of-scope/analysis
  file: boundary.md
  old: 'sha256: null'
  new: 'sha256: abababababababababababababababababababababababababababababababab'
  at: 'source:'

misshapen-field:
  file: overview.md
  old: 'system: Notekeeper'
  new: 'system: [Notekeeper]'

missing-field:
  file: overview.md
  old: |
    system: Notekeeper
  new: ''
  at: 'type:'

synthesis-description-length:
  file: synthesis.md
  old: 'description: Notekeeper keeps every note that its model asks for, and recalls the three newest that share a word with the question.'
  new: 'description: Notekeeper.'

unknown-field:
  file: memory.md
  old: 'source-identity:'
  new: 'source_identity:'

wrong-manifest-type:
  file: ARTIFACT.yaml
  old: analysis-set.md
  new: analysis.md

wrong-type:
  file: workflow.md
  old: workflow-report.md
  new: runtime-report.md
