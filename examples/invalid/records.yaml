absence-without-search:
  file: runtime.md
  old: Searched all of SRC-1 for `input`, `confirm` and `approve`, and found none.
  new: SRC-1 has no approval step.
  at: '#### RT-ABS'

absence-without-status:
  file: runtime.md
  old: |+
    - Status: absent

  new: ''
  at: '#### RT-ABS'

decorated-declaration:
  file: runtime.md
  old: |-
    #### RT-CMP-model

    Label: The caller's model
  new: '#### RT-CMP-model — The caller''s model'

duplicate-declaration:
  file: runtime.md
  old: '### Routes'
  new: |-
    #### RT-OBJ-note

    Label: A second note

    A symbolic entry of the stored list (SRC-1).

    ### Routes

foreign-prefix:
  file: memory.md
  old: '### Routes'
  new: |-
    #### RT-OBJ-note

    Label: A note

    A symbolic entry of the stored list that [MEM-RTE-note-write](#mem-rte-note-write) adds (SRC-1).

    ### Routes

incomplete-authority-path:
  file: runtime.md
  old: ' Horizon: one turn.'
  new: ''
  at: '#### RT-BAP'

malformed-annotation:
  file: workflow.md
  old: '#### On [RT-RTE-answer-turn](runtime.md#rt-rte-answer-turn)'
  new: '#### On the answer turn'

malformed-record-id:
  file: workflow.md
  old: |+
    ### Operative objects

    none declared in this member

  new: |+
    ### Operative objects

    #### WF-OBJ-Note_Marker

    Label: The marker

    Symbolic text that is stored in the program (SRC-1).


misfiled-record:
  file: memory.md
  old: '### Operative objects'
  new: '### Components'
  at: '#### MEM-OBJ-note-text'

misplaced-annotation:
  file: memory.md
  old: '## Read-back'
  new: |-
    #### On [RT-OBJ-note](runtime.md#rt-obj-note)

    Notes have no date.

    ## Read-back

misplaced-declaration:
  file: workflow.md
  old: '## Shared records'
  new: |-
    #### WF-OBJ-marker

    Label: The marker

    Symbolic text that is stored in the program (SRC-1).

    ## Shared records

missing-label:
  file: runtime.md
  old: |+
    Label: The caller's model

  new: ''
  at: '#### RT-CMP-model'

missing-owed-content:
  file: runtime.md
  old: An entry of the stored JSON list, with a natural-language text and symbolic tags.
  new: One entry of the list.
  at: '#### RT-OBJ-note'

one-word-name:
  file: runtime.md
  old: never-forgets
  new: unforgetting
  action: rename
  at: '#### RT-CLM'

self-annotation:
  file: runtime.md
  old: |-
    ## Annotations

    none
  new: |-
    ## Annotations

    #### On [RT-CMP-model](#rt-cmp-model)

    It is called once a turn.

uncompared-record:
  file: memory.md
  old: natural-language half of [RT-OBJ-note](runtime.md#rt-obj-note)
  new: natural-language half of a note
  at: '#### MEM-OBJ-note-text'

unfiled-record:
  file: epistemic.md
  old: |+
    ### Routes

  new: ''
  at: '#### EPI-RTE-note-lookup'
