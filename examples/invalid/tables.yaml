empty-ledger:
  file: epistemic.md
  old: |
    Route ID: [MEM-RTE-note-write](memory.md#mem-rte-note-write)
    Route function: retention
    Architectural status: implemented
    Object/candidate ID: [MEM-OBJ-note-text](memory.md#mem-obj-note-text)
    Content/update relation: no content change
    Transition or check target: the file of notes
    Evaluator/condition and domain: none
    Activation and timing: after each reply
    Possible or observed result: one more note
    Implemented force: keeps the note
    Epistemic authority and scope: none; keeping is not accepting
    Operational authority: makes the note available
    Behavioral-authority path: [RT-BAP-recalled-notes](runtime.md#rt-bap-recalled-notes)
    Evidence: SRC-1
    Claim IDs: [RT-CLM-never-forgets](runtime.md#rt-clm-never-forgets)
    Mismatch marker: none
    Gap/limit: a false note is kept like a true one
  new: |
    Notes are kept.
  at: '## Authority-route'

incomplete-ledger-entry:
  file: epistemic.md
  old: |
    Route function: retention
  new: ''
  at: 'Route ID:'

incomplete-row:
  file: epistemic.md
  old: '| Never checked |'
  new: '| |'

ledger-entry-without-route:
  file: epistemic.md
  old: 'Route ID: [MEM-RTE-note-write](memory.md#mem-rte-note-write)'
  new: 'Route ID: the writer'

malformed-ledger-row:
  file: epistemic.md
  old: 'Route ID:'
  new: '- Route ID:'

ragged-row:
  file: epistemic.md
  old: ' | SRC-1 | Never checked |'
  new: ' | Never checked |'

unclear-content-relation:
  file: epistemic.md
  old: 'relation: no content change'
  new: 'relation: much the same'

wrong-kind-in-column:
  file: epistemic.md
  old: 'Claim IDs: [RT-CLM-never-forgets](runtime.md#rt-clm-never-forgets)'
  new: 'Claim IDs: [MEM-OBJ-note-tags](memory.md#mem-obj-note-tags)'
