empty-route-field:
  file: runtime.md
  old: '- Evidence limits: no turn was run.'
  new: '- Evidence limits:'

missing-route-field:
  file: runtime.md
  old: |
    - Later read-back: a note in the reply is kept.
  new: ''
  at: '#### RT-RTE'

repeated-route-field:
  file: runtime.md
  old: |
    - Evidence limits: no turn was run.
  new: |
    - Evidence limits: no turn was run.
    - Evidence limits: the model is unknown.

unexplained-non-answer:
  file: runtime.md
  old: inapplicable — a turn
  new: inapplicable - a turn
