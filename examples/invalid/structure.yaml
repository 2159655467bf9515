malformed-value:
  file: overview.md
  old: 'run-date: "2026-12-01"'
  new: 'run-date: "1 December 2026"'

unknown-value:
  file: runtime.md
  old: 'status: wired'
  new: 'status: wried'
