broken-link:
  file: memory.md
  old: (boundary.md#boundary-and-evidence)
  new: (scope.md)

link-leaves-set:
  file: memory.md
  old: (boundary.md#boundary-and-evidence)
  new: (../other/boundary.md)

unknown-heading:
  file: memory.md
  old: '#boundary-and-evidence'
  new: '#boundary-evidence'

unlinked-member:
  file: overview.md
  old: |
    - [workflow](workflow.md)
  new: ''
  at: 1

unlinked-citation:
  file: reconciliation.md
  new: |2

    See also [RT-CMP-model] (runtime.md#rt-cmp-model).
  at: See also
