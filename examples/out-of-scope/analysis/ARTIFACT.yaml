type: agentic-system-analyses/types/agentic-system-analysis-set.md
members:
  boundary.md:
    sha256: 6b7aa47e457ff342be51107fe232f7d33e86ec8283d005e3714503286fdbd2e0
  overview.md:
    sha256: b093ad84eb32b927de51fd911c935df15343a9f588dcc5cc3dffd4b9653ad8d3
