"""Turns SHACL results into diagnostics that speak of a report's own lines and words."""
