malformed-silencing:
  file: memory.md
  new: |2

    <!-- evigraph-disable-file broken-lnk -->
  at: <!-- evigraph
