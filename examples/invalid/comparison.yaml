repeated-source:
  file: boundary.md
  action: twin
  at: 'identity:'
