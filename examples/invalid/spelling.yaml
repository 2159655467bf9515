nonstandard-spelling:
  file: memory.md
  old: '> --- `notekeeper.py`'
  new: '> — `notekeeper.py`'

unclosed-fence:
  file: memory.md
  new: |2

    ~~~python
    notes = load()
  at: ~~~python
