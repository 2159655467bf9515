account-cites-nothing:
  file: workflow.md
  old: |-
    If the model ends its reply with a note,
    [MEM-RTE-note-write](memory.md#mem-rte-note-write) stores it. A later question about the key brings
    it back through [MEM-RTE-note-recall](memory.md#mem-rte-note-recall).
  new: It comes back later.
  at: '## Workflow account'

conflict-cites-nothing:
  file: reconciliation.md
  new: |2

    Unresolved conflict: the reports differ on the tags.
  at: differ on the tags

conflict-not-carried:
  file: synthesis.md
  old: |
    | Two reports disagree on how many notes are recalled | SRC-1; [RT-RTE-answer-turn](runtime.md#rt-rte-answer-turn), [MEM-RTE-note-recall](memory.md#mem-rte-note-recall) | Both reports | That a kept note always reaches the model | A corrected runtime report |
  new: ''
  reported_in: reconciliation.md
  at: Unresolved conflict

conflict-partly-carried:
  file: synthesis.md
  old: '[RT-RTE-answer-turn](runtime.md#rt-rte-answer-turn), '
  new: ''
  reported_in: reconciliation.md
  at: Unresolved conflict

limit-cites-nothing:
  file: report-verification.md
  new: |
    - Coverage is thin.

limit-not-carried:
  file: report-verification.md
  new: |
    - The tags of [MEM-OBJ-note-tags](memory.md#mem-obj-note-tags) were not tried on Chinese text.

limit-on-known-axis:
  file: profile-verification.md
  old: |-
    ## Limits

    none
  new: |-
    ## Limits

    - `read_back_signal` may miss a second signal of [MEM-RTE-note-recall](memory.md#mem-rte-note-recall).

limit-partly-carried:
  file: synthesis.md
  old: '[RT-CMP-model](runtime.md#rt-cmp-model), '
  new: ''
  reported_in: report-verification.md
  at: '- No model was run'

limitation-cites-nothing:
  file: synthesis.md
  new: |
    | Nothing was measured | Everything | The code alone | That it is fast | A benchmark |

limitations-in-prose:
  file: synthesis.md
  old: |-
    | limitation | affected sources and records | inspected boundary | conclusion prevented | resolving evidence |
    |---|---|---|---|---|
    | No model was run | SRC-1; [RT-CMP-model](runtime.md#rt-cmp-model), [RT-BAP-recalled-notes](runtime.md#rt-bap-recalled-notes) | The code alone | That notes improve answers | A recorded run |
    | Two reports disagree on how many notes are recalled | SRC-1; [RT-RTE-answer-turn](runtime.md#rt-rte-answer-turn), [MEM-RTE-note-recall](memory.md#mem-rte-note-recall) | Both reports | That a kept note always reaches the model | A corrected runtime report |
  new: '[RT-CMP-model](runtime.md#rt-cmp-model), [RT-BAP-recalled-notes](runtime.md#rt-bap-recalled-notes), [RT-RTE-answer-turn](runtime.md#rt-rte-answer-turn) and [MEM-RTE-note-recall](memory.md#mem-rte-note-recall)
    are uncertain.'
  at: '## Limitations'

malformed-entry-list:
  file: report-verification.md
  old: |-
    ## Blockers

    none
  new: |-
    ## Blockers

    Nothing serious.

misaddressed-blocker:
  file: report-verification.md
  old: |-
    ## Blockers

    none
  new: |-
    ## Blockers

    - The cap on recalled notes is left out.

open-blocker:
  file: report-verification.md
  old: |-
    ## Blockers

    none
  new: |-
    ## Blockers

    - runtime: the cap on recalled notes is left out.

unverified-record:
  file: report-verification.md
  old: |2-
     and
    [MEM-ABS-note-upkeep](memory.md#mem-abs-note-upkeep) found
  new: ' found'
  reported_in: memory.md
  at: '#### MEM-ABS'
