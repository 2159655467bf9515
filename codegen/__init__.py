"""Writes the files that follow from the built-in schema and rules. Not part of the wheel."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
