# Copy to .github/workflows/, and set the variable EVIGRAPH_REPOSITORY to where evigraph is hosted.
# The reports are in analyses/, and the captured files that they quote, if any, in captures/.
name: evigraph
on: [push, pull_request]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: pip install "git+$EVIGRAPH_REPOSITORY"
        env:
          EVIGRAPH_REPOSITORY: ${{ vars.EVIGRAPH_REPOSITORY }}
      # Captures cannot be fetched. If a source is still missing, the check fails.
      - run: evigraph sources fetch analyses || echo "not every source was fetched"
      - run: |
          if [ -d captures ]; then set -- --source captures; fi
          evigraph check analyses --require-complete --format github "$@"
