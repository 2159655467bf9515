"""Comparisons of two bundles. Shapes see one at a time, so these rules are applied in Python."""
