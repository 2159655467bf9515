"""Markdown, and the parts of it that any kind of report may hold."""
