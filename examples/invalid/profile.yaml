absence-without-record:
  file: memory-profile.md
  old: memory.md#mem-abs-note-upkeep
  new: memory.md#mem-rte-note-write
  at: 'curation_operations:'

basis-without-strength:
  file: memory-profile.md
  old: 'basis: wired'
  new: 'basis: uninspected'

evidence-in-profile:
  file: memory-profile.md
  new: |2

    > return matching[-MOST_RECALLED:]
    > --- `notekeeper.py`
  at: '> return'

findings-against-assessment:
  file: memory-profile.md
  old: |2-
              assessment: uninspected
              records: []
  new: |2-
              assessment: partial
              records: [runtime.md#rt-bap-recalled-notes]

malformed-record-reference:
  file: memory-profile.md
  old: 'records: [memory.md#mem-obj-note-text]'
  new: 'records: [MEM-OBJ-note-text]'

repeated-record-reference:
  file: memory-profile.md
  old: 'records: [memory.md#mem-obj-note-text]'
  new: 'records: [memory.md#mem-obj-note-text, memory.md#mem-obj-note-text]'

signal-against-direction:
  file: memory-profile.md
  old: 'value: push'
  new: 'value: pull'
  at: |-
    assessment: known
          records: [memory.md#mem-rte-note-recall]
          note: Words

trace-source-against-learning:
  file: memory-profile.md
  old: |-
    value: "yes"
                  basis: wired
                  records: [memory.md#mem-rte-note-write]
  new: |-
    value: "no"
                  basis: wired
                  records: [memory.md#mem-abs-note-upkeep]
  at: |-
    assessment: known
          records: [memory.md#mem-rte-note-write]
          note: Only the

uncertain-no:
  file: memory-profile.md
  old: |2
                  note: A line of a reply becomes lasting context.
  new: |2
                  note: A line of a reply becomes lasting context.
                - value: "no"
                  basis: wired
                  records: [memory.md#mem-abs-note-upkeep]
                  note: Old notes are never revised.

unfounded-partial-axis:
  file: memory-profile.md
  old: 'assessment: known'
  new: 'assessment: partial'

units-against-axis:
  file: memory-profile.md
  old: 'assessment: partial'
  new: 'assessment: uninspected'

unquoted-answer:
  file: memory-profile.md
  old: 'value: "yes"'
  new: 'value: yes'

unresolved-known-axis:
  file: memory-profile.md
  old: 'assessment: partial'
  new: 'assessment: known'

unsupported-classification:
  file: memory-profile.md
  old: 'records: [memory.md#mem-obj-note-text]'
  new: 'records: []'
  at: 'storage_substrate:'

value-of-another-axis:
  file: memory-profile.md
  old: 'value: files'
  new: 'value: pull'
