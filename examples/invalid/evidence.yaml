absence-without-evidence:
  file: runtime.md
  old: Searched all of SRC-1
  new: Searched
  at: '#### RT-ABS'

basis-outruns-evidence:
  file: memory-profile.md
  old: 'basis: wired'
  new: 'basis: causally supported'

basis-outruns-status:
  file: memory-profile.md
  old: |-
    basis: wired
                  records: [memory.md#mem-rte-note-write]
  new: |-
    basis: wired
                  records: [runtime.md#rt-clm-never-forgets]
  at: |-
    basis: wired
                  records: [runtime.md#rt-clm

borrowed-evidence:
  file: runtime.md
  old: 'Evidence: SRC-1, `notekeeper.py`.'
  new: See [RT-BAP-recalled-notes](#rt-bap-recalled-notes).
  at: '#### RT-CMP-model'

ledger-outruns-evidence:
  file: epistemic.md
  old: 'Architectural status: implemented'
  new: 'Architectural status: observed, implementation uninspected'

path-without-evidence:
  file: runtime.md
  old: the prompt of [RT-RTE-answer-turn](#rt-rte-answer-turn)
  new: the prompt
  at: '#### RT-BAP'

record-without-evidence:
  file: runtime.md
  old: ' Evidence: SRC-1, `notekeeper.py`.'
  new: ''
  at: '#### RT-CMP-model'

status-outruns-cited-source:
  file: runtime.md
  old: |-
    The docstring of SRC-1 promises that no note is lost.

    - design conclusion status: claimed
  new: |-
    The page SRC-2 promises that no note is lost.

    - design conclusion status: wired
  at: design conclusion

status-outruns-evidence:
  file: runtime.md
  old: 'operation conclusion status: uninspected'
  new: 'operation conclusion status: observed'

uncited-claim:
  file: runtime.md
  old: The docstring of SRC-1 promises
  new: Its makers promise
  at: '#### RT-CLM'
