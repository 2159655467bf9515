excerpt-differs:
  base: code-report/notes
  file: notes.md
  old: "for turn in range(turns):"
  new: "while True:"
  at: "```python"
misplaced-excerpt:
  base: code-report/notes
  file: notes.md
  old: "app/retry.py:19-22"
  new: "app/retry.py:3-6"
  at: "```python"
