citation-without-entry:
  base: code-report/survey
  file: survey.md
  old: the same moment [1].
  new: the same moment [1, 4].

uncited-entry:
  base: code-report/survey
  file: survey.md
  old: further [2, 3].
  new: further [2].
  at: '[3] The queue'
