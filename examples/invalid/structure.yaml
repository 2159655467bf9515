contradictory-kinds:
  base: rdf
  file: minimal.ttl
  old: <urn:example:parser> a eg:Component
  new: <urn:example:parser> a eg:Component, eg:OperativeObject

malformed-value:
  file: overview.md
  old: 'run-date: "2026-12-01"'
  new: 'run-date: "1 December 2026"'

missing-value:
  base: evidence-record
  file: record.yaml
  old: |2
        check: unit tests on Windows
  new: ''
  at: 'id: windows'

repeated-value:
  base: evidence-record
  file: record.yaml
  old: 'reviewer: the maintainer'
  new: 'reviewer: [the maintainer, the author]'

unknown-slot:
  base: evidence-record
  file: record.yaml
  old: '    passed_count: 12'
  new: '    pased_count: 12'

unknown-value:
  file: memory-profile.md
  old: 'value: files'
  new: 'value: file'

wrong-target:
  base: evidence-record
  file: record.yaml
  old: 'supported_by: [approval]'
  new: 'supported_by: [aproval]'
