unlinked-member:
  - why: An unfinished analysis owes no link to a member that it should not have.
    fires: false
    base: out-of-scope/analysis
    edits: [{file: runtime.md, new: "# Runtime\n"}]

malformed-attribution:
  - why: A capture may be named by its absolute path.
    fires: false
    edits: [{file: memory.md, old: '> --- `notekeeper.py`', new: '> --- `/srv/notekeeper.py`'}]
  - why: An address says where the quotation is, without a path.
    fires: false
    edits: [{file: memory.md, old: '> --- `notekeeper.py`', new: '> --- https://example.org/notekeeper'}]
