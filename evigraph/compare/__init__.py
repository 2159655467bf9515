"""Comparisons: of two versions of a report, and of a report with a later source."""
