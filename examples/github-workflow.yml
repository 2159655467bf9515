# Copy to .github/workflows/, and set the variable EVIGRAPH_REPOSITORY to where evigraph is hosted.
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
      - run: evigraph sources fetch analyses
      - run: evigraph check analyses --format github
