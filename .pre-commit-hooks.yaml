- id: evigraph
  name: evigraph
  description: Check the changed members of analyses, each against the rest of its set.
  entry: evigraph check
  language: python
  files: >-
    (?x)(^|/)(
    ARTIFACT\.yaml|
    (boundary|overview|runtime|memory|epistemic|workflow|reconciliation|memory-profile|synthesis
    |(report|profile|synthesis)-verification)\.md
    )$
  require_serial: true
