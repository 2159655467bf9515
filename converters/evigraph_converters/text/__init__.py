"""Syntax: files as text, YAML as trees, and Markdown or page text as blocks, all with positions."""
