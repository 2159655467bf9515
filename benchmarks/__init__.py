"""Measures evigraph against the publisher's validator. Not part of the wheel."""
