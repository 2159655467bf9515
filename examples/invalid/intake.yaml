credential-in-address:
  file: workflow.md
  old: A user mentions
  new: On https://kim:tulip42@chat.example.org/ a user mentions

misnamed-manifest:
  file: ARTIFACT.yaml
  action: move
  reported_in: ARTIFACT.yml
  at: 1

missing-manifest:
  file: ARTIFACT.yaml
  action: delete
  folder: retained/notekeeper
  reported_in: boundary.md
  at: 1
