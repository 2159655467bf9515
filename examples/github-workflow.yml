# Copy to .github/workflows/, and set the variable EVIGRAPH_REPOSITORY to where evigraph is hosted.
# Analyses, if any, are in analyses/, and the captured files that they quote in captures/.
name: evigraph
on: [push, pull_request]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          # History tells what a reference to code showed when it was written.
          fetch-depth: 0
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: pip install "git+$EVIGRAPH_REPOSITORY"
        env:
          EVIGRAPH_REPOSITORY: ${{ vars.EVIGRAPH_REPOSITORY }}
      # Captures cannot be fetched. The check says what is still missing.
      - run: evigraph sources fetch . || echo "not every source was fetched"
      - run: |
          if [ -d captures ]; then set -- --source captures; fi
          evigraph check --format github "$@"
          if [ -d analyses ]; then evigraph check analyses --require-complete "$@"; fi
