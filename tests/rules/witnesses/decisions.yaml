relies-on-superseded-decision:
  - why: a proposal is not in force
    fires: false
    base: decisions
    edits: [{file: 0006-recall-by-meaning.md, old: ADR-0004, new: ADR-0002}]
  - why: a decision with no status is in force
    fires: true
    base: decisions
    edits:
      - {file: 0006-recall-by-meaning.md, old: ADR-0004, new: ADR-0002}
      - {file: 0006-recall-by-meaning.md, old: "- Status: proposed\n- Date: 2026-10-05\n- Supersedes: ADR-0003\n"}
  - why: a decision that is still marked accepted is superseded itself
    fires: false
    base: decisions
    edits:
      - {file: 0003-recall-by-keyword.md, new: See ADR-0002.}
      - {file: 0006-recall-by-meaning.md, old: proposed, new: accepted}
  - why: a successor tells of what it replaces
    fires: false
    base: decisions
    edits: [{file: 0004-keep-notes-in-sqlite.md, new: See ADR-0002.}]
  - why: the last successor is cited too
    fires: false
    base: decisions
    edits: [{file: 0003-recall-by-keyword.md, new: See ADR-0001 and ADR-0004.}]

rival-successors:
  - why: the older record names both, and so is split
    fires: false
    base: decisions
    edits:
      - {file: 0003-recall-by-keyword.md, old: Accepted, new: "Accepted\n\nSupersedes ADR-0001"}
      - {file: 0001-keep-notes-in-one-file.md, old: "Superseded by ", new: "Superseded by ADR-0003 and "}
  - why: a second report only repeats a split
    fires: false
    base: rdf
    edits:
      - file: minimal.ttl
        new: |
          <urn:example:bundle> eg:reports <urn:example:second> .
          <urn:example:report> eg:supersessions <urn:example:split> .
          <urn:example:second> a eg:EvidenceRecord ; eg:supersessions <urn:example:repeat> .
          <urn:example:quick> eg:in_file <urn:example:report> .
          <urn:example:parser> eg:in_file <urn:example:report> .
          <urn:example:split> a eg:Supersession ; eg:in_file <urn:example:report> ;
              eg:superseded <urn:example:fast> ; eg:successors <urn:example:quick>, <urn:example:parser> .
          <urn:example:repeat> a eg:Supersession ; eg:in_file <urn:example:second> ;
              eg:superseded <urn:example:fast> ; eg:successors <urn:example:parser> .
  - why: one report contradicts itself
    fires: false
    edits:
      - file: reconciliation.md
        new: |2

          Amendment: [EPI-RTE-note-lookup](epistemic.md#epi-rte-note-lookup) is superseded by [MEM-RTE-note-write](memory.md#mem-rte-note-write). Both use the file.
