"""The read-only SPARQL endpoint, and its query page."""
