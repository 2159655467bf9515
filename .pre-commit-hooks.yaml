- id: evigraph
  name: evigraph
  description: Check each set that has a changed file, and the changed reports and evidence records.
  entry: evigraph hook
  language: python
  files: (?i)\.(md|markdown|txt|ya?ml|json)$
  # The default leaves out symbolic links, and a member that became one is a fault.
  types: []
  # A commit that only deletes a member gives the hook no file.
  always_run: true
  require_serial: true
  # Otherwise a pass would hide what could not be checked.
  verbose: true
