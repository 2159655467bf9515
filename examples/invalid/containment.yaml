container-of-another-kind:
  file: memory.md
  old: |
    Label: The text of a note
  new: |
    Label: The text of a note
    Part of: [RT-RTE-answer-turn](runtime.md#rt-rte-answer-turn)

containment-cycle:
  file: runtime.md
  old: |
    Label: Question to answer
  new: |
    Label: Question to answer
    Part of: [MEM-RTE-note-write](memory.md#mem-rte-note-write)
  reported_in: memory.md
  at: 'Part of:'

malformed-part-of:
  file: memory.md
  old: 'Part of: [RT-RTE-answer-turn](runtime.md#rt-rte-answer-turn)'
  new: 'Part of: the answer turn'

misplaced-part-of:
  file: memory.md
  old: |-
    Label: Keeping a note
    Part of:
  new: |-
    Label: Keeping a note

    - Part of:
  at: '- Part of:'

repeated-part-of:
  file: memory.md
  old: |
    Part of: [RT-RTE-answer-turn](runtime.md#rt-rte-answer-turn)
  new: |
    Part of: [RT-RTE-answer-turn](runtime.md#rt-rte-answer-turn)
    Part of: [MEM-RTE-note-recall](#mem-rte-note-recall)
