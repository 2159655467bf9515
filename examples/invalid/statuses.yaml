architectural-word-as-status:
  file: runtime.md
  old: 'status: wired'
  new: 'status: implemented'

repeated-status-layer:
  file: runtime.md
  old: '- operation conclusion'
  new: '- implementation conclusion'

route-without-status:
  file: runtime.md
  old: |
    - implementation conclusion status: wired
    - operation conclusion status: uninspected
  new: ''
  at: '#### RT-RTE'

status-word-in-ledger:
  file: epistemic.md
  old: 'Architectural status: implemented'
  new: 'Architectural status: wired'

unclear-guarantee:
  file: runtime.md
  old: 'strength: invariant for'
  new: 'strength: ironclad for'

unclear-status:
  file: runtime.md
  old: There is no loop and no tool.
  new: 'There is no loop. Tool conclusion status: probably fine.'

unknown-status:
  file: runtime.md
  old: 'status: wired'
  new: 'status: wried'
