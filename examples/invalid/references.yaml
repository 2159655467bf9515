backward-range:
  base: code-report/notes
  file: notes.md
  old: "app/retry.py:6`"
  new: "app/retry.py:6-5`"
changed-lines:
  base: code-report/notes
  file: app/retry.py
  old: "LONGEST_PAUSE = 30.0\n\n"
  new: "\nLONGEST_PAUSE = 300.0\n"
  reported_in: notes.md
  at: "app/retry.py:6"
dead-permalink:
  base: code-report/notes
  file: notes.md
  old: "may raise the error"
  new: "may [queue](https://github.com/example/waiting/blob/bd2bedbfd447/app/queue.py) or raise the error"
deleted-file:
  base: code-report/notes
  file: app/errors.py
  action: move
  to: app/failures.py
  reported_in: notes.md
  at: "app/errors.py"
lines-past-end:
  base: code-report/notes
  file: notes.md
  old: "app/retry.py:6`"
  new: "app/retry.py:60`"
lines-past-likely-file:
  base: code-report/notes
  file: notes.md
  old: "app/retry.py:6`"
  new: "retry.py:60`"
missing-file:
  base: code-report/notes
  file: notes.md
  old: "app/errors.py"
  new: "app/error.py"
moved-lines:
  base: code-report/notes
  file: app/retry.py
  old: "FIRST_PAUSE = 0.5\nLONGEST_PAUSE = 30.0\n\n"
  new: "FIRST_PAUSE = 0.5\n\nLONGEST_PAUSE = 30.0\n"
  reported_in: notes.md
  at: "app/retry.py:6"
vanished-lines:
  base: code-report/notes
  file: app/retry.py
  old: "FIRST_PAUSE = 0.5\nLONGEST_PAUSE = 30.0\n"
  new: "# The settings are in the environment.\nfrom settings import *\n"
  reported_in: notes.md
  at: "app/retry.py:6"
