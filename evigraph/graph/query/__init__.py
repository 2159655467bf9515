"""SPARQL: preparing a query, running it within limits, and writing its answer."""
