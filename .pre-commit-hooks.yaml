- id: evigraph
  name: evigraph
  description: Check the changed reports and sets, and the reports that cite a changed file.
  entry: evigraph hook
  language: python
  # A change of any file can make a report about it untrue.
  files: ""
  # The default leaves out symbolic links, and a member that became one is a fault.
  types: []
  # A commit that only deletes files gives the hook none.
  always_run: true
  require_serial: true
  # Otherwise a pass would hide what could not be checked.
  verbose: true
