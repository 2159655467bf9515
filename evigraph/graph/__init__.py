"""Reports as a graph: exports, stores and queries."""
